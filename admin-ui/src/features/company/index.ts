import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { lazyPart } from '@/shared/ui/lazyPart';
import { companyVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.company,
    requires: 'system.manage',
    component: lazy(() => import('./CompanyPage')),
    menu: { label: '公司信息', inAdminMenu: true },
  },
];

export const company = { pages, verbs: companyVerbs };

export const AddressFix = lazyPart('员工访问地址', () => import('./AddressFix'));
export { OPEN_TO_NETWORK } from './advice';
