import { onHand, outboundSummaryResponse, stockTotals, sumBy } from '@contract';
import type {
  BatchItem,
  Correction,
  InboundBatch,
  OrderBrief,
  OutboundBatch,
  OutboundSummary,
} from '@contract';
import type { LinkMaker } from '@api/files/file-links';
import type {
  BatchRow,
  InboundBatchRow,
  TypeQuantity,
  MovementRow,
  OutboundBatchRow,
} from '../entities';
import { quantityOf } from '../read/order-record';
import type { OrderRecord, WithLines } from '../read/order-record';
import { presentHold } from './present-hold';

export const presentTime = (instant: Date | null | undefined) => instant?.toISOString() ?? null;

export function presentBrief(record: OrderRecord): OrderBrief {
  const { order, stock } = record;
  const totals = stockTotals(stock);
  return {
    id: order.id,
    order_number: order.order_number,
    project_name: order.project_name,
    customer: record.customerName,
    status: order.status,
    outbound_completed: order.outbound_completed_at !== null,
    due_date: order.due_date,
    customer_id: order.customer_id,
    hold: presentHold(record),
    door_count: order.door_count,
    total_quantity: totals.quantity,
    total_inbound_quantity: totals.inbound_quantity,
    total_outbound_quantity: totals.outbound_quantity,
    remaining_outbound_quantity: onHand(totals),
  };
}

export function presentLine(
  record: OrderRecord,
  { product_type_id, quantity }: TypeQuantity,
): BatchItem {
  const product_type = record.productType(product_type_id);
  return { product_type_name: product_type.name, product_type, quantity };
}

const presentCorrection = (
  record: OrderRecord,
  { reason, user_id, created_at }: Pick<MovementRow, 'reason' | 'user_id' | 'created_at'>,
): Correction => ({ reason, user: record.person(user_id), created_at: created_at.toISOString() });

const presentBatch = (record: OrderRecord, batch: WithLines<BatchRow>) => ({
  id: batch.id,
  order_id: batch.order_id,
  order: presentBrief(record),
  batch_number: batch.batch_number,
  quantity: sumBy(batch.lines, (line) => line.quantity),
  notes: batch.notes,
  batch_items: batch.lines.map((line) => presentLine(record, line)),
  doors_named: batch.door_choice === 'named',
  doors_assumed: batch.door_choice === 'assumed',
  user: record.person(batch.user_id),
});

export function presentInbound(
  record: OrderRecord,
  batch: WithLines<InboundBatchRow>,
): InboundBatch {
  const movements = record.reversalsOf(batch.id);
  const reversals = movements.map((movement) => ({
    ...presentLine(record, { ...movement, quantity: -movement.quantity }),
    ...presentCorrection(record, movement),
  }));
  return Object.assign(presentBatch(record, batch), {
    inbound_by: record.person(batch.user_id).username,
    inbound_at: batch.inbound_at.toISOString(),
    reversed: movements.length > 0 && record.receiptState(batch).reversed,
    reversals,
    reversed_quantity: sumBy(reversals, (line) => line.quantity),
  });
}

export const presentDelivery = ({ order }: OrderRecord, batch: OutboundBatchRow) => ({
  vehicle: batch.vehicle ?? '',
  delivery_address: batch.approved_address ?? order.delivery_address,
  contact: batch.approved_contact ?? order.contact,
});

/** An outbound batch without its links. */
function presentShipment(record: OrderRecord, batch: WithLines<OutboundBatchRow>) {
  const { withdrawn_by: user_id, withdrawn_at: created_at, withdrawal_reason: reason } = batch;
  const returns = record.returnsOf(batch.id).map((movement) => ({
    ...presentLine(record, movement),
    scrapped: record.wasScrapped(movement),
    ...presentCorrection(record, movement),
  }));
  return Object.assign(presentBatch(record, batch), {
    version: batch.version,
    ...presentDelivery(record, batch),
    ranges: record.rangesOf(batch.id),
    owner: record.person(batch.owner_id),
    outbound_by: record.person(batch.user_id).username,
    outbound_at: batch.outbound_at.toISOString(),
    created_at: batch.created_at.toISOString(),
    approval_status: batch.approval_status,
    approval_notes: batch.approval_notes,
    decided_by: batch.decided_by === null ? null : record.person(batch.decided_by),
    decided_at: presentTime(batch.decided_at),
    withdrawal:
      user_id && created_at ? presentCorrection(record, { reason, user_id, created_at }) : null,
    returns,
    returned_quantity: sumBy(returns, (line) => line.quantity),
    outbound_file_name: record.file('outbound_file', batch.id)?.name ?? null,
    signed_note_name: record.file('signed_note', batch.id)?.name ?? null,
  });
}

export const presentOutboundSummary = (
  record: OrderRecord,
  batch: WithLines<OutboundBatchRow>,
): OutboundSummary => outboundSummaryResponse.parse(presentShipment(record, batch));

export function presentOutbound(
  record: OrderRecord,
  batch: WithLines<OutboundBatchRow>,
  linkTo: LinkMaker,
): OutboundBatch {
  const document = record.file('outbound_file', batch.id);
  const signedNote = record.file('signed_note', batch.id);
  return Object.assign(presentShipment(record, batch), {
    outbound_file: document ? linkTo(document, record.files) : null,
    signed_note: signedNote ? linkTo(signedNote, record.files) : null,
  });
}

/** Adds up an order's lines by product type, in the form of a batch's items. */
export const presentSummedLines = (record: OrderRecord, lines: TypeQuantity[]): BatchItem[] =>
  [...new Set(lines.map((line) => line.product_type_id))].map((product_type_id) =>
    presentLine(record, { product_type_id, quantity: quantityOf(lines, product_type_id) }),
  );
