import type { Order, OutboundBatch } from '@contract';
import type { BatchRow } from '@/domain/queues/RowDialog';
import { BatchButton, mayTake, mayTakeOwn } from '@/domain/shipments/BatchButton';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { lazyDialog, lazyDialogsOf } from '@/shared/dialogs/lazyDialog';

const ReturnDialog = lazyDialog('退货', () => import('./ReturnDialog'));
const withdrawal = lazyDialogsOf(() => import('./WithdrawOutboundDialog'));
const WithdrawOutboundDialog = withdrawal('撤回', 'WithdrawOutboundDialog');

export function WithdrawButton({ batch }: { batch: BatchRow }) {
  const user = useCurrentUser();
  return (
    <BatchButton
      batch={batch}
      label="撤回"
      isOffered={(it) => mayTakeOwn(user, 'withdrawOutbound', it)}
      Dialog={WithdrawOutboundDialog}
    />
  );
}

export function ReturnButton({ order, batch }: { order: Order; batch: OutboundBatch }) {
  const user = useCurrentUser();
  const isOut = batch.returned_quantity < batch.quantity;
  if (!isOut || !mayTake(user, 'returnOutbound', batch)) return null;
  return (
    <DialogButton dialog={<ReturnDialog order={order} batch={batch} />}>登记退货</DialogButton>
  );
}
