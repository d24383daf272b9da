// The dialogs of 生产管理 for ticked rows. The page loads them together, when the first is opened.
export { BulkProgressDialog } from '@/features/progress';
export { BulkInboundDialog } from './BulkInboundDialog';
export { BulkStartDialog } from './BulkStartDialog';
