import type { Period } from '@api/platform/calendar';
import { query, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

type Days = Pick<Period, 'from' | 'to'>;
type Sums = { ordered: number; paid: number };

/** An imported order's amount is left out, since it was won before the month in which it is entered. */
const sumsOf = ({ from, to }: Days) => sql`SUM(paid) AS paid,
    SUM(CASE WHEN legacy_number = '' THEN ordered ELSE 0 END) AS ordered
  FROM money_entries CROSS JOIN orders ON orders.id = order_id
  WHERE day >= ${from} AND day <= ${to}`;

/**
 * In fen, for each month (`2026-03`) of the period that has any: the amounts entered, less cuts and
 * cancellations, and the payments, less refunds and voids. Show it only to those with `money.view`.
 */
export const moneyByMonth = (reader: Reader, days: Days) =>
  query<Sums & { month: string }>(
    reader,
    sql`SELECT SUBSTR(day, 1, 7) AS month, ${sumsOf(days)} GROUP BY 1 ORDER BY 1`,
  );

/** The same sums for each order. */
export const moneyByOrder = (reader: Reader, days: Days) =>
  query<Sums & { id: number }>(
    reader,
    sql`SELECT orders.id, ${sumsOf(days)} GROUP BY 1 ORDER BY 1`,
  );
