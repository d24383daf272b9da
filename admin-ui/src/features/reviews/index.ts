import { lazy } from 'react';

export const PlacementReviewPage = lazy(() => import('./PlacementReviewPage'));
export const TechnicalReviewPage = lazy(() => import('./TechnicalReviewPage'));

export { PlacementReviewDialog } from './PlacementReviewDialog';
export { TechnicalReviewDialog } from './TechnicalReviewDialog';
export { reviewVerbs } from './verbs';
