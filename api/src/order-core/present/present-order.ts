import { leftToReceive, obstacleTo, onHand, stockTotals } from '../../../contract';
import type { FileField, Order } from '../../../contract';
import type { LinkMaker } from '../../files/file-links';
import { mentionsOn } from '../read/open-mentions';
import type { OrderRecord } from '../read/order-record';
import { presentInbound, presentOutbound, presentTime } from './present-batches';
import { presentHold } from './present-hold';

export function presentOrder(record: OrderRecord, linkTo: LinkMaker): Order {
  const { order, stock, state, parts } = record;
  const totals = stockTotals(stock);
  const person = (id: number | null) => (id === null ? null : record.person(id));
  const fileName = (field: FileField) => record.file(field)?.name ?? null;
  const fileUrl = (field: FileField) => {
    const file = record.file(field);
    return file ? linkTo(file, order) : null;
  };
  const receipts = parts.inbound.map((batch) => presentInbound(record, batch));
  const latestReceipt = receipts.findLast((receipt) => !receipt.reversed);
  const placementReviewed = order.order_placement_review_date !== null;

  return {
    id: order.id,
    version: order.version,
    order_number: order.order_number,
    project_name: order.project_name,
    ordered_by: order.ordered_by,
    order_type: order.order_type,
    status: order.status,
    created_at: order.created_at.toISOString(),
    updated_at: order.updated_at.toISOString(),
    status_changed_at: order.status_changed_at.toISOString(),
    user: record.person(order.user_id),
    owner: state.owner,
    open_mentions: mentionsOn(order).map(({ kind, userId, addresseeId, sequence, stored }) => ({
      kind,
      user: record.person(userId),
      addressee: record.person(addresseeId),
      by: record.person(stored.by_id),
      created_at: stored.created_at,
      sequence,
    })),
    due_date: order.due_date,
    customer: record.customerName,
    customer_as_typed: order.customer,
    customer_id: order.customer_id,
    hold: presentHold(record),
    delivery_address: order.delivery_address,
    contact: order.contact,
    remarks: order.remarks,
    imported: order.legacy_number !== '',
    legacy_number: order.legacy_number,
    change_warnings: order.change_warnings,
    needs_recheck: order.needs_recheck,
    open_change_request: order.open_change_request && {
      id: order.open_change_request.id,
      reason: order.open_change_request.reason,
      user: record.person(order.open_change_request.user_id),
      created_at: order.open_change_request.created_at,
    },

    total_quantity: totals.quantity,
    door_quantity: totals.quantity,
    door_count: order.door_count,
    needs_recount: order.needs_recount,
    doors_assumed: order.doors_assumed,
    order_items: stock,
    product_type_quantities: Object.fromEntries(
      stock.map(({ product_type: type, quantity }) => [
        type.name,
        { name: type.display_name, quantity },
      ]),
    ),

    sales_file: fileUrl('sales_file'),
    sales_file_name: fileName('sales_file'),
    order_file: fileUrl('order_file'),
    order_file_name: fileName('order_file'),
    technical_cutting_sheet: fileUrl('technical_cutting_sheet'),
    technical_cutting_sheet_name: fileName('technical_cutting_sheet'),
    production_sheet: fileUrl('production_sheet'),
    production_sheet_name: fileName('production_sheet'),

    technically_reviewed_by: person(order.technically_reviewed_by),
    technical_review_date: presentTime(order.technical_review_date),
    technical_review_notes: order.technical_review_notes,
    order_placement_reviewed_by: person(order.order_placement_reviewed_by),
    order_placement_review_date: presentTime(order.order_placement_review_date),
    order_placement_review_notes: order.order_placement_review_notes,
    reviewed_by: person(order.order_placement_reviewed_by ?? order.technically_reviewed_by),
    review_date: presentTime(order.order_placement_review_date ?? order.technical_review_date),
    review_notes: placementReviewed
      ? order.order_placement_review_notes
      : order.technical_review_notes,

    production_sheet_uploaded_by: person(order.production_sheet_uploaded_by),
    production_sheet_uploaded_at: presentTime(order.production_sheet_uploaded_at),
    production_notes: order.production_notes,
    production_started_by: person(order.production_started_by),
    production_started_at: presentTime(order.production_started_at),

    inbound_batches: receipts,
    total_inbound_quantity: totals.inbound_quantity,
    remaining_inbound_quantity: leftToReceive(totals),
    inbound_at: latestReceipt?.inbound_at ?? null,
    inbound_by: latestReceipt?.inbound_by ?? null,
    can_complete_inbound: !obstacleTo('completeInbound', state),
    inbound_completed: state.inbound_completed,
    inbound_completed_by: person(order.inbound_completed_by),
    inbound_completed_at: presentTime(order.inbound_completed_at),

    outbound_batches: parts.outbound.map((batch) => presentOutbound(record, batch, linkTo)),
    total_outbound_quantity: totals.outbound_quantity,
    remaining_outbound_quantity: onHand(totals),
    can_complete_outbound: !obstacleTo('completeOutbound', state),
    outbound_completed: state.outbound_completed,
    outbound_completed_by: person(order.outbound_completed_by),
    outbound_completed_at: presentTime(order.outbound_completed_at),
  };
}
