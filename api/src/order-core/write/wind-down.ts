import { canBeWithdrawn } from '@contract';
import { updateRow } from '@api/platform/database/rows';
import { OutboundBatchRow } from '../entities';
import type { TypeQuantity } from '../entities';
import { quantityOf } from '../read/order-record';
import type { WithLines } from '../read/order-record';
import { snapshotOf } from './batch-events';
import { freeRanges } from './label-ranges';
import type { OrderWrite } from './order-write';

export async function withdraw(
  write: OrderWrite,
  batch: WithLines<OutboundBatchRow>,
  reason: string,
) {
  await updateRow(write.transaction, OutboundBatchRow, batch.id, {
    approval_status: 'withdrawn',
    version: batch.version + 1,
    withdrawn_by: write.actor.id,
    withdrawn_at: write.now,
    withdrawal_reason: reason,
  });
  write.log('outbound_withdrawn', {
    notes: reason,
    batch: snapshotOf('outbound', batch, batch.lines),
    ...(await freeRanges(write, batch.id)),
  });
}

export async function writeOff(
  write: OrderWrite,
  lines: TypeQuantity[],
  reason: string,
): Promise<void> {
  if (lines.length === 0) return;
  await write.move('write_off', lines, { reason });
  const before = write.record.describe(lines);
  write.log('written_off', {
    changes: [{ field: 'stock', label: '库存', before, after: '已核销' }],
  });
}

/**
 * Withdraws an order's waiting batches and writes off its stock, when it is cancelled, closed or
 * deleted.
 */
export async function windDown(write: OrderWrite, reason: string): Promise<void> {
  const { items, outbound, movements } = write.record.parts;
  for (const batch of outbound.filter(canBeWithdrawn)) await withdraw(write, batch, reason);
  const held = items
    .map(({ product_type_id }) => ({
      product_type_id,
      quantity: quantityOf(movements, product_type_id),
    }))
    .filter((line) => line.quantity > 0);
  await writeOff(write, held, reason);
}
