import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import WarehouseOutlined from '@mui/icons-material/WarehouseOutlined';
import { lazy } from 'react';
import { SIGNED_IN } from '@/domain/pages/page';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { batchVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.warehouse,
    requires: 'warehouse.operate',
    component: lazy(() => import('./inbound/WarehousePage')),
    hasOrderActions: true,
    menu: { label: '生产管理', icon: WarehouseOutlined },
  },
  {
    path: '/inbound',
    requires: 'warehouse.operate',
    redirectTo: PATHS.warehouse,
  },
  {
    path: PATHS.outbound,
    requires: 'outbound.request',
    component: lazy(() => import('./outbound/OutboundPage')),
    hasOrderActions: true,
    menu: { label: '出库管理', icon: LocalShippingOutlined },
  },
  {
    path: PATHS.deliveryNote(':id'),
    requires: SIGNED_IN,
    component: lazy(() => import('./outbound/papers/DeliveryNotePage')),
  },
  {
    path: PATHS.truckPapers,
    requires: SIGNED_IN,
    component: lazy(() => import('./outbound/papers/TruckPapersPage')),
  },
];

export const batches = { pages, verbs: batchVerbs };

export { CompleteInboundDialog } from './inbound/CompleteInboundDialog';
export { InboundDialog } from './inbound/InboundDialog';
export { InboundHistory } from './inbound/InboundHistory';
export { CompleteOutboundDialog } from './outbound/CompleteOutboundDialog';
export { OutboundDialog } from './outbound/OutboundDialog';
export { OutboundHistory } from './outbound/OutboundHistory';
export { OutboundRecordsDialog } from './outbound/OutboundRecordsDialog';
export { allThatRemains } from './inbound/all-that-remains';
