import { leftToReceive, obstacleTo, onHand, stockTotals } from '@contract';
import type { FileField, Order, OrderSummary } from '@contract';
import type { LinkMaker } from '@api/files/file-links';
import { mentionsOn } from '../read/open-mentions';
import { hasUnseenRisk } from '../read/order-progress';
import type { OrderRecord } from '../read/order-record';
import { presentInbound, presentOutbound, presentTime } from './present-batches';
import { presentHold } from './present-hold';
import { presentProgress } from './present-progress';

const personOrNull = (record: OrderRecord, id: number | null) =>
  id === null ? null : record.person(id);
const fileName = (record: OrderRecord, field: FileField) => record.file(field)?.name ?? null;

/** The fields that every row of an order has. */
export function presentSummary(record: OrderRecord): OrderSummary {
  const { order, stock } = record;
  const totals = stockTotals(stock);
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
    user: record.person(order.user_id),
    owner: record.person(order.owner_id),
    due_date: order.due_date,
    customer: record.customerName,
    customer_id: order.customer_id,
    hold: presentHold(record),
    progress: presentProgress(order.progress, record),
    unseen_risk: hasUnseenRisk(order.progress),
    imported: order.legacy_number !== '',
    legacy_number: order.legacy_number,
    total_quantity: totals.quantity,
    door_count: order.door_count,
    order_items: stock,
    total_inbound_quantity: totals.inbound_quantity,
    total_outbound_quantity: totals.outbound_quantity,
    inbound_completed: order.inbound_completed_at !== null,
    outbound_completed: order.outbound_completed_at !== null,
  };
}

/** The fields that a queue's row shares with the full order, beyond the summary. */
export function presentQueueFields(record: OrderRecord) {
  const { order } = record;
  return {
    status_changed_at: order.status_changed_at.toISOString(),
    change_warnings: order.change_warnings,
    needs_recheck: order.needs_recheck,
    needs_recount: order.needs_recount,
    order_file_name: fileName(record, 'order_file'),
    technical_cutting_sheet_name: fileName(record, 'technical_cutting_sheet'),
    production_sheet_name: fileName(record, 'production_sheet'),
    priced_sheets: record.pricedSheets,
    technically_reviewed_by: personOrNull(record, order.technically_reviewed_by),
    technical_review_date: presentTime(order.technical_review_date),
    production_sheet_uploaded_by: personOrNull(record, order.production_sheet_uploaded_by),
    production_sheet_uploaded_at: presentTime(order.production_sheet_uploaded_at),
    production_started_at: presentTime(order.production_started_at),
    inbound_at: record.latestReceipt?.inbound_at.toISOString() ?? null,
    outbound_completed_at: presentTime(order.outbound_completed_at),
  };
}

export function presentOrder(record: OrderRecord, linkTo: LinkMaker): Order {
  const { order, stock, state, parts } = record;
  const totals = stockTotals(stock);
  const fileUrl = (field: FileField) => {
    const file = record.file(field);
    return file ? linkTo(file, record.files) : null;
  };
  const { latestReceipt } = record;
  const placementReviewed = order.order_placement_review_date !== null;

  return {
    open_mentions: mentionsOn(order).map(({ kind, userId, addresseeId, sequence, stored }) => ({
      kind,
      user: record.person(userId),
      addressee: record.person(addresseeId),
      by: record.person(stored.by_id),
      created_at: stored.created_at,
      sequence,
    })),
    customer_as_typed: order.customer,
    delivery_address: order.delivery_address,
    contact: order.contact,
    remarks: order.remarks,
    open_change_request: order.open_change_request && {
      id: order.open_change_request.id,
      reason: order.open_change_request.reason,
      user: record.person(order.open_change_request.user_id),
      created_at: order.open_change_request.created_at,
    },

    door_quantity: totals.quantity,
    doors_assumed: order.doors_assumed,
    product_type_quantities: Object.fromEntries(
      stock.map(({ product_type: type, quantity }) => [
        type.name,
        { name: type.display_name, quantity },
      ]),
    ),

    sales_file: fileUrl('sales_file'),
    sales_file_name: fileName(record, 'sales_file'),
    order_file: fileUrl('order_file'),
    technical_cutting_sheet: fileUrl('technical_cutting_sheet'),
    production_sheet: fileUrl('production_sheet'),

    technical_review_notes: order.technical_review_notes,
    order_placement_reviewed_by: personOrNull(record, order.order_placement_reviewed_by),
    order_placement_review_date: presentTime(order.order_placement_review_date),
    order_placement_review_notes: order.order_placement_review_notes,
    reviewed_by: personOrNull(
      record,
      order.order_placement_reviewed_by ?? order.technically_reviewed_by,
    ),
    review_date: presentTime(order.order_placement_review_date ?? order.technical_review_date),
    review_notes: placementReviewed
      ? order.order_placement_review_notes
      : order.technical_review_notes,

    production_notes: order.production_notes,
    production_started_by: personOrNull(record, order.production_started_by),

    inbound_batches: parts.inbound.map((batch) => presentInbound(record, batch)),
    remaining_inbound_quantity: leftToReceive(totals),
    inbound_by: latestReceipt ? record.person(latestReceipt.user_id).username : null,
    can_complete_inbound: !obstacleTo('completeInbound', state),
    inbound_completed_by: personOrNull(record, order.inbound_completed_by),
    inbound_completed_at: presentTime(order.inbound_completed_at),

    outbound_batches: parts.outbound.map((batch) => presentOutbound(record, batch, linkTo)),
    remaining_outbound_quantity: onHand(totals),
    can_complete_outbound: !obstacleTo('completeOutbound', state),
    outbound_completed_by: personOrNull(record, order.outbound_completed_by),

    // Last, because V8 is many times slower at an object that begins with a spread and then grows.
    ...presentSummary(record),
    ...presentQueueFields(record),
  };
}
