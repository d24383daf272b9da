import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';

const pages: Page[] = [
  {
    path: '/admin/product-types',
    requires: 'system.manage',
    list: lazy(() => import('./ProductTypeList')),
    menu: { label: '产品类型', inAdminMenu: true },
  },
];

export const productTypes = { pages };
