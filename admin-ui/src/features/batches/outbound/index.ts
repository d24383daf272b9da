import ApprovalOutlined from '@mui/icons-material/ApprovalOutlined';
import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { outboundVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.outbound,
    requires: 'outbound.request',
    component: lazy(() => import('./OutboundPage')),
    hasOrderActions: true,
    menu: { label: '出库管理', icon: LocalShippingOutlined },
  },
  {
    path: PATHS.outboundApproval,
    requires: 'outbound.approve',
    component: lazy(() => import('@/features/approvals/OutboundApprovalPage')),
    hasOrderActions: true,
    menu: { label: '出库审批', icon: ApprovalOutlined },
  },
];

export const outbound = { pages, verbs: outboundVerbs };

export { ReturnButton, WithdrawButton } from './batchButtons';
export { CompleteOutboundDialog } from './CompleteOutboundDialog';
export { OutboundDialog } from './OutboundDialog';
export { OutboundHistory } from './OutboundHistory';
export { OutboundRecordsDialog } from './OutboundRecordsDialog';
export { ShipmentList } from '@/domain/shipments/ShipmentList';
