import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { importVerbs } from './verbs';

const pages: Page[] = [
  {
    path: '/admin/import',
    requires: 'system.manage',
    component: lazy(() => import('./ImportPage')),
    menu: { label: '导入订单', inAdminMenu: true },
  },
];

export const orderImport = { pages, verbs: importVerbs };
