import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { lazy } from 'react';
import { SIGNED_IN } from '@/domain/pages/page';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { productionVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.production,
    requires: 'production.prepare',
    component: lazy(() => import('./ProductionPage')),
    hasOrderActions: true,
    menu: { label: '技术下单', icon: UploadFileOutlined },
  },
  {
    path: PATHS.productionAlias,
    requires: 'production.prepare',
    redirectTo: PATHS.production,
  },
  {
    path: PATHS.jobSheet(':id'),
    requires: SIGNED_IN,
    component: lazy(() => import('./JobSheetPage')),
  },
];

export const production = { pages, verbs: productionVerbs };

export { ProductionSheetDialog } from './ProductionSheetDialog';
export { StartProductionDialog } from './StartProductionDialog';
