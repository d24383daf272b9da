import type { Period } from '@api/platform/calendar';
import { joinSql, sql } from '@api/platform/database/rows';

// When reports count a row of `stock_movements`, which a statement must call `entry`. A reversal
// says that a receipt was wrong, so it counts as a part of that receipt, in the receipt's period.

export const COUNTED_AT = sql`COALESCE(entry.counted_at, entry.created_at)`;

export const COUNTED_AS = sql`CASE WHEN entry.kind <> 'reversal' THEN entry.kind ELSE (
  SELECT MIN(receipt.kind) FROM stock_movements receipt
  WHERE receipt.order_id = entry.order_id AND receipt.inbound_batch_id = entry.inbound_batch_id
    AND receipt.quantity > 0) END`;

/** Two conditions that each use an index, which one on `COUNTED_AT` could not. */
const halvesOf = ({ start, end }: Period) => [
  sql`entry.created_at >= ${start} AND entry.created_at < ${end} AND entry.kind <> 'reversal'`,
  sql`entry.counted_at >= ${start} AND entry.counted_at < ${end}`,
];

export const countedIn = (period: Period) => sql`((${joinSql(halvesOf(period), ') OR (')}))`;

/** Tells MySQL not to read every row instead. To SQLite it is a comment. */
const BY_INDEX = sql`/*+ INDEX(entry stock_movements_time, stock_movements_counted) */`;

/** The same rows, as a table. For a whole year, MySQL would answer `countedIn` by reading every row. */
export function movementsCountedIn(period: Period) {
  const selects = halvesOf(period).map(
    (half) => sql`SELECT ${BY_INDEX} * FROM stock_movements entry WHERE ${half}`,
  );
  return sql`(${joinSql(selects, ' UNION ALL ')}) entry`;
}
