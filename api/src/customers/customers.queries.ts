import type { EntityManager } from 'typeorm';
import type { CustomerQuery } from '@contract';
import { VISIBLE } from '@api/order-core/read/order-filters';
import { customersWithWords } from '@api/order-core/search/word-search.queries';
import { allOf, isMysql, query, queryNumber, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

type Sortable = { id: number } & Record<'name' | 'contact' | 'delivery_address', string>;

/**
 * Selects the matching customers, with only the columns that a list sorts by. Former names are
 * searched too.
 */
export function matchingCustomers(reader: Reader, filter: CustomerQuery['filter'] = {}) {
  const { id, q, salesman_id, held } = filter;
  const where = allOf([
    id && sql`id IN (${id})`,
    salesman_id !== undefined && sql`salesman_id = ${salesman_id}`,
    held && sql`hold IS NOT NULL`,
    !!q && sql`id IN (${customersWithWords(q)})`,
  ]);
  return query<Sortable>(
    reader,
    sql`SELECT id, name, contact, delivery_address FROM customers WHERE ${where} ORDER BY id`,
  );
}

/** Selects every name of every customer, those of the newest customer first. */
export const everyName = (reader: Reader) =>
  query<{ customer_id: number; search_name: string }>(
    reader,
    sql`SELECT customer_id, search_name FROM customer_names ORDER BY customer_id DESC`,
  );

/** The newest of the customers that have every word of the text in their names. */
export async function newestNamed(reader: Reader, text: string, limit: number): Promise<number[]> {
  const rows = await query<{ customer_id: number }>(
    reader,
    sql`${customersWithWords(text, ['names'])} ORDER BY customer_id DESC LIMIT ${limit}`,
  );
  return rows.map((row) => row.customer_id);
}

export const countOrders = (reader: Reader, customerId: number) =>
  queryNumber(
    reader,
    sql`SELECT COUNT(*) FROM orders WHERE customer_id = ${customerId} AND ${VISIBLE}`,
  );

/** Whether money was ever received from the customer, or it was given an opening balance. */
export const hasMoney = async (reader: Reader, customerId: number) =>
  (await queryNumber(
    reader,
    sql`SELECT COUNT(*) FROM money_entries
        WHERE customer_id = ${customerId} AND kind IN ('payment', 'opening')`,
  )) > 0;

/**
 * Takes the lock of each of a customer's orders, so a step that is under way ends before this
 * transaction does. SQLite needs no locks, since it has one writer at a time.
 */
export async function lockOrders(transaction: EntityManager, customerId: number): Promise<void> {
  if (!isMysql(transaction)) return;
  await query(transaction, sql`SELECT id FROM orders WHERE customer_id = ${customerId} FOR UPDATE`);
}

/** Links a customer's orders to another customer, or to none. That takes each order's lock. */
export async function moveOrders(transaction: EntityManager, from: number, to: number | null) {
  await query(
    transaction,
    sql`UPDATE orders SET customer_id = ${to}, revision = revision + 1 WHERE customer_id = ${from}`,
  );
}
