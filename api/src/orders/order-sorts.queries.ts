import { LIMITS } from '@contract';
import { OrderRow } from '@api/order-core/entities';
import { byId } from '@api/order-core/read/load-orders';
import { DELETED_IDS } from '@api/order-core/read/order-filters';
import { referenced } from '@api/order-core/read/order-record';
import { reachOf, thenJoin } from '@api/platform/database/long-lists';
import { joinSql, query, selectRows, sql, verbatim } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import { limitTo } from '@api/platform/paged-lists';
import type { Sort, Window } from '@api/platform/paged-lists';

export const NEWEST_FIRST: Sort = ['created_at', 'DESC'];
export const OLDEST_FIRST: Sort = ['created_at', 'ASC'];
export const UNFINISHED_FIRST: Sort = ['unfinished', 'DESC'];

export interface ListedOrder {
  id: number;
  revision: number;
}

/** The whole rows of a page, in its order. */
export async function rowsOfListed(reader: Reader, page: ListedOrder[]): Promise<OrderRow[]> {
  const ids = page.map(({ id }) => id);
  const rows = byId(await selectRows(reader, OrderRow, sql`WHERE id IN (${ids})`));
  return ids.map((id) => referenced(rows, id));
}

interface SortKey {
  /** What is compared, before the id. An index holds exactly this, unless `isIndexed` is false. */
  values: string[];
  /** The values are columns of `search_texts`. */
  isPinyin?: true;
  /** Orders with no value come last, whichever way the others run. */
  mayBeBlank?: true;
  isIndexed?: false;
}

const SORT_KEYS: Record<string, SortKey | undefined> = {
  project_name: { values: ['project_key'], isPinyin: true },
  ordered_by: { values: ['orderer_key'], isPinyin: true },
  due_date: { values: ['due_date'], mayBeBlank: true },
  // The figure that screens show: the doors if the order has a schedule, and otherwise the parts.
  total_quantity: { values: ['COALESCE(door_count, total_quantity)'] },
  unfinished: { values: ['unfinished', 'created_at'] },
  status: { values: ['status'], isIndexed: false },
  // The time in the JSON is reshaped to compare with a stored one. An import has no start.
  reported_at: {
    values: [
      `COALESCE(REPLACE(progress ->> '$.created_at', 'T', ' '), production_started_at, created_at)`,
    ],
    isIndexed: false,
  },
};

const BY_AGE = ['created_key', 'order_id'];

/** The field must come from a fixed list. */
const keyOf = ([field]: Sort): SortKey => SORT_KEYS[field] ?? { values: [field] };

const running = ([, direction]: Sort, values: string[]): Sql =>
  verbatim(values.map((value) => `${value} ${direction}`).join());

function ordering(sort: Sort): Sql {
  const { values, isPinyin, mayBeBlank } = keyOf(sort);
  const ofOrder = (value: string) =>
    isPinyin ? `(SELECT ${value} FROM search_texts WHERE order_id = orders.id)` : value;
  const blanksLast = mayBeBlank ? [verbatim(`${values.join()} IS NULL`)] : [];
  return joinSql([...blanksLast, running(sort, [...values.map(ofOrder), 'orders.id'])], ', ');
}

/** With `withTotal` it reads every match, and each row tells how many there are. */
export const sortMatches = (
  reader: Reader,
  where: Sql,
  sort: Sort,
  window: Window,
  { withTotal = false } = {},
) =>
  query<ListedOrder & { total?: number }>(
    reader,
    sql`SELECT id, revision ${verbatim(withTotal ? ', COUNT(*) OVER () AS total' : '')}
        FROM orders WHERE ${where} ORDER BY ${ordering(sort)} ${limitTo(window)}`,
  );

/**
 * Counts a search's hits and sorts them by age, reading no order but the page's. The LIMIT makes both
 * databases find the hits only once, and they sort soonest when they come nearly in order.
 */
export const sortHitsByAge = (reader: Reader, texts: Sql, sort: Sort, window: Window) =>
  query<ListedOrder & { total: number }>(
    reader,
    sql`WITH hit AS (
          SELECT order_id, created_key FROM search_texts
          WHERE ${texts} AND order_id NOT IN (${DELETED_IDS})
          ORDER BY ${running(sort, ['order_id'])} LIMIT ${LIMITS.id})
        SELECT id, revision, (SELECT COUNT(*) FROM hit) AS total
        FROM (SELECT * FROM hit ORDER BY ${running(sort, BY_AGE)} ${limitTo(window)}) page
          ${thenJoin(reader)} orders ON orders.id = page.order_id
        ORDER BY ${running(sort, BY_AGE)}`,
  );

/**
 * Seeks the page among the first orders of the sort's index, which is quick if many of them pass.
 * Gives nothing unless they fill it.
 */
export async function seekAlongSort(
  reader: Reader,
  where: Sql,
  sort: Sort,
  window: Window,
): Promise<ListedOrder[] | undefined> {
  const { values, isPinyin, mayBeBlank, isIndexed = true } = keyOf(sort);
  if (!isIndexed) return undefined;
  const [table, id] = isPinyin ? ['search_texts', 'order_id'] : ['orders', 'id'];
  const columns = [...values, id];
  const names = [...values.map((_, index) => `near_${index}`), 'near_id'];
  const near = sql`
    SELECT ${verbatim(columns.map((column, index) => `${column} AS ${names[index]}`).join())}
    FROM ${verbatim(table)} ${verbatim(mayBeBlank ? `WHERE ${values.join()} IS NOT NULL` : '')}
    ORDER BY ${running(sort, columns)} LIMIT ${reachOf(window)}`;
  const page = await query<ListedOrder>(
    reader,
    sql`SELECT id, revision FROM (${near}) near ${thenJoin(reader)} orders ON orders.id = near_id
        WHERE ${where} ORDER BY ${running(sort, names)} ${limitTo(window)}`,
  );
  return page.length === window.limit ? page : undefined;
}
