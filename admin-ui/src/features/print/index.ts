import { lazy } from 'react';
import { SIGNED_IN } from '@/domain/pages/page';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/shared/paths';

const pages: Page[] = [
  {
    path: PATHS.jobSheet(':id'),
    requires: SIGNED_IN,
    component: lazy(() => import('./JobSheetPage')),
  },
  {
    path: PATHS.deliveryNote(':id'),
    requires: SIGNED_IN,
    component: lazy(() => import('./DeliveryNotePage')),
  },
  {
    path: PATHS.statement(':id'),
    requires: 'money.view',
    component: lazy(() => import('./StatementPage')),
  },
];

export const print = { pages };

export { Paper, PrintButton } from './Paper';
