import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { labelVerbs } from './verbs';

const pages: Page[] = [
  {
    path: '/reports/labels',
    requires: 'reports.view',
    component: lazy(() => import('./LabelsPage')),
    tab: { label: '标志流向', position: 50 },
  },
];

export const labels = { pages, verbs: labelVerbs };

export { FoldedLoad } from './FoldedLoad';
export { LabelsButton } from './LabelsButton';
export { LabelsDialog } from './LabelsDialog';
export { BLANK_LOAD, checkWithLoad } from './load';
export type { LoadValues } from './load';
export { useFreedRanges } from './useFreedRanges';
