import { canTake } from '@contract';
import type { InboundBatch, Order } from '@contract';
import { describeLines } from '@/domain/orders/describe';
import { BatchList } from '@/domain/stock/BatchList';
import { CorrectionNote, gatherEntries } from '@/domain/stock/CorrectionNote';
import { ReverseInboundDialog } from '@/features/corrections';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { Badge } from '@/shared/ui/badges';

function Reversals({ batch }: { batch: InboundBatch }) {
  const reversals = gatherEntries(batch.reversals);
  const isWhole = batch.reversed && reversals.length === 1;
  return reversals.map((entry, index) => (
    <CorrectionNote
      key={index}
      title={isWhole ? '红冲' : `红冲 ${describeLines(entry.lines)}`}
      correction={entry}
    />
  ));
}

export function InboundHistory({ order }: { order: Order }) {
  const mayReverse = canTake(useCurrentUser(), 'reverseInbound', order);
  return (
    <BatchList
      label="入库批次"
      batches={order.inbound_batches}
      at={(batch) => batch.inbound_at}
      isVoid={(batch) => batch.reversed}
      badge={(batch) =>
        batch.reversed_quantity > 0 && (
          <Badge label={batch.reversed ? '已红冲' : '部分红冲'} tone="danger" />
        )
      }
      details={(batch) => <Reversals batch={batch} />}
      actions={(batch) =>
        mayReverse &&
        !batch.reversed && (
          <DialogButton dialog={<ReverseInboundDialog order={order} batch={batch} />}>
            红冲
          </DialogButton>
        )
      }
    />
  );
}
