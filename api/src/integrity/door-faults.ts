import type { EntityManager } from 'typeorm';
import { DoorMovementRow } from '@api/order-core/entities';
import type { BatchLink, BatchRow, DoorPartRow, MovementRow } from '@api/order-core/entities';
import type { OrderRecord, WithLines } from '@api/order-core/read/order-record';
import { loadSchedule } from '@api/order-core/read/schedule';
import { heldByBatch } from '@api/order-core/read/schedule.queries';
import { scheduleFaults } from '@api/order-core/write/schedule-rule';
import { query, selectByIds, sql } from '@api/platform/database/rows';

/** Sums by key, as text that can be compared. */
function tally<Row>(rows: Row[], keyOf: (row: Row) => unknown, amountOf: (row: Row) => number) {
  const sums = new Map<string, number>();
  for (const row of rows) {
    const key = String(keyOf(row));
    sums.set(key, (sums.get(key) ?? 0) + amountOf(row));
  }
  return String([...sums].sort());
}

const byType = (row: Pick<MovementRow, 'product_type_id'>) => row.product_type_id;
const byPart = (row: DoorPartRow) => [row.door_id, row.product_type_id];
const quantityOf = (row: { quantity: number }) => row.quantity;

async function batchFaults(view: EntityManager, { order, parts }: OrderRecord): Promise<string[]> {
  const movements = await selectByIds(view, DoorMovementRow, 'order_id', [order.id]);
  const faults: string[] = [];
  if (order.needs_recount && movements.length > 0) {
    faults.push('needs a recount, yet has stock on its door lines');
  }
  async function check(
    batch: WithLines<BatchRow>,
    link: BatchLink,
    moved: DoorMovementRow[],
    hasMoved: boolean,
  ) {
    const held = await heldByBatch(view, link);
    const agrees =
      tally(held, byType, quantityOf) ===
        tally(batch.door_choice ? batch.lines : [], byType, quantityOf) &&
      tally(hasMoved ? held : [], byPart, quantityOf) ===
        tally(moved, byPart, (row) => row.inbound + row.outbound);
    if (!agrees)
      faults.push(`has a batch ${batch.batch_number} that disagrees with its door lines`);
  }
  const made = movements.filter(({ kind }) => kind === 'receipt' || kind === 'shipment');
  for (const batch of parts.inbound) {
    const own = made.filter((row) => row.inbound_batch_id === batch.id);
    await check(batch, { inbound_batch_id: batch.id }, own, true);
  }
  for (const batch of parts.outbound) {
    const own = made.filter((row) => row.outbound_batch_id === batch.id);
    await check(batch, { outbound_batch_id: batch.id }, own, batch.approval_status === 'approved');
  }
  return faults;
}

/** Picks the orders that have a schedule, or that have door lines although they should have none. */
export async function withSchedules(view: EntityManager, records: OrderRecord[]) {
  const rows = await query<{ order_id: number }>(
    view,
    sql`SELECT DISTINCT order_id FROM door_lines
        WHERE order_id IN (${records.map(({ order }) => order.id)}) AND removed = 0`,
  );
  const withLines = new Set(rows.map((row) => row.order_id));
  return records.filter(
    ({ order, hasSchedule }) => hasSchedule || order.needs_recount || withLines.has(order.id),
  );
}

/** Each fault is worded to complete a sentence that begins with the order's number. */
export const doorFaultsOf = async (view: EntityManager, record: OrderRecord): Promise<string[]> => [
  ...scheduleFaults(record, await loadSchedule(view, record)),
  ...(await batchFaults(view, record)),
];
