import { sumBy } from '@contract';
import type { MovementRow } from '../entities';

const countedAt = (movement: MovementRow): Date => movement.counted_at ?? movement.created_at;

/**
 * The time at which reports count a new reversal. It corrects its receipt, so it takes the
 * receipt's time. If that receipt's doors were shipped and a later arrival made up for them, it
 * takes that arrival's time, since no day may end with negative stock.
 */
export function reversalTime(
  reversal: Pick<MovementRow, 'product_type_id' | 'quantity' | 'created_at'> & Partial<MovementRow>,
  movements: readonly MovementRow[],
): Date {
  const latestFirst = movements
    .filter(({ product_type_id }) => product_type_id === reversal.product_type_id)
    .sort((a, b) => Number(countedAt(b)) - Number(countedAt(a)) || b.id - a.id);
  let stockBefore = sumBy(latestFirst, ({ quantity }) => quantity) + reversal.quantity;
  for (const { quantity, inbound_batch_id, created_at } of latestFirst) {
    stockBefore -= quantity;
    const isItsReceipt = inbound_batch_id === reversal.inbound_batch_id;
    if (quantity > 0 && (isItsReceipt || stockBefore < 0)) return created_at;
  }
  return reversal.created_at;
}
