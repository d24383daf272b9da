import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { robotVerbs } from './verbs';

const pages: Page[] = [
  {
    path: '/admin/robots',
    requires: 'system.manage',
    list: lazy(() => import('./RobotList')),
    menu: { label: '群机器人', inAdminMenu: true },
  },
];

export const robots = { pages, verbs: robotVerbs };
