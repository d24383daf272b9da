import { onHand } from '@contract';
import type { OrderItem } from '@contract';
import type { MovementRow } from '../entities';
import { quantityOf } from './order-record';
import type { OrderRecord } from './order-record';

/**
 * How much of an arrival still counts: a receipt less its reversals, or a return unless it was
 * scrapped.
 */
function standing(record: OrderRecord, arrival: MovementRow): number {
  const { quantity, inbound_batch_id, product_type_id } = arrival;
  if (inbound_batch_id === null) return record.wasScrapped(arrival) ? 0 : quantity;
  return quantity + quantityOf(record.reversalsOf(inbound_batch_id), product_type_id);
}

/** When the oldest door still on hand came in, assuming that the oldest doors ship first. */
export function oldestStockAt(record: OrderRecord, item: OrderItem): Date | undefined {
  let unaccounted = onHand(item);
  if (unaccounted === 0) return undefined;
  const { id } = item.product_type;
  const arrivals = record.parts.movements.filter(
    ({ product_type_id, quantity }) => product_type_id === id && quantity > 0,
  );
  return arrivals.findLast((arrival) => (unaccounted -= standing(record, arrival)) <= 0)
    ?.created_at;
}
