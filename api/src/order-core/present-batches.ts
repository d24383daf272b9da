import { onHand, stockTotals, sumBy } from '../../contract';
import type { InboundBatch, OrderBrief, OutboundBatch } from '../../contract';
import type { LinkMaker } from '../files/file-links';
import type { BatchRow, InboundBatchRow, OutboundBatchRow } from './entities';
import type { OrderRecord, WithLines } from './order-record';

export const presentTime = (instant: Date | null | undefined) => instant?.toISOString() ?? null;

export function presentBrief({ order, stock }: OrderRecord): OrderBrief {
  const totals = stockTotals(stock);
  return {
    id: order.id,
    order_number: order.order_number,
    project_name: order.project_name,
    status: order.status,
    total_quantity: totals.quantity,
    total_inbound_quantity: totals.inbound_quantity,
    total_outbound_quantity: totals.outbound_quantity,
    remaining_outbound_quantity: onHand(totals),
  };
}

const presentBatch = (record: OrderRecord, batch: WithLines<BatchRow>) => ({
  id: batch.id,
  order_id: batch.order_id,
  order: presentBrief(record),
  batch_number: batch.batch_number,
  quantity: sumBy(batch.lines, (line) => line.quantity),
  notes: batch.notes,
  batch_items: batch.lines.map(({ product_type_id, quantity }) => {
    const product_type = record.productType(product_type_id);
    return { product_type_name: product_type.name, product_type, quantity };
  }),
  user: record.person(batch.user_id),
});

export const presentInbound = (
  record: OrderRecord,
  batch: WithLines<InboundBatchRow>,
): InboundBatch =>
  Object.assign(presentBatch(record, batch), {
    inbound_by: record.person(batch.user_id).username,
    inbound_at: batch.inbound_at.toISOString(),
  });

export function presentOutbound(
  record: OrderRecord,
  batch: WithLines<OutboundBatchRow>,
  linkTo: LinkMaker,
): OutboundBatch {
  const document = record.file('outbound_file', batch.id);
  return Object.assign(presentBatch(record, batch), {
    version: batch.version,
    outbound_file: document ? linkTo(document) : null,
    outbound_file_name: document?.name ?? null,
    outbound_by: record.person(batch.user_id).username,
    outbound_at: batch.outbound_at.toISOString(),
    created_at: batch.created_at.toISOString(),
    approval_status: batch.approval_status,
    approval_notes: batch.approval_notes,
    decided_by: batch.decided_by === null ? null : record.person(batch.decided_by),
    decided_at: presentTime(batch.decided_at),
  });
}
