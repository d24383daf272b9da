import { lazy } from 'react';

export const ConsolePage = lazy(() => import('./ConsolePage'));
export const DashboardPage = lazy(() => import('./DashboardPage'));

export { dashboardVerbs } from './verbs';
