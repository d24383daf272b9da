import { lazy } from 'react';

export const ProductionPage = lazy(() => import('./ProductionPage'));

export { ProductionSheetDialog } from './ProductionSheetDialog';
export { StartProductionDialog } from './StartProductionDialog';
export { productionVerbs } from './verbs';
