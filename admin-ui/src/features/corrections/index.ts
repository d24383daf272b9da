export { AcknowledgeChangeDialog } from './AcknowledgeChangeDialog';
export { CancelOrderDialog } from './CancelOrderDialog';
export { ChangedOrders, ChangeWarning } from './ChangeWarning';
export { CloseOrderDialog } from './CloseOrderDialog';
export { ReplaceFileDialog } from './ReplaceFileDialog';
export { ReturnDialog } from './ReturnDialog';
export { WithdrawOutboundDialog } from './WithdrawOutboundDialog';
export { correctionVerbs } from './verbs';
