import { lazy } from 'react';

export const RecountDialog = lazy(() => import('./RecountDialog'));
export const ReturnDialog = lazy(() => import('./ReturnDialog'));
export const ScrapDialog = lazy(() => import('./ScrapDialog'));

export { AcknowledgeChangeDialog, ChangeList } from './AcknowledgeChangeDialog';
export { CancelOrderDialog } from './CancelOrderDialog';
export { ChangedOrders, ChangeWarning } from './ChangeWarning';
export { CloseOrderDialog } from './CloseOrderDialog';
export { ReplaceFileDialog } from './ReplaceFileDialog';
export { WithdrawOutboundDialog } from './WithdrawOutboundDialog';
export { correctionVerbs } from './verbs';
