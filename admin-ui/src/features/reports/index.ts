import AssessmentOutlined from '@mui/icons-material/AssessmentOutlined';
import EventNoteOutlined from '@mui/icons-material/EventNoteOutlined';
import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { lazyDialog } from '@/shared/dialogs/lazyDialog';
import { reportVerbs } from './verbs';

export const CountedOrdersDialog = lazyDialog('计入的订单', async () => ({
  default: (await import('./monthly/OpeningFigure')).CountedOrdersDialog,
}));

const STOCK_LEDGER = '/reports/stock-ledger';

const pages: Page[] = [
  {
    path: '/reports',
    requires: 'reports.view',
    redirectTo: STOCK_LEDGER,
    menu: { label: '报表', icon: AssessmentOutlined },
  },
  {
    path: STOCK_LEDGER,
    requires: 'reports.view',
    component: lazy(() => import('./LedgerPage')),
    tab: { label: '收发存', position: 10 },
  },
  {
    path: PATHS.stockOnHand,
    requires: 'reports.view',
    component: lazy(() => import('./StockOnHandPage')),
    tab: { label: '库存与欠货', position: 20 },
  },
  {
    path: '/reports/production-plan',
    requires: 'reports.view',
    alsoOpenTo: 'production.track',
    component: lazy(() => import('./plan/PlanPage')),
    menu: { label: '排产', icon: EventNoteOutlined, unless: '/reports' },
    tab: { label: '排产', position: 30 },
  },
  {
    path: '/reports/outbound-decisions',
    requires: 'reports.view',
    component: lazy(() => import('./DecisionsPage')),
    tab: { label: '审批记录', position: 40 },
  },
  {
    path: PATHS.monthly,
    requires: 'console.view',
    component: lazy(() => import('./monthly/MonthlyPage')),
    tab: { label: '经营月报', position: 70 },
  },
];

export const reports = { pages, verbs: reportVerbs };
