import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';

const pages: Page[] = [
  {
    path: '/admin/stages',
    requires: 'system.manage',
    list: lazy(() => import('./StageList')),
    menu: { label: '车间工序', inAdminMenu: true },
  },
];

export const stages = { pages };

export { useStages } from './useStages';
