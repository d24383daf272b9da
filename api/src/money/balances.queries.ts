import type { CustomersQuery } from '@contract';
import type { CustomerSumsRow } from '@api/order-core/entities';
import { customersWithWords } from '@api/order-core/search/word-search.queries';
import type { Period } from '@api/platform/calendar';
import { allOf, query, queryNumber, sql } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import { limitTo } from '@api/platform/paged-lists';
import type { Window } from '@api/platform/paged-lists';

export const isMoneyInUse = async (reader: Reader) =>
  (await queryNumber(reader, sql`SELECT MAX(id) FROM money_entries`)) > 0;

/** A condition on any of money's tables. */
export const customersMatching = ({ q, customer_id }: CustomersQuery): Sql =>
  allOf([
    customer_id !== undefined && sql`customer_id = ${customer_id}`,
    !!q && sql`customer_id IN (${customersWithWords(q)})`,
  ]);

const BALANCE = sql`(opening + ordered - paid)`;

/**
 * The customers who have a balance, or have had any money or shipment since the period began. With a
 * plain UNION, SQLite would read every entry to have them in order.
 */
export const activeIn = ({ from, start }: Period): Sql =>
  sql`customer_id IN (
        SELECT customer_id FROM (
          SELECT customer_id FROM customer_sums WHERE ${BALANCE} <> 0
          UNION ALL SELECT customer_id FROM money_entries WHERE day >= ${from}
          UNION ALL SELECT COALESCE(orders.customer_id, 0) FROM orders WHERE id IN (
            SELECT order_id FROM stock_movements
            WHERE created_at >= ${start} AND outbound_batch_id IS NOT NULL
          )
        ) active
      )`;

type Totals = Record<'count' | 'opening' | 'ordered' | 'paid', number>;

export async function selectTotals(reader: Reader, matching: Sql): Promise<Totals> {
  const [totals] = await query<Totals>(
    reader,
    sql`SELECT COUNT(*) AS count, COALESCE(SUM(opening), 0) AS opening,
          COALESCE(SUM(ordered), 0) AS ordered, COALESCE(SUM(paid), 0) AS paid
        FROM customer_sums WHERE ${matching}`,
  );
  return totals as Totals;
}

/** Only a customer with a positive balance can have anything due. */
export const selectDebtors = (reader: Reader, matching: Sql) =>
  query<{ customer_id: number; balance: number }>(
    reader,
    sql`SELECT customer_id, ${BALANCE} AS balance FROM customer_sums
        WHERE ${BALANCE} > 0 AND ${matching}`,
  );

/** A page of the other customers, those who are settled before those who have paid ahead. */
export const selectOthers = (reader: Reader, matching: Sql, window: Window) =>
  query<{ customer_id: number }>(
    reader,
    sql`SELECT customer_id FROM customer_sums WHERE ${BALANCE} <= 0 AND ${matching}
        ORDER BY ${BALANCE} DESC, customer_id ${limitTo(window)}`,
  );

export const selectNamedSums = (reader: Reader, customerIds: number[]) =>
  query<CustomerSumsRow & { name: string | null; held: number }>(
    reader,
    sql`SELECT customer_sums.*, name, hold IS NOT NULL AS held
        FROM customer_sums LEFT JOIN customers ON customers.id = customer_id
        WHERE customer_id IN (${customerIds})`,
  );
