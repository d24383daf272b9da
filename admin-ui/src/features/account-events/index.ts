import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';

const pages: Page[] = [
  {
    path: '/admin/account-events',
    requires: 'users.manage',
    list: lazy(() => import('./AccountEventList')),
    menu: { label: '账号记录', inAdminMenu: true },
  },
];

export const accountEvents = { pages };
