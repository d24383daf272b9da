import type { EntityManager } from 'typeorm';
import {
  insertMany,
  isMysql,
  query,
  queryNumber,
  sql,
  verbatim,
} from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import type { EventDetails } from '../entities';
import { groupedBy } from '../read/load-orders';
import { searchedMarks } from './search-text';
import type {
  BatchText,
  IndexedOrder,
  MarkSource,
  SearchSource,
  SearchText,
  ShipmentSource,
} from './search-text';

type Fields = Omit<SearchSource, 'marks' | 'inbound' | 'outbound' | 'rejections'>;
type OfOrder<Row> = Row & { order_id: number };

const orderIdsIn = (rows: { order_id: number }[]) => [...new Set(rows.map((row) => row.order_id))];

/** Gives a look-up of each order's rows. Most orders have none of most kinds, so no ids mean no query. */
async function rowsOf<Row>(reader: Reader, ids: number[], select: string, condition = sql`TRUE`) {
  const statement = sql`${verbatim(select)} WHERE order_id IN (${ids}) AND ${condition} ORDER BY order_id, id`;
  const rows = ids.length > 0 ? await query<OfOrder<Row>>(reader, statement) : [];
  return { orderIds: orderIdsIn(rows), of: groupedBy(rows, 'order_id') };
}

export async function selectSources(reader: Reader, ids: number[]): Promise<SearchSource[]> {
  const orders = await query<Fields & { door_count: number | null }>(
    reader,
    sql`SELECT id, order_number, legacy_number, project_name, ordered_by, customer, delivery_address,
          contact, due_date, remarks, door_count, CAST(created_at AS CHAR) AS created_key
        FROM orders WHERE id IN (${ids})`,
  );
  const lines = await rowsOf<MarkSource>(
    reader,
    orders.flatMap(({ id, door_count }) => (door_count === null ? [] : id)),
    'SELECT order_id, mark, width, height FROM door_lines',
    sql`removed = 0`,
  );
  const inbound = await rowsOf<SearchSource['inbound'][number]>(
    reader,
    ids,
    'SELECT order_id, id, batch_number FROM inbound_batches',
  );
  const outbound = await rowsOf<ShipmentSource>(
    reader,
    inbound.orderIds,
    'SELECT order_id, id, batch_number, vehicle, approved_address, approved_contact FROM outbound_batches',
  );
  const rejections = await rowsOf<{ id: number; details: string }>(
    reader,
    outbound.orderIds,
    'SELECT order_id, id, details FROM order_events',
    // The COALESCE keeps the database off the index of types, which holds all history.
    sql`COALESCE(type, '') = 'outbound_rejected'`,
  );
  return orders.map((order) => ({
    ...order,
    marks: lines.of(order.id).flatMap(searchedMarks),
    inbound: inbound.of(order.id),
    outbound: outbound.of(order.id),
    rejections: rejections.of(order.id).flatMap(({ id, details }) => {
      const { batch } = JSON.parse(details) as EventDetails;
      return batch ? { id, batch_id: batch.id, batch_number: batch.batch_number } : [];
    }),
  }));
}

export async function selectIndexed(reader: Reader, ids: number[]) {
  const texts = await query<SearchText>(
    reader,
    sql`SELECT * FROM search_texts WHERE order_id IN (${ids})`,
  );
  const batches = await query<BatchText>(
    reader,
    sql`SELECT * FROM search_batches WHERE order_id IN (${ids}) ORDER BY order_id, kind, id`,
  );
  // The drivers' rows are copied into plain objects, which can be compared with those made here.
  const batchesOf = groupedBy(
    batches.map((row) => ({ ...row })),
    'order_id',
  );
  return new Map<number, IndexedOrder>(
    texts.map((text) => [text.order_id, { text: { ...text }, batches: batchesOf(text.order_id) }]),
  );
}

export async function deleteIndexed(transaction: EntityManager, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await query(transaction, sql`DELETE FROM search_texts WHERE order_id IN (${ids})`);
  await query(transaction, sql`DELETE FROM search_batches WHERE order_id IN (${ids})`);
}

export interface OrderTokens {
  order_id: number;
  all: string[];
  added: string[];
}

/**
 * MySQL reads the ids of all deleted rows for every full-text search, so token rows are never
 * deleted there. A token that no longer applies does no harm.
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

/** The stored tokens of each order. SQLite's cannot be read back, so there they are all replaced. */
export async function readableTokens(reader: Reader, ids: number[]) {
  const stored = new Map<number, Set<string>>();
  if (!isMysql(reader)) return stored;
  const rows = await query<{ order_id: number; tokens: string }>(
    reader,
    sql`SELECT order_id, tokens FROM search_tokens WHERE order_id IN (${ids})`,
  );
  for (const { order_id, tokens } of rows) {
    const known = stored.get(order_id) ?? new Set();
    for (const token of tokens.split(' ')) known.add(token);
    stored.set(order_id, known);
  }
  return stored;
}

export async function idsWithTokens(reader: Reader, ids: number[]): Promise<Set<number>> {
  const id = isMysql(reader) ? sql`order_id` : sql`rowid`;
  const rows = await query<{ id: number }>(
    reader,
    sql`SELECT ${id} AS id FROM search_tokens WHERE ${id} BETWEEN ${ids[0] ?? 0} AND ${ids.at(-1) ?? 0}`,
  );
  return new Set(rows.map((row) => row.id));
}

/** Each table that is indexed, with the table and column that say how far its index has come. */
const INDEXED = {
  customers: sql`SELECT MAX(customer_id) FROM search_customers`,
  orders: sql`SELECT MAX(order_id) FROM search_texts`,
};
export type IndexedTable = keyof typeof INDEXED;

/** Uses one statement, since the write path adds a row and its indexed text together. */
export async function indexExtent(reader: Reader, table: IndexedTable) {
  const [extent = { indexed: 0, last: 0 }] = await query<{ indexed: number; last: number }>(
    reader,
    sql`SELECT COALESCE((${INDEXED[table]}), 0) AS \`indexed\`,
          COALESCE((SELECT MAX(id) FROM ${verbatim(table)}), 0) AS last`,
  );
  return extent;
}

/** How many rows have at most this id, and how many there are. */
export async function countRowsUpTo(reader: Reader, table: IndexedTable, id: number) {
  const all = sql`SELECT COUNT(*) FROM ${verbatim(table)}`;
  const upTo = await queryNumber(reader, sql`${all} WHERE id <= ${id}`);
  return [upTo, await queryNumber(reader, all)] as const;
}

/** On MySQL this locks the rows. SQLite needs no locks, since it has one writer at a time. */
export async function lockRowsAfter(
  transaction: EntityManager,
  table: IndexedTable,
  id: number,
  limit: number,
) {
  const locking = isMysql(transaction) ? sql`FOR UPDATE` : sql``;
  const rows = await query<{ id: number }>(
    transaction,
    sql`SELECT id FROM ${verbatim(table)} WHERE id > ${id} ORDER BY id LIMIT ${limit} ${locking}`,
  );
  return rows.map((row) => row.id);
}
