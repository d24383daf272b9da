import type { EntityManager } from 'typeorm';
import { MOVEMENT_KIND, stockTotals, sumBy } from '@contract';
import type { MovementKind, OrderItem, OrderSummary } from '@contract';
import type { ProductTypeRow, StoredHold, StoredProgress } from '@api/order-core/entities';
import { presentHold } from '@api/order-core/present/present-hold';
import { presentProgress } from '@api/order-core/present/present-progress';
import { byId, loadPeople } from '@api/order-core/read/load-orders';
import { allProductTypes } from '@api/order-core/read/load-orders.queries';
import { holdInForce } from '@api/order-core/read/order-hold';
import { hasUnseenRisk } from '@api/order-core/read/order-progress';
import { referenced } from '@api/order-core/read/order-record';
import { isoTimeOf } from '@api/platform/database/rows';
import { selectSummaries } from './order-summaries.queries';
import type { Counted, SummaryRow } from './order-summaries.queries';

const parsed = (hold: string | null) => (hold ? (JSON.parse(hold) as StoredHold) : null);

const progressOf = ({ progress }: SummaryRow) =>
  progress ? (JSON.parse(progress) as StoredProgress) : null;

const holdOf = ({ status, hold, customer_hold }: SummaryRow) =>
  holdInForce({ status, hold: parsed(hold), deleted: false }, parsed(customer_hold));

const unpacked = <Key>(list: string | null) => JSON.parse(list ?? '[]') as Counted<Key>[];

const sumOf = (lines: Counted<unknown>[], productTypeId: number) =>
  sumBy(lines, (line) => (line[1] === productTypeId ? line[2] : 0));

function stockOf(row: SummaryRow, types: Map<number, ProductTypeRow>): OrderItem[] {
  const movements = unpacked<MovementKind>(row.movements);
  const moved = (total: 'inbound' | 'outbound') =>
    movements.filter(([kind]) => MOVEMENT_KIND[kind].total === total);
  const [received, shipped, reserved] = [
    moved('inbound'),
    moved('outbound'),
    unpacked(row.reserved),
  ];
  return unpacked<number>(row.items)
    .sort(([a], [b]) => a - b)
    .map(([id, typeId, quantity]) => ({
      id,
      product_type: referenced(types, typeId),
      quantity,
      inbound_quantity: sumOf(received, typeId),
      outbound_quantity: 0 - sumOf(shipped, typeId),
      reserved_quantity: sumOf(reserved, typeId),
    }));
}

/** Short rows for lists, in the order of the ids. They take a fraction of the cost of whole records. */
export async function loadSummaries(reader: EntityManager, ids: number[]): Promise<OrderSummary[]> {
  if (ids.length === 0) return [];
  const rows = await selectSummaries(reader, ids);
  const types = byId(await allProductTypes(reader));
  const people = await loadPeople(
    reader,
    rows.flatMap((row) => [
      row.user_id,
      row.owner_id,
      holdOf(row)?.user_id ?? null,
      progressOf(row)?.user_id ?? null,
    ]),
  );
  const person = (id: number) => referenced(people, id);
  const rowsById = byId(rows);

  return ids.map((id) => {
    const row = referenced(rowsById, id);
    const order_items = stockOf(row, types);
    const totals = stockTotals(order_items);
    const progress = progressOf(row);
    return {
      id,
      version: row.version,
      order_number: row.order_number,
      project_name: row.project_name,
      ordered_by: row.ordered_by,
      order_type: row.order_type,
      status: row.status,
      created_at: isoTimeOf(row.created_at),
      updated_at: isoTimeOf(row.updated_at),
      user: person(row.user_id),
      owner: person(row.owner_id),
      due_date: row.due_date,
      customer: row.customer,
      customer_id: row.customer_id,
      hold: presentHold({ hold: holdOf(row), person }),
      progress: presentProgress(progress, { person }),
      unseen_risk: hasUnseenRisk(progress),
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
