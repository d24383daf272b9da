import { lazy } from 'react';

export const BalancesPage = lazy(() => import('./BalancesPage'));
export const DecisionsPage = lazy(() => import('./DecisionsPage'));
export const LedgerPage = lazy(() => import('./LedgerPage'));
export const StockOnHandPage = lazy(() => import('./StockOnHandPage'));
