import { lazy } from 'react';

export { reportVerbs } from './verbs';

export const BalancesPage = lazy(() => import('./BalancesPage'));
export const DecisionsPage = lazy(() => import('./DecisionsPage'));
export const LabelsPage = lazy(() => import('./LabelsPage'));
export const LedgerPage = lazy(() => import('./LedgerPage'));
export const MonthlyPage = lazy(() => import('./monthly/MonthlyPage'));
export const PlanPage = lazy(() => import('./plan/PlanPage'));
export const StockOnHandPage = lazy(() => import('./StockOnHandPage'));
