import { lazyDialog } from '@/shared/dialogs/lazyDialog';
import { correctionVerbs } from './verbs';

export const corrections = { verbs: correctionVerbs };

export const RecountDialog = lazyDialog(
  '盘点明细',
  () => import('@/features/doors/recount/RecountDialog'),
);
export const ReturnDialog = lazyDialog('退货', () => import('./ReturnDialog'));
export const ScrapDialog = lazyDialog('报废', () => import('./ScrapDialog'));

export { AcknowledgeChangeDialog, ChangeList } from '@/features/changes/AcknowledgeChangeDialog';
export { CancelOrderDialog } from './CancelOrderDialog';
export { ChangedOrders, ChangeWarning } from '@/features/changes/WorkshopWarning';
export { CloseOrderDialog } from './CloseOrderDialog';
export { ReplaceFileDialog } from './ReplaceFileDialog';
export { WithdrawOutboundDialog } from './WithdrawOutboundDialog';
