import { lazy } from 'react';

export const OutboundApprovalPage = lazy(() => import('./OutboundApprovalPage'));
export const OutboundPage = lazy(() => import('./OutboundPage'));

export { ReturnButton, WithdrawButton } from './batchButtons';
export { CompleteOutboundDialog } from './CompleteOutboundDialog';
export { OutboundDialog } from './OutboundDialog';
export { OutboundHistory } from './OutboundHistory';
export { OutboundRecordsDialog } from './OutboundRecordsDialog';
export { ShipmentList } from './ShipmentList';
export { outboundVerbs } from './verbs';
