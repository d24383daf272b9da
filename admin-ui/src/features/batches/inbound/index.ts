import WarehouseOutlined from '@mui/icons-material/WarehouseOutlined';
import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { inboundVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.warehouse,
    requires: 'warehouse.operate',
    component: lazy(() => import('./WarehousePage')),
    hasOrderActions: true,
    menu: { label: '生产管理', icon: WarehouseOutlined },
  },
  {
    path: '/inbound',
    requires: 'warehouse.operate',
    redirectTo: PATHS.warehouse,
  },
];

export const inbound = { pages, verbs: inboundVerbs };

export { CompleteInboundDialog } from './CompleteInboundDialog';
export { InboundDialog } from './InboundDialog';
export { InboundHistory } from './InboundHistory';
