import { canTake } from '@contract';
import type { Order } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { BatchList } from '@/shared/stock/BatchList';
import { CorrectionNote } from '@/shared/stock/CorrectionNote';
import { Badge } from '@/shared/ui/badges';
import { ReverseInboundDialog } from './ReverseInboundDialog';

export function InboundHistory({ order }: { order: Order }) {
  const mayReverse = canTake(useCurrentUser(), 'reverseInbound', order);
  return (
    <BatchList
      label="入库批次"
      batches={order.inbound_batches}
      at={(batch) => batch.inbound_at}
      isVoid={(batch) => batch.reversed}
      badge={(batch) => batch.reversed && <Badge label="已红冲" tone="danger" />}
      details={({ reversal }) => reversal && <CorrectionNote title="红冲" correction={reversal} />}
      actions={(batch) =>
        mayReverse &&
        !batch.reversed && (
          <DialogButton
            dialog={(close) => <ReverseInboundDialog order={order} batch={batch} onClose={close} />}
          >
            红冲
          </DialogButton>
        )
      }
    />
  );
}
