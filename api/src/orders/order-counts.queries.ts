import { keysOf, pageQuery } from '@contract';
import type { OrderFilter, QueueName } from '@contract';
import { CANCELLED, DELETED_IDS, UNFINISHED } from '@api/order-core/read/order-filters';
import { countRows } from '@api/platform/database/long-lists';
import { queryNumber, sql } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';

/**
 * How many orders are not deleted. Order numbers are never reused and rows never removed, so the day
 * counters add up to every order ever made, and are far fewer rows to read than the orders.
 */
export const ALL_VISIBLE = sql`
  (SELECT COALESCE(SUM(last_number - skipped), 0) FROM order_counters) -
  (SELECT COUNT(*) FROM (${DELETED_IDS}) hidden)`;

const NEVER_NARROWS = [
  'search_type',
  'match',
  'view',
  'total',
  'sort',
  'order',
  ...keysOf(pageQuery.shape),
];
const HOLD_ALL_FINISHED: unknown[] = ['finished', 'warehouse-orders'] satisfies QueueName[];

const admitsAllFinished = (filter: OrderFilter): boolean =>
  Object.entries(filter).every(
    ([name, value]) =>
      !value ||
      NEVER_NARROWS.includes(name) ||
      (name === 'queue' && HOLD_ALL_FINISHED.includes(value)),
  );

/**
 * Counts the orders that pass `where`, the SQL of these filters. If every finished order passes, it
 * subtracts the few unfinished ones that fail from the total, and so reads no history. Otherwise it
 * stops at `most`.
 */
export function countMatching(
  reader: Reader,
  filters: OrderFilter[],
  where: Sql,
  most?: number,
): Promise<number> {
  if (!filters.every(admitsAllFinished)) return countRows(reader, sql`orders WHERE ${where}`, most);
  // No queue holds cancelled orders.
  const cancelledLeftOut = filters.some(({ queue }) => queue)
    ? sql`(SELECT COUNT(*) FROM orders WHERE ${CANCELLED})`
    : sql`0`;
  return queryNumber(
    reader,
    sql`SELECT ${ALL_VISIBLE} - ${cancelledLeftOut} -
          (SELECT COUNT(*) FROM orders WHERE ${UNFINISHED} AND NOT (${where}))`,
  );
}

/** Counts, up to `most`, the orders that pass among those with the last `span` ids. */
export const countLatest = (reader: Reader, where: Sql, span: number, most: number) =>
  countRows(
    reader,
    sql`orders WHERE orders.id > (SELECT MAX(id) - ${span} FROM orders) AND ${where}`,
    most,
  );
