import { LIMITS, MOVEMENT_KIND, MOVEMENT_KINDS } from '@contract';
import type { MovementKind } from '@contract';
import type { MoneyEntryRow } from '@api/order-core/entities';
import type { Period } from '@api/platform/calendar';
import { query, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import { ENTRIES, ofCustomer } from './balances.queries';

export interface Found {
  order_id: number;
  order_number: string;
  project_name: string;
  deleted: number;
  created_at: Date | string;
}

export type EntryFound = Found &
  Pick<MoneyEntryRow, 'kind' | 'ordered' | 'paid' | 'day' | 'notes'> & { is_change: number };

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
const NOT_VOIDED = sql`entry.kind <> 'reversal'
  AND NOT EXISTS (SELECT 1 FROM money_entries opposite WHERE opposite.reverses_id = entry.id)`;

export const selectEntries = (reader: Reader, customerId: number | null, { from, to }: Period) =>
  query<EntryFound>(
    reader,
    sql`SELECT ${ORDER}, entry.kind, ordered, paid, day, notes, entry.created_at,
          entry.kind = 'amount' AND EXISTS (
            SELECT 1 FROM money_entries earlier WHERE earlier.order_id = entry.order_id
              AND earlier.kind = 'amount' AND earlier.id < entry.id
          ) AS is_change
        FROM ${ENTRIES} WHERE ${ofCustomer(customerId)} AND day >= ${from} AND day <= ${to}
          AND ${NOT_VOIDED}
        ORDER BY entry.id ${AT_MOST}`,
  );

const SHIPPED_OR_RETURNED = MOVEMENT_KINDS.filter(
  (kind) => MOVEMENT_KIND[kind].total === 'outbound',
);

/** A row for each product type of each shipment and return. */
export const selectGoods = (reader: Reader, customerId: number | null, { start, end }: Period) =>
  query<GoodsFound>(
    reader,
    sql`SELECT ${ORDER}, moved.kind, moved.created_at, batch.id AS batch_id, batch.batch_number,
          product_types.display_name AS label, ABS(SUM(moved.quantity)) AS quantity
        FROM orders JOIN stock_movements moved ON moved.order_id = orders.id
        JOIN outbound_batches batch ON batch.id = moved.outbound_batch_id
        JOIN product_types ON product_types.id = moved.product_type_id
        WHERE ${ofCustomer(customerId)} AND moved.kind IN (${SHIPPED_OR_RETURNED})
          AND moved.created_at >= ${start} AND moved.created_at < ${end}
        GROUP BY orders.id, batch.id, moved.kind, moved.created_at, product_types.id
        ORDER BY MIN(moved.id) ${AT_MOST}`,
  );
