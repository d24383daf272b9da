import { lazy } from 'react';

export { Paper, PrintButton } from './Paper';

export const DeliveryNotePage = lazy(() => import('./DeliveryNotePage'));
export const JobSheetPage = lazy(() => import('./JobSheetPage'));
export const StatementPage = lazy(() => import('./StatementPage'));
