import type { PlannedOrder } from '@contract';
import {
  InboundBatchRow,
  OrderItemRow,
  OutboundBatchRow,
  OutboundItemRow,
} from '@api/order-core/entities';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { insertRow } from '@api/platform/database/rows';

/** Stores what an imported order had received and shipped as real batches, which can be corrected. */
export async function storeOpeningStock(write: OrderWrite, { lines }: PlannedOrder): Promise<void> {
  const { transaction, now, actor } = write;
  const order_id = write.order.id;
  const linesOf = (amount: 'quantity' | 'received' | 'shipped') =>
    lines
      .map((line) => ({ product_type_id: line.type.id, quantity: line[amount] }))
      .filter(({ quantity }) => quantity > 0);
  const batchNamed = (batch_number: string) => ({
    order_id,
    batch_number,
    user_id: actor.id,
  });

  for (const line of linesOf('quantity'))
    await insertRow(transaction, OrderItemRow, { order_id, ...line });

  const received = linesOf('received');
  if (received.length === 0) return;
  const receipt = await insertRow(transaction, InboundBatchRow, {
    ...batchNamed('期初入库'),
    inbound_at: now,
  });
  await write.move('imported_receipt', received, { inbound_batch_id: receipt.id });
  // No event is logged for this, since robots would announce one for every order of the file.
  if (lines.every((line) => line.received === line.quantity))
    write.set({ inbound_completed_by: actor.id, inbound_completed_at: now });

  const shipped = linesOf('shipped');
  if (shipped.length === 0) return;
  const shipment = await insertRow(transaction, OutboundBatchRow, {
    ...batchNamed('期初出库'),
    owner_id: actor.id,
    created_at: now,
    outbound_at: now,
    approval_status: 'approved',
    decided_by: actor.id,
    decided_at: now,
    approved_address: write.order.delivery_address,
    approved_contact: write.order.contact,
  });
  for (const line of shipped)
    await insertRow(transaction, OutboundItemRow, { batch_id: shipment.id, ...line });
  await write.move('imported_shipment', shipped, { outbound_batch_id: shipment.id });
}
