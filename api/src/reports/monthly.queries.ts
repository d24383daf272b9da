import { MOVEMENT_KIND, MOVEMENT_KINDS } from '@contract';
import type { EventType, FlowName, MovementKind, OrderStatus, Phase } from '@contract';
import type { TypeQuantity } from '@api/order-core/entities';
import { VISIBLE } from '@api/order-core/read/order-filters';
import type { Period } from '@api/platform/calendar';
import { joinSql, query, sql } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import { COUNTED_AS, COUNTED_AT, countedIn, movementsCountedIn } from './counted-movements.queries';

// Each statement starts from an index on a time or a day, so its cost follows the period.

export type Month = Period & { month: string };

/** The `+ 0` keeps the database off the index of `cancelled`, as in `VISIBLE`. */
const STANDING = sql`${VISIBLE} AND orders.cancelled + 0 = 0`;
const NOT_IMPORTED = sql`orders.legacy_number = ''`;

const within = (time: Sql, { start, end }: Period) => sql`${time} >= ${start} AND ${time} < ${end}`;

const orderedIn = (period: Period) =>
  sql`${within(sql`orders.created_at`, period)} AND ${STANDING} AND ${NOT_IMPORTED}`;

/** Neither engine knows the factory's zone, so the months' ends are given as instants. */
function monthOf(time: Sql, months: Month[]): Sql {
  const cases = months.map(({ month, end }) => sql`WHEN ${time} < ${end} THEN ${month}`);
  return sql`CASE ${joinSql(cases, ' ')} END`;
}

/** Opening stock has kinds of its own, and so is never counted. */
export const FLOW_KINDS = {
  received: 'receipt',
  shipped: 'shipment',
  scrapped: 'scrap',
  returned: 'return',
} as const;

export interface MonthSum {
  month: string;
  product_type_id: number;
  kind: MovementKind | 'ordered';
  /** For a movement, the quantity is negative if it left the warehouse. */
  quantity: number;
}

export const orderedByMonth = (reader: Reader, year: Period, months: Month[]) =>
  query<MonthSum>(
    reader,
    sql`SELECT ${monthOf(sql`orders.created_at`, months)} AS month, product_type_id,
          'ordered' AS kind, SUM(quantity) AS quantity
        FROM orders CROSS JOIN order_items ON order_id = orders.id
        WHERE ${orderedIn(year)} GROUP BY 1, 2`,
  );

/** Sums each month's movements. Those of deleted orders are included, as in the ledger. */
export const movedByMonth = (reader: Reader, year: Period, months: Month[]) =>
  query<MonthSum>(
    reader,
    sql`SELECT ${monthOf(COUNTED_AT, months)} AS month, product_type_id, ${COUNTED_AS} AS kind,
          SUM(quantity) AS quantity
        FROM ${movementsCountedIn(year)} GROUP BY 1, 2, 3`,
  );

export type FlowLine = TypeQuantity & { order_id: number; customer_id: number | null };

/** What each order adds to one of the month's quantities, by product type. */
export function flowLines(reader: Reader, period: Period, flow: FlowName) {
  if (flow === 'ordered') {
    return query<FlowLine>(
      reader,
      sql`SELECT order_id, customer_id, product_type_id, quantity
          FROM orders CROSS JOIN order_items ON order_id = orders.id WHERE ${orderedIn(period)}`,
    );
  }
  const kind = FLOW_KINDS[flow];
  return query<FlowLine>(
    reader,
    sql`SELECT order_id, customer_id, product_type_id,
          SUM(quantity) * ${MOVEMENT_KIND[kind].sign} AS quantity
        FROM stock_movements entry CROSS JOIN orders ON orders.id = order_id
        WHERE ${countedIn(period)} AND ${COUNTED_AS} = ${kind} GROUP BY 1, 2, 3`,
  );
}

export interface PromiseLine {
  id: number;
  promised_date: string;
  total_quantity: number;
  status: OrderStatus;
  status_changed_at: Date | string;
  kind: MovementKind | null;
  shipped: number | null;
  moved_at: Date | string | null;
}

/** The orders promised for these days, with a line for each shipment and return, in order of entry. */
export function promisedOrders(reader: Reader, from: string, to: string) {
  const kinds = MOVEMENT_KINDS.filter((kind) => MOVEMENT_KIND[kind].total === 'outbound');
  return query<PromiseLine>(
    reader,
    sql`SELECT orders.id, promised_date, total_quantity, status, status_changed_at,
          kind, 0 - quantity AS shipped, stock_movements.created_at AS moved_at
        FROM orders LEFT JOIN stock_movements ON order_id = orders.id AND kind IN (${kinds})
        WHERE promised_date >= ${from} AND promised_date <= ${to} AND ${STANDING}
        ORDER BY promised_date, orders.id, stock_movements.id`,
  );
}

/** When an order was created, and when it first passed each phase. */
export type Milestones = Record<Phase | 'created', Date | string | null> & { id: number };

const MAY_END_A_PHASE: EventType[] = [
  'technically_approved',
  'order_placement_approved',
  'production_sheet_uploaded',
  'production_started',
  'inbound_recorded',
  'outbound_approved',
  'amended',
];
const ALL_RECEIVED: OrderStatus[] = ['in_warehouse', 'partial_outbound', 'out_warehouse'];

/**
 * A receipt that was later reversed did not finish the order. The COALESCE keeps the database off the
 * index of types, which holds all history.
 */
const LAST_REVERSAL = sql`(SELECT COALESCE(MAX(reversal.id), 0) FROM order_events reversal
  WHERE reversal.order_id = active.order_id AND COALESCE(reversal.type, '') = 'inbound_reversed')`;

/** Selects the milestones of the orders that may have passed a phase in the period. */
export function milestones(reader: Reader, period: Period) {
  const first = (condition: Sql) =>
    sql`MIN(CASE WHEN ${condition} THEN order_events.created_at END)`;
  const firstOf = (type: EventType) => first(sql`type = ${type}`);
  return query<Milestones>(
    reader,
    sql`SELECT active.order_id AS id, ${firstOf('created')} AS created,
          ${firstOf('technically_approved')} AS technical,
          ${firstOf('order_placement_approved')} AS placement,
          ${firstOf('production_sheet_uploaded')} AS sheet,
          ${firstOf('production_started')} AS start,
          ${first(sql`to_status IN (${ALL_RECEIVED}) AND order_events.id > ${LAST_REVERSAL}`)} AS production,
          ${first(sql`to_status = 'out_warehouse'`)} AS shipping
        FROM (
          SELECT DISTINCT order_id FROM order_events
          WHERE type IN (${MAY_END_A_PHASE}) AND ${within(sql`created_at`, period)}
        ) active
        CROSS JOIN orders ON orders.id = active.order_id
        CROSS JOIN order_events ON order_events.order_id = active.order_id
        WHERE ${VISIBLE} AND ${NOT_IMPORTED} GROUP BY active.order_id`,
  );
}
