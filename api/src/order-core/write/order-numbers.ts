import type { EntityManager } from 'typeorm';
import { query, queryNumber, sql } from '../../platform/database/rows';

const lastNumberOf = (day: string) =>
  sql`SELECT last_number FROM order_counters WHERE day = ${day}`;

/** A new order has no row to lock yet, so creators take turns on the day's counter. */
export async function lockDay(transaction: EntityManager, day: string): Promise<void> {
  const ifPresent =
    transaction.dataSource.options.type === 'mysql'
      ? sql`ON DUPLICATE KEY UPDATE day = day`
      : sql`ON CONFLICT DO NOTHING`;
  await query(
    transaction,
    sql`INSERT INTO order_counters (day, last_number) VALUES (${day}, 0) ${ifPresent}`,
  );
}

export const orderNumber = (day: string, number: number): string =>
  `FD${day.replaceAll('-', '')}-${String(number).padStart(3, '0')}`;

/** Call with the day locked. */
export async function takeOrderNumber(transaction: EntityManager, day: string): Promise<string> {
  await query(
    transaction,
    sql`UPDATE order_counters SET last_number = last_number + 1 WHERE day = ${day}`,
  );
  return orderNumber(day, await queryNumber(transaction, lastNumberOf(day)));
}
