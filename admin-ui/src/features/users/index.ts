import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { lazyPart } from '@/shared/ui/lazyPart';
import { userVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.users,
    requires: 'users.manage',
    list: lazy(() => import('./UserList')),
    menu: { label: '用户管理', inAdminMenu: true },
  },
];

export const users = { pages, verbs: userVerbs };

export const Slips = lazyPart('登录条', () => import('./slips/Slips'));
export { ReissueSlipsButton } from './slips/ReissueSlipsButton';
