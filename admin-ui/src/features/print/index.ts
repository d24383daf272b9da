import { lazy } from 'react';
import { SIGNED_IN } from '@/domain/pages/page';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';

const pages: Page[] = [
  {
    path: PATHS.jobSheet(':id'),
    requires: SIGNED_IN,
    component: lazy(() => import('@/features/production/JobSheetPage')),
  },
  {
    path: PATHS.deliveryNote(':id'),
    requires: SIGNED_IN,
    component: lazy(() => import('@/features/batches/outbound/DeliveryNotePage')),
  },
  {
    path: PATHS.statement(':id'),
    requires: 'money.view',
    component: lazy(() => import('@/features/money/statement/StatementPage')),
  },
];

export const print = { pages };

export { Paper, PrintButton } from '@/domain/print/Paper';
