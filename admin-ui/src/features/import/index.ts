import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { importVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.import,
    requires: 'system.manage',
    component: lazy(() => import('./ImportPage')),
    menu: { label: '导入订单', inAdminMenu: true },
  },
];

export const orderImport = { pages, verbs: importVerbs };
