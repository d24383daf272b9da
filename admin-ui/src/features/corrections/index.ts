import { lazyDialog } from '@/shared/dialogs/lazyDialog';
import { correctionVerbs } from './verbs';

export const corrections = { verbs: correctionVerbs };

export const ReverseInboundDialog = lazyDialog('红冲', () => import('./ReverseInboundDialog'));
export const ScrapDialog = lazyDialog('报废', () => import('./ScrapDialog'));

export { ReturnButton, WithdrawButton } from './batchButtons';
export { CancelOrderDialog } from './CancelOrderDialog';
export { CloseOrderDialog } from './CloseOrderDialog';
export { ReplaceFileDialog } from './ReplaceFileDialog';
