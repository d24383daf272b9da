import type { EntityManager } from 'typeorm';
import { insertMany, isMysql, query, sql } from '../../platform/database/rows';
import type { Reader } from '../../platform/database/rows';
import type { SearchSource, SearchText } from './search-text';

type Listed = 'marks' | 'batch_texts';

export async function selectSources(reader: Reader, ids: number[]): Promise<SearchSource[]> {
  const orders = await query<Omit<SearchSource, Listed> & { door_count: number | null }>(
    reader,
    sql`SELECT orders.id, order_number, legacy_number, project_name, ordered_by, customer,
          customers.name AS customer_name, orders.delivery_address, orders.contact, due_date, remarks, door_count
        FROM orders LEFT JOIN customers ON customers.id = customer_id WHERE orders.id IN (${ids})`,
  );
  const marks = sql`UNION SELECT order_id, 1, mark FROM door_lines WHERE order_id IN (${ids}) AND removed = 0`;
  const texts = await query<{ order_id: number; is_mark: number; text: string }>(
    reader,
    sql`SELECT order_id, 0 AS is_mark, batch_number AS text FROM inbound_batches WHERE order_id IN (${ids})
        ${orders.some(({ door_count }) => door_count !== null) ? marks : sql``}
        UNION SELECT order_id, 0, batch_number FROM outbound_batches WHERE order_id IN (${ids})
        UNION SELECT order_id, 0, vehicle FROM outbound_batches WHERE order_id IN (${ids}) AND vehicle <> ''`,
  );
  const sources = new Map<number, SearchSource>(
    orders.map((order) => [order.id, { ...order, marks: [], batch_texts: [] }]),
  );
  for (const { order_id, is_mark, text } of texts) {
    sources.get(order_id)?.[is_mark ? 'marks' : 'batch_texts'].push(text);
  }
  return [...sources.values()];
}

export async function selectTexts(reader: Reader, ids: number[]): Promise<Map<number, SearchText>> {
  const rows = await query<SearchText>(
    reader,
    sql`SELECT * FROM search_texts WHERE order_id IN (${ids})`,
  );
  return new Map(rows.map((row) => [row.order_id, row]));
}

export async function deleteTexts(transaction: EntityManager, ids: number[]): Promise<void> {
  if (ids.length > 0)
    await query(transaction, sql`DELETE FROM search_texts WHERE order_id IN (${ids})`);
}

export interface OrderTokens {
  order_id: number;
  all: string[];
  added: string[];
}

/**
 * MySQL reads the ids of all deleted rows for every full-text search, so its rows are only ever
 * added. A token that no longer applies does no harm.
 */
export async function storeTokens(
  transaction: EntityManager,
  orders: OrderTokens[],
): Promise<void> {
  const changed = orders.filter(({ added }) => added.length > 0);
  if (isMysql(transaction)) {
    const rows = changed.map(({ order_id, added }) => ({ order_id, tokens: added.join(' ') }));
    return insertMany(transaction, 'search_tokens', rows);
  }
  for (const { order_id, all } of changed) {
    await query(
      transaction,
      sql`INSERT OR REPLACE INTO search_tokens (rowid, tokens) VALUES (CAST(${order_id} AS INTEGER), ${all.join(' ')})`,
    );
  }
}

export async function idsWithTokens(reader: Reader, ids: number[]): Promise<Set<number>> {
  const id = isMysql(reader) ? sql`order_id` : sql`rowid`;
  const rows = await query<{ id: number }>(
    reader,
    sql`SELECT ${id} AS id FROM search_tokens WHERE ${id} BETWEEN ${ids[0] ?? 0} AND ${ids.at(-1) ?? 0}`,
  );
  return new Set(rows.map((row) => row.id));
}

/** In one statement, since the write path adds an order and its text together. */
export async function indexExtent(reader: Reader) {
  const [extent = { indexed: 0, last: 0 }] = await query<{ indexed: number; last: number }>(
    reader,
    sql`SELECT COALESCE((SELECT MAX(order_id) FROM search_texts), 0) AS \`indexed\`,
          COALESCE((SELECT MAX(id) FROM orders), 0) AS last`,
  );
  return extent;
}

/** On MySQL this takes their locks. SQLite has one writer at a time. */
export async function lockOrdersAfter(transaction: EntityManager, id: number, limit: number) {
  const locking = isMysql(transaction) ? sql`FOR UPDATE` : sql``;
  const rows = await query<{ id: number }>(
    transaction,
    sql`SELECT id FROM orders WHERE id > ${id} ORDER BY id LIMIT ${limit} ${locking}`,
  );
  return rows.map((row) => row.id);
}
