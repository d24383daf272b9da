// The dialogs of the workflow's everyday steps. `actions.ts` loads them together, when the first is
// opened, so that a page is drawn without waiting for forms and their checks.
export {
  CompleteInboundDialog,
  CompleteOutboundDialog,
  InboundDialog,
  OutboundDialog,
  OutboundRecordsDialog,
} from '@/features/batches';
export { AcknowledgeChangeDialog } from '@/features/changes';
export { ProductionSheetDialog, StartProductionDialog } from '@/features/production';
export { RecordProgressDialog } from '@/features/progress';
export { PlacementReviewDialog, TechnicalReviewDialog } from '@/features/reviews';
