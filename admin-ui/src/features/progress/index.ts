import PrecisionManufacturingOutlined from '@mui/icons-material/PrecisionManufacturingOutlined';
import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { lazyPart } from '@/shared/ui/lazyPart';
import { progressVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.workshop,
    requires: 'production.track',
    component: lazy(() => import('./WorkshopPage')),
    menu: { label: '车间进度', icon: PrecisionManufacturingOutlined, unless: PATHS.warehouse },
  },
];

export const progress = { pages, verbs: progressVerbs };

export const LongestUnreported = lazyPart('车间在制订单', () => import('./LongestUnreported'));
export { BulkProgressDialog } from './BulkProgressDialog';
export { isTracker } from './isTracker';
export { ProgressCard } from './ProgressCard';
export { RecordProgressDialog } from './RecordProgressDialog';
export { RiskNotice } from './RiskNotice';
