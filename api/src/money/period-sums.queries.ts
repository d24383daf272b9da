import type { Period } from '@api/platform/calendar';
import { query, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

type Days = Pick<Period, 'from' | 'to'>;
type Sums = { ordered: number; paid: number };

/** An imported order's amount is left out, since it was won before the month in which it is entered. */
const orderedIn = ({ from, to }: Days) => sql`
    SUM(CASE WHEN legacy_number = '' THEN ordered ELSE 0 END) AS ordered
  FROM money_entries LEFT JOIN orders ON orders.id = order_id
  WHERE day >= ${from} AND day <= ${to}`;

/**
 * In fen, for each month (`2026-03`) of the period that has any: the amounts entered, less cuts and
 * cancellations, and all that was received, less refunds and voids. Show it only to those with
 * `money.view`.
 */
export const moneyByMonth = (reader: Reader, days: Days) =>
  query<Sums & { month: string }>(
    reader,
    sql`SELECT SUBSTR(day, 1, 7) AS month, SUM(paid) AS paid, ${orderedIn(days)}
        GROUP BY 1 ORDER BY 1`,
  );

/**
 * The same sums for each order. The row without an id has the customers' receipts, and `shares` is
 * what each order got of those when they were recorded.
 */
export const moneyByOrder = (reader: Reader, days: Days) =>
  query<Sums & { id: number | null; shares: number }>(
    reader,
    sql`SELECT orders.id, SUM(paid) AS paid,
          SUM(CASE WHEN receipt_id IS NULL THEN 0 ELSE allocated END) AS shares, ${orderedIn(days)}
        GROUP BY 1 ORDER BY 1`,
  );
