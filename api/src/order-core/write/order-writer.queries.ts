import type { EntityManager } from 'typeorm';
import { isMysql, query, queryNumber, selectRows, sql } from '@api/platform/database/rows';
import { OrderRow, RobotRow } from '../entities';
import { orderNumber } from './order-numbers';

/** An update that changes nothing still locks the row, on both engines. */
export async function lockOrder(transaction: EntityManager, id: number): Promise<void> {
  await query(transaction, sql`UPDATE orders SET version = version WHERE id = ${id}`);
}

const lastNumberOf = (day: string) =>
  sql`SELECT last_number FROM order_counters WHERE day = ${day}`;

/** A new order has no row to lock yet, so the day's counter is locked instead. */
export async function lockDay(transaction: EntityManager, day: string): Promise<void> {
  const ifPresent = isMysql(transaction)
    ? sql`ON DUPLICATE KEY UPDATE day = day`
    : sql`ON CONFLICT DO NOTHING`;
  await query(
    transaction,
    sql`INSERT INTO order_counters (day, last_number) VALUES (${day}, 0) ${ifPresent}`,
  );
}

/**
 * Takes a lock for a rule that spans orders. Always take it after the order's own lock. It is held
 * until the commit.
 */
export async function lockAcrossOrders(transaction: EntityManager, name: 'labels'): Promise<void> {
  // SQLite has one writer at a time.
  if (!isMysql(transaction)) return;
  await query(
    transaction,
    sql`INSERT INTO locks (name) VALUES (${name}) ON DUPLICATE KEY UPDATE name = name`,
  );
}

/** Call with the day locked. */
export async function takeOrderNumber(transaction: EntityManager, day: string): Promise<string> {
  await query(
    transaction,
    sql`UPDATE order_counters SET last_number = last_number + 1 WHERE day = ${day}`,
  );
  return orderNumber(day, await queryNumber(transaction, lastNumberOf(day)));
}

/** The orders of one import. Its idempotency key names the first, and all have the same time. */
export const createdTogether = (transaction: EntityManager, userId: number, firstId: number) =>
  selectRows(
    transaction,
    OrderRow,
    sql`WHERE created_at = (SELECT created_at FROM orders WHERE id = ${firstId})
        AND user_id = ${userId} AND id >= ${firstId} AND NOT deleted ORDER BY id`,
  );

export const activeRobots = (transaction: EntityManager) =>
  selectRows(transaction, RobotRow, sql`WHERE is_active`);
