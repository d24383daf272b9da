import type { Period } from '../../platform/calendar';
import { query, sql } from '../../platform/database/rows';
import type { Reader } from '../../platform/database/rows';

/**
 * In fen, for each month (`2026-03`) of the period that has any: the amounts entered, less cuts and
 * cancellations, and the payments, less refunds and voids. Show it only to those with `money.view`.
 */
export const moneyByMonth = (reader: Reader, { from, to }: Pick<Period, 'from' | 'to'>) =>
  query<{ month: string; ordered: number; paid: number }>(
    reader,
    sql`SELECT SUBSTR(day, 1, 7) AS month, SUM(ordered) AS ordered, SUM(paid) AS paid
        FROM money_entries WHERE day >= ${from} AND day <= ${to} GROUP BY 1 ORDER BY 1`,
  );
