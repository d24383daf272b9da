import BusinessOutlined from '@mui/icons-material/BusinessOutlined';
import { lazy } from 'react';
import { SIGNED_IN } from '@/domain/pages/page';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { customerVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.customers,
    requires: { list: SIGNED_IN, show: SIGNED_IN, create: 'orders.create', edit: 'orders.create' },
    list: lazy(() => import('./CustomerList')),
    menu: { label: '客户', icon: BusinessOutlined },
  },
  {
    path: PATHS.customer(':id'),
    requires: SIGNED_IN,
    component: lazy(() => import('./CustomerShow')),
    resource: 'customers',
  },
];

export const customers = { pages, verbs: customerVerbs };

export { CustomerHints, CustomerNameInput } from './CustomerNameInput';
