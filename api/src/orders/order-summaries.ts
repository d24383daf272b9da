import type { EntityManager } from 'typeorm';
import { isFinal, stockTotals } from '../../contract';
import type { OrderSummary } from '../../contract';
import type { StoredHold } from '../order-core/entities';
import { byId, groupedBy, loadPeople } from '../order-core/read/load-orders';
import { allProductTypes } from '../order-core/read/load-orders.queries';
import { referenced } from '../order-core/read/order-record';
import { instantOf } from '../platform/database/rows';
import { selectSummaries, selectSummedItems } from './order-summaries.queries';
import type { SummaryRow } from './order-summaries.queries';

function holdOf(row: SummaryRow) {
  const stored = row.hold ?? (isFinal(row) ? null : row.customer_hold);
  const source = row.hold ? ('order' as const) : ('customer' as const);
  return stored ? { ...(JSON.parse(stored) as StoredHold), source } : null;
}

/** Short rows for lists, in the order of the ids. The database sums the stock, and no batch is read. */
export async function loadSummaries(reader: EntityManager, ids: number[]): Promise<OrderSummary[]> {
  if (ids.length === 0) return [];
  const rows = await selectSummaries(reader, ids);
  const itemsOf = groupedBy(await selectSummedItems(reader, ids), 'order_id');
  const types = byId(await allProductTypes(reader));
  const people = await loadPeople(
    reader,
    rows.flatMap((row) => [row.user_id, row.owner_id, holdOf(row)?.user_id ?? null]),
  );
  const rowsById = byId(rows);

  return ids.map((id) => {
    const row = referenced(rowsById, id);
    const hold = holdOf(row);
    const order_items = itemsOf(id).map((item) => ({
      id: item.id,
      product_type: referenced(types, item.product_type_id),
      quantity: item.quantity,
      inbound_quantity: item.inbound_quantity,
      outbound_quantity: item.outbound_quantity,
      reserved_quantity: item.reserved_quantity,
    }));
    const totals = stockTotals(order_items);
    return {
      id,
      version: row.version,
      order_number: row.order_number,
      project_name: row.project_name,
      ordered_by: row.ordered_by,
      order_type: row.order_type,
      status: row.status,
      created_at: instantOf(row.created_at).toISOString(),
      updated_at: instantOf(row.updated_at).toISOString(),
      user: referenced(people, row.user_id),
      owner: referenced(people, row.owner_id),
      due_date: row.due_date,
      customer: row.customer,
      customer_id: row.customer_id,
      hold: hold && {
        scope: hold.scope,
        reason: hold.reason,
        created_at: hold.created_at,
        source: hold.source,
        user: referenced(people, hold.user_id),
      },
      imported: row.legacy_number !== '',
      legacy_number: row.legacy_number,
      total_quantity: row.total_quantity,
      door_count: row.door_count,
      order_items,
      total_inbound_quantity: totals.inbound_quantity,
      total_outbound_quantity: totals.outbound_quantity,
      inbound_completed: Boolean(row.inbound_completed),
      outbound_completed: Boolean(row.outbound_completed),
    };
  });
}
