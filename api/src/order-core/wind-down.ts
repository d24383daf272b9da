import { snapshotOf } from './batch-events';
import { OutboundBatchRow } from './entities';
import type { Line } from './entities';
import type { OrderChange } from './order-change';
import { quantityOf } from './order-record';
import type { WithLines } from './order-record';

export const isUndecidedOrRejected = ({ approval_status }: OutboundBatchRow): boolean =>
  approval_status === 'pending' || approval_status === 'rejected';

export async function withdraw(
  change: OrderChange,
  batch: WithLines<OutboundBatchRow>,
  reason: string,
) {
  await change.transaction.update(
    OutboundBatchRow,
    { id: batch.id },
    { approval_status: 'withdrawn', version: batch.version + 1 },
  );
  change.log('outbound_withdrawn', {
    notes: reason,
    batch: snapshotOf('outbound', batch, batch.lines),
  });
}

/**
 * What cancelling, closing and deleting share: no batch is left waiting, and whatever the ledger
 * still holds is written off. Gives what was written off.
 */
export async function windDown(change: OrderChange, reason: string): Promise<Line[]> {
  const { items, outbound, movements } = change.record.parts;
  for (const batch of outbound.filter(isUndecidedOrRejected)) await withdraw(change, batch, reason);
  const held = items
    .map(({ product_type_id }) => ({
      product_type_id,
      quantity: quantityOf(movements, product_type_id),
    }))
    .filter((line) => line.quantity > 0);
  await change.move('write_off', held, { reason });
  return held;
}
