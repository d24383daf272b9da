import { leftToReceive, suggestBatchNumber, sumBy } from '@contract';
import type { InboundBatchInput, Order } from '@contract';

/**
 * The receipt of 全部入库, which also acknowledges inbound. It names the quantities that the user
 * saw, so the server refuses it if a colleague has received some meanwhile. It needs no door lines:
 * all that remains of a type can lie on its lines in only one way, which the server works out.
 */
export function allThatRemains(
  order: Pick<Order, 'order_items'> & Partial<Pick<Order, 'inbound_batches'>>,
): InboundBatchInput {
  const batch_items = order.order_items
    .map((item) => ({ product_type_name: item.product_type.name, quantity: leftToReceive(item) }))
    .filter(({ quantity }) => quantity > 0);
  return {
    batch_number: suggestBatchNumber('', '入库', order.inbound_batches ?? []),
    if_number_taken: 'next',
    quantity: sumBy(batch_items, ({ quantity }) => quantity),
    batch_items,
    complete: true,
  };
}
