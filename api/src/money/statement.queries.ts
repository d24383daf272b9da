import { LIMITS, MONEY_ENTRY_LABELS, MOVEMENT_KIND, MOVEMENT_KINDS, keysOf } from '@contract';
import type { MovementKind } from '@contract';
import { NO_CUSTOMER_ID } from '@api/order-core/entities';
import type { MoneyEntryRow } from '@api/order-core/entities';
import { NOT_VOIDED } from '@api/order-core/read/money-sums.queries';
import type { Period } from '@api/platform/calendar';
import { query, queryNumber, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

const LISTED_KINDS = ['amount', 'cancellation', 'payment'] as const;

/** The order's columns are null for a receipt that was recorded on the customer. */
export interface Found {
  order_id: number | null;
  order_number: string | null;
  project_name: string | null;
  deleted: number | null;
  created_at: Date | string;
}

export type EntryFound = Found &
  Pick<MoneyEntryRow, 'ordered' | 'paid' | 'day' | 'notes'> & {
    kind: (typeof LISTED_KINDS)[number];
    is_change: number;
  };

export interface GoodsFound extends Found {
  kind: MovementKind;
  batch_id: number;
  batch_number: string;
  label: string;
  quantity: number;
}

const ORDER = sql`orders.id AS order_id, orders.order_number, orders.project_name, orders.deleted`;

/** One row more than the limit is read, to find out whether there are too many. */
const AT_MOST = sql`LIMIT ${LIMITS.statementRows + 1}`;

/** A void and its payment share a day and add up to nothing, so the customer is shown neither. */
export const selectEntries = (reader: Reader, customerId: number, { from, to }: Period) =>
  query<EntryFound>(
    reader,
    sql`SELECT ${ORDER}, entry.kind, ordered, paid, day, notes, entry.created_at,
          entry.kind = 'amount' AND EXISTS (
            SELECT 1 FROM money_entries earlier WHERE earlier.order_id = entry.order_id
              AND earlier.kind = 'amount' AND earlier.id < entry.id
          ) AS is_change
        FROM money_entries entry LEFT JOIN orders ON orders.id = entry.order_id
        WHERE entry.customer_id = ${customerId} AND entry.kind IN (${LISTED_KINDS})
          AND day >= ${from} AND day <= ${to} AND ${NOT_VOIDED}
        ORDER BY entry.id ${AT_MOST}`,
  );

/** Naming every kind lets the database use the days in the customer's index. */
const ofCustomerAfter = (customerId: number, day: string) =>
  sql`money_entries
      WHERE customer_id = ${customerId} AND kind IN (${keysOf(MONEY_ENTRY_LABELS)}) AND day > ${day}`;

/** How much a customer's balance has grown since the end of a day. */
export const growthAfter = (reader: Reader, customerId: number, day: string) =>
  queryNumber(reader, sql`SELECT SUM(ordered - paid) FROM ${ofCustomerAfter(customerId, day)}`);

/** The orders that can have been unpaid at the end of a day: they still are, or have changed since. */
export async function perhapsUnpaidOn(reader: Reader, customerId: number, day: string) {
  const rows = await query<{ order_id: number | null }>(
    reader,
    sql`SELECT order_id FROM unpaid_orders WHERE customer_id = ${customerId}
        UNION SELECT order_id FROM ${ofCustomerAfter(customerId, day)}`,
  );
  return rows.flatMap((row) => row.order_id ?? []);
}

const ofCustomer = (id: number) =>
  id === NO_CUSTOMER_ID ? sql`orders.customer_id IS NULL` : sql`orders.customer_id = ${id}`;

const SHIPPED_OR_RETURNED = MOVEMENT_KINDS.filter(
  (kind) => MOVEMENT_KIND[kind].total === 'outbound',
);

/** A row for each product type of each shipment and return. */
export const selectGoods = (reader: Reader, customerId: number, { start, end }: Period) =>
  query<GoodsFound>(
    reader,
    sql`SELECT ${ORDER}, moved.kind, moved.created_at, batch.id AS batch_id, batch.batch_number,
          product_types.display_name AS label, ABS(SUM(moved.quantity)) AS quantity
        FROM orders JOIN stock_movements moved ON moved.order_id = orders.id
        JOIN outbound_batches batch ON batch.id = moved.outbound_batch_id
        JOIN product_types ON product_types.id = moved.product_type_id
        WHERE ${ofCustomer(customerId)} AND orders.stock_moved_until >= ${start}
          AND moved.kind IN (${SHIPPED_OR_RETURNED})
          AND moved.created_at >= ${start} AND moved.created_at < ${end}
        GROUP BY orders.id, batch.id, moved.kind, moved.created_at, product_types.id
        ORDER BY MIN(moved.id) ${AT_MOST}`,
  );
