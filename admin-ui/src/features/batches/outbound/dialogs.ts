// The dialogs of 出库管理, which the page loads together when the first is opened.
export { BulkCompleteDialog } from './BulkCompleteDialog';
export { CompleteOutboundDialog } from './CompleteOutboundDialog';
export { LackingDialog } from './LackingDialog';
export { LoadTruckDialog } from './LoadTruckDialog';
export { MyBatchesDialog } from './MyBatchesDialog';
export { OutboundDialog } from './OutboundDialog';
export { OutboundRecordsDialog } from './OutboundRecordsDialog';
