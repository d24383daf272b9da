import { keepTogether, totalCap } from '@contract';
import type { BatchFilter, MovementKind } from '@contract';
import { DELETED_IDS } from '@api/order-core/read/order-filters';
import {
  LISTED_BATCH,
  batchHasWord,
  everyWord,
  ordersOfTexts,
  textsWithWords,
} from '@api/order-core/search/word-search.queries';
import { countRows, reachOf, thenJoin } from '@api/platform/database/long-lists';
import { allOf, joinSql, query, sql, verbatim } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import { limitTo, orderBy, pageOf } from '@api/platform/paged-lists';
import type { PagedRows, Sort, Window } from '@api/platform/paged-lists';

export type BatchTable = 'inbound_batches' | 'outbound_batches';

export interface BatchSelection {
  filter?: BatchFilter;
  /** The ids of the batches behind the to-dos that the filter's `duty` names. */
  among?: number[];
  sort?: Sort;
  /** The ids of batches that stay together. Only a list that does not grow with history may give any. */
  trucks?: number[][];
}

function ordering(sort: Sort): Sql {
  if (sort[0] !== 'due_date') return orderBy('batch', sort);
  const dueDate = sql`(SELECT due_date FROM orders WHERE orders.id = order_id)`;
  return sql`${dueDate} IS NULL, ${dueDate} ${verbatim(sort[1])}, batch.id`;
}

const OUT_AND_BACK: MovementKind[] = ['shipment', 'return'];

/**
 * Whether any of a batch's shipment has not come back. Opening stock is no shipment, so it
 * never counts.
 */
const IS_STILL_OUT = sql`(SELECT SUM(quantity) FROM stock_movements movement
  WHERE movement.order_id = batch.order_id AND outbound_batch_id = batch.id
    AND kind IN (${OUT_AND_BACK})) < 0`;

const NOT_SIMPLY_OUT: MovementKind[] = ['imported_shipment', 'return'];

/**
 * A shortcut for `IS_STILL_OUT`: summing the movements of every batch takes seconds, and only a few
 * batches have other kinds of movement. The DISTINCT makes MySQL find those once, and not again for
 * each batch. Finding them reads every movement, so it pays only if every batch is to be counted.
 */
const WAS_ONLY_SHIPPED = sql`batch.id NOT IN (SELECT id FROM (
  SELECT DISTINCT COALESCE(outbound_batch_id, 0) AS id FROM stock_movements
  WHERE kind IN (${NOT_SIMPLY_OUT})) few)`;

const LACKS = {
  labels: sql`label_ranges WHERE batch_id = batch.id`,
  signed_note: sql`attachments WHERE attachments.order_id = batch.order_id
    AND batch_id = batch.id AND field = 'signed_note'`,
};

/** For NOT EXISTS, MySQL first reads the whole table, which pays only if every batch is tested. */
const hasNone = (rows: Sql, readsAll: boolean): Sql =>
  readsAll ? sql`NOT EXISTS (SELECT 1 FROM ${rows})` : sql`(SELECT COUNT(*) FROM ${rows}) = 0`;

const lacking = (things: (keyof typeof LACKS)[], readsAll: boolean): Sql =>
  allOf([
    // The COALESCE keeps the database off the status index, which nearly every batch matches.
    sql`COALESCE(batch.approval_status, '') = 'approved'`,
    joinSql(
      things.map((thing) => hasNone(LACKS[thing], readsAll)),
      ' OR ',
    ),
    readsAll ? sql`${WAS_ONLY_SHIPPED} OR ${IS_STILL_OUT}` : IS_STILL_OUT,
  ]);

interface Listed {
  id: number;
  order_id: number;
}

/**
 * The first batches of a sort, from an index. A due date belongs to the order, so whole days are
 * taken, or a batch with the last day's date could be missed.
 */
function firstOf(reader: Reader, table: BatchTable, [field, direction]: Sort, window: Window) {
  const [way, reach] = [verbatim(direction), reachOf(window)];
  const batches = sql`${thenJoin(reader)} ${verbatim(table)} batch`;
  if (field === 'created_at') {
    return sql`(SELECT id AS near_id FROM ${verbatim(table)}
      ORDER BY created_at ${way}, id ${way} LIMIT ${reach}) near ${batches} ON batch.id = near_id`;
  }
  if (field !== 'due_date') return undefined;
  const lastDay = sql`SELECT due_date FROM orders WHERE due_date IS NOT NULL
    ORDER BY due_date ${way} LIMIT 1 OFFSET ${reach}`;
  return sql`(SELECT id AS near_id FROM orders
    WHERE due_date ${verbatim(direction === 'ASC' ? '<=' : '>=')} (${lastDay})) near
    ${batches} ON batch.order_id = near_id`;
}

/** Up to this many matches are sorted sooner than they are sought. */
const FEW = 1000;

export async function findBatches(
  reader: Reader,
  table: BatchTable,
  { filter = {}, among, sort, trucks = [] }: BatchSelection & { sort: Sort },
  window: Window,
): Promise<PagedRows<Listed>> {
  const { id, q, order_id, approval_status, user_id } = filter;
  const most = filter.total && totalCap(window) + 1;
  // Few batches have any other status, so then its index is better than a person's.
  const isRareStatus = approval_status?.length && !approval_status.includes('approved');
  const hasWord = (word: string) => batchHasWord(LISTED_BATCH, word);
  /** `isFound` says that something else finds the batches, so no index of these should be used. */
  const where = (isFound: boolean) => {
    const column = (name: string) =>
      verbatim(`batch.${name}${isFound || isRareStatus ? ' + 0' : ''}`);
    return allOf([
      sql`order_id NOT IN (${DELETED_IDS})`,
      id && sql`batch.id IN (${id})`,
      among && sql`batch.id IN (${among})`,
      order_id !== undefined && sql`batch.order_id = ${order_id}`,
      user_id !== undefined && sql`${column('user_id')} = ${user_id}`,
      filter.owner_id !== undefined && sql`${column('owner_id')} = ${filter.owner_id}`,
      approval_status?.length
        ? sql`${verbatim(isFound ? "COALESCE(batch.approval_status, '')" : 'batch.approval_status')}
            IN (${approval_status})`
        : undefined,
      filter.lacks?.length ? lacking(filter.lacks, !most && !isFound) : undefined,
      !!q && !isFound && sql`order_id IN (${ordersOfTexts(textsWithWords(reader, q))})`,
      !!q && everyWord(q, hasWord),
    ]);
  };
  const source = sql`${verbatim(table)} batch WHERE ${where(false)}`;
  const sorted = (from: Sql) =>
    sql`SELECT batch.id, order_id FROM ${from} ORDER BY ${ordering(sort)}`;
  const pageFrom = (from: Sql) => query<Listed>(reader, sql`${sorted(from)} ${limitTo(window)}`);
  if (trucks.length > 0) {
    return pageOf(keepTogether(await query<Listed>(reader, sorted(source)), trucks), window);
  }
  const total = await countRows(reader, source, most);
  const first = total > FEW && firstOf(reader, table, sort, window);
  const sought = first ? await pageFrom(sql`${first} WHERE ${where(true)}`) : [];
  return { rows: sought.length === window.limit ? sought : await pageFrom(source), total };
}
