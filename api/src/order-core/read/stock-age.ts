import { onHand } from '../../../contract';
import type { OrderItem } from '../../../contract';
import type { OrderRecord } from './order-record';

/** When the oldest door still on hand came in, assuming that the oldest doors ship first. */
export function oldestStockAt(record: OrderRecord, item: OrderItem): Date | undefined {
  let unaccounted = onHand(item);
  if (unaccounted === 0) return undefined;
  const arrivals = record.parts.movements.filter(
    ({ product_type_id, quantity, inbound_batch_id }) =>
      product_type_id === item.product_type.id &&
      quantity > 0 &&
      !record.reversalOf(inbound_batch_id),
  );
  return arrivals.findLast(({ quantity }) => (unaccounted -= quantity) <= 0)?.created_at;
}
