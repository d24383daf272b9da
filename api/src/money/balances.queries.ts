import type { BalanceQuery } from '@contract';
import { customersWithWords } from '@api/order-core/search/word-search.queries';
import { allOf, query, queryNumber, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

// An entry finds its customer through its order, so an order that moves takes its history along.

export const ENTRIES = sql`money_entries entry JOIN orders ON orders.id = entry.order_id`;

export const ofCustomer = (id: number | null) =>
  id === null ? sql`orders.customer_id IS NULL` : sql`orders.customer_id = ${id}`;

/** A customer's balance in fen, either now or at the start of a given day. */
export const balanceOf = (reader: Reader, customerId: number | null, before?: string) =>
  queryNumber(
    reader,
    sql`SELECT SUM(ordered - paid) FROM ${ENTRIES}
        WHERE ${allOf([ofCustomer(customerId), !!before && sql`entry.day < ${before}`])}`,
  );

export const isMoneyInUse = async (reader: Reader) =>
  (await queryNumber(reader, sql`SELECT MAX(id) FROM money_entries`)) > 0;

const STANDING_PAYMENT = sql`entry.kind = 'payment' AND entry.paid > 0
  AND NOT EXISTS (SELECT 1 FROM money_entries opposite WHERE opposite.reverses_id = entry.id)`;

export interface BalanceFound {
  customer_id: number | null;
  name: string | null;
  held: number;
  ordered: number;
  paid: number;
  last_paid_on: string | null;
}

/** Every matching customer that has any entry, the most unpaid first. */
export function selectBalances(reader: Reader, { q, customer_id }: BalanceQuery) {
  const matching = allOf([
    customer_id !== undefined && ofCustomer(customer_id),
    !!q && sql`orders.customer_id IN (${customersWithWords(q)})`,
  ]);
  return query<BalanceFound>(
    reader,
    sql`SELECT sums.*, customers.name, customers.hold IS NOT NULL AS held
        FROM (
          SELECT orders.customer_id, SUM(ordered) AS ordered, SUM(paid) AS paid,
            MAX(CASE WHEN ${STANDING_PAYMENT} THEN entry.day END) AS last_paid_on
          FROM ${ENTRIES} WHERE ${matching} GROUP BY orders.customer_id
        ) sums LEFT JOIN customers ON customers.id = sums.customer_id
        ORDER BY sums.ordered - sums.paid DESC, sums.customer_id`,
  );
}

/** What each customer paid on each of the days. One transfer often pays for several orders. */
export const paidOnDays = (reader: Reader, days: string[]) =>
  query<{ customer_id: number | null; day: string; paid: number }>(
    reader,
    sql`SELECT orders.customer_id, entry.day, SUM(paid) AS paid FROM ${ENTRIES}
        WHERE entry.day IN (${days}) AND ${STANDING_PAYMENT} GROUP BY orders.customer_id, entry.day`,
  );
