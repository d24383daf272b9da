import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';

const pages: Page[] = [
  {
    path: '/admin/roles',
    requires: 'users.manage',
    list: lazy(() => import('./RoleList')),
    menu: { label: '角色管理', inAdminMenu: true },
  },
];

export const roles = { pages };
