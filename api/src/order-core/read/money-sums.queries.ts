import { PRODUCTION_STATUSES } from '@contract';
import type { OrderStatus } from '@contract';
import { inParts, instantOf, query, selectRows, sql } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import { BEFORE_ALL_PERIODS, CustomerSumsRow } from '../entities';
import type { UnpaidOrderRow } from '../entities';
import { loadMoneyOfOrders } from './money-entries';

// What the two derived tables of money hold, worked out from the rows that are never changed.

export const NOT_VOIDED = sql`NOT EXISTS (
  SELECT 1 FROM money_entries opposite WHERE opposite.reverses_id = entry.id)`;

const STANDING_PAYMENT = sql`entry.kind = 'payment' AND entry.paid > 0
  AND entry.day > ${BEFORE_ALL_PERIODS} AND ${NOT_VOIDED}`;

/** Reads the whole history of the customers that match. Terms alone give a customer no sums. */
export const sumLedger = (reader: Reader, customers: Sql = sql`TRUE`) =>
  query<CustomerSumsRow>(
    reader,
    sql`SELECT sums.*, (
            SELECT COALESCE(SUM(entry.paid), 0) FROM money_entries entry
            WHERE entry.customer_id = sums.customer_id AND day = last_paid_on AND ${STANDING_PAYMENT}
          ) AS last_paid
        FROM (
          SELECT customer_id, SUM(paid) AS paid,
            SUM(CASE WHEN order_id IS NULL THEN ordered ELSE 0 END) AS opening,
            SUM(CASE WHEN order_id IS NULL THEN 0 ELSE ordered END) AS ordered,
            SUM(CASE WHEN order_id IS NULL THEN paid - ordered ELSE 0 - allocated END) AS credit,
            MAX(CASE WHEN ${STANDING_PAYMENT} THEN day END) AS last_paid_on
          FROM money_entries entry WHERE kind <> 'terms' AND ${customers} GROUP BY customer_id
        ) sums`,
  );

/** It reads the customer's payments backwards, and stops at the first that stands. */
export async function lastPaymentOf(reader: Reader, customerId: number) {
  const standing = sql`money_entries entry WHERE customer_id = ${customerId} AND ${STANDING_PAYMENT}`;
  const [last] = await query<Pick<CustomerSumsRow, 'last_paid_on' | 'last_paid'>>(
    reader,
    sql`SELECT day AS last_paid_on, SUM(paid) AS last_paid FROM ${standing}
          AND day = (SELECT day FROM ${standing} ORDER BY day DESC LIMIT 1)
        GROUP BY day`,
  );
  return last ?? { last_paid_on: null, last_paid: 0 };
}

/** The stored sums, which are all 0 for a customer without money. */
export async function loadSums(reader: Reader, customer_id: number): Promise<CustomerSumsRow> {
  const [sums] = await selectRows(reader, CustomerSumsRow, sql`WHERE customer_id = ${customer_id}`);
  return sums ?? Object.assign(new CustomerSumsRow(), { customer_id });
}

export const balanceOf = (sums: Pick<CustomerSumsRow, 'opening' | 'ordered' | 'paid'>): number =>
  sums.opening + sums.ordered - sums.paid;

/** An order that is closed will ship no more, so closing passes every event. */
const SHIPPED: OrderStatus[] = ['out_warehouse', 'completed'];
const SHIPPING: OrderStatus[] = ['partial_inbound_outbound', 'partial_outbound', ...SHIPPED];
const PLACED: OrderStatus[] = ['order_placement_approved', ...PRODUCTION_STATUSES, 'completed'];

const firstAt = (statuses: OrderStatus[]) =>
  sql`MIN(CASE WHEN to_status IN (${statuses}) THEN created_at END)`;

type Milestones = { order_id: number } & Record<'placed' | 'first' | 'last', Date | string | null>;

/** The timeline keeps every status, so later returns and amendments undo none of these. */
const milestonesOf = (reader: Reader, orderIds: number[]) =>
  inParts(orderIds, (some) =>
    query<Milestones>(
      reader,
      sql`SELECT order_id, ${firstAt(PLACED)} AS placed, ${firstAt(SHIPPING)} AS first,
            ${firstAt(SHIPPED)} AS last
          FROM order_events WHERE order_id IN (${some}) GROUP BY order_id`,
    ),
  );

export type Standing = UnpaidOrderRow;

export const isUnpaid = ({ amount, paid }: Standing): boolean => amount > paid;

/** How each of the orders that has any money stands: now, or at the end of a day. */
export async function standingsOf(reader: Reader, orderIds: readonly number[], day?: string) {
  const money = await loadMoneyOfOrders(reader, orderIds);
  const milestones = await milestonesOf(reader, [...money.keys()]);
  const byOrder = new Map(milestones.map((one) => [one.order_id, one]));
  const at = (stored?: Date | string | null) => (stored ? instantOf(stored) : null);
  return [...money].map(([order_id, entries]): Standing => {
    const { amount, paid } = day ? entries.until(day) : entries;
    const passed = byOrder.get(order_id);
    return {
      order_id,
      customer_id: entries.all[0]?.customer_id ?? 0,
      amount: amount ?? 0,
      paid,
      terms: entries.terms.length > 0 ? entries.terms : null,
      placed_at: at(passed?.placed),
      first_shipped_at: at(passed?.first),
      last_shipped_at: at(passed?.last),
    };
  });
}
