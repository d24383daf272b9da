import ArchitectureOutlined from '@mui/icons-material/ArchitectureOutlined';
import FactCheckOutlined from '@mui/icons-material/FactCheckOutlined';
import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { reviewVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.technicalReview,
    requires: 'reviews.technical',
    component: lazy(() => import('./TechnicalReviewPage')),
    hasOrderActions: true,
    menu: { label: '技术审核', icon: ArchitectureOutlined },
  },
  {
    path: PATHS.placementReview,
    requires: 'reviews.placement',
    component: lazy(() => import('./PlacementReviewPage')),
    hasOrderActions: true,
    menu: { label: '下单审核', icon: FactCheckOutlined },
  },
];

export const reviews = { pages, verbs: reviewVerbs };

export { PlacementReviewDialog } from './PlacementReviewDialog';
export { TechnicalReviewDialog } from './TechnicalReviewDialog';
