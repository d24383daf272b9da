// The dialogs of one outbound batch, which its buttons load together when the first is opened.
export { ResubmitBatchDialog } from './ResubmitBatchDialog';
export { SignedNoteDialog } from './SignedNoteDialog';
