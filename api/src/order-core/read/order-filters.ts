import { QUEUES } from '@contract';
import type { OrderStatus, QueueName } from '@contract';
import { allOf, sql } from '@api/platform/database/rows';
import type { Sql } from '@api/platform/database/rows';

// The queues as SQL conditions. Each tests `unfinished` where it can, so that it reads a few
// hundred rows by index however many years of history there are.

/**
 * The order is not deleted. The `+ 0` keeps the database off the index of `deleted`, which nearly
 * every order matches.
 */
export const VISIBLE = sql`orders.deleted + 0 = 0`;
export const DELETED_IDS = sql`SELECT id FROM orders WHERE deleted = 1`;
export const UNFINISHED = sql`orders.unfinished = 1`;
export const HAS_LOOSE_ENDS = sql`orders.lingering = 1`;
export const CANCELLED = sql`orders.cancelled = 1`;
/** The COALESCE keeps the database off the index of statuses, which holds all history. */
const STATUS = sql`COALESCE(orders.status, '')`;
export const FINAL_STATUSES = sql`'completed', 'cancelled'`;
export const NOT_FINAL = sql`${STATUS} NOT IN (${FINAL_STATUSES})`;
export const HELD = sql`orders.id IN (SELECT id FROM (
  SELECT id FROM orders WHERE hold IS NOT NULL
  UNION ALL SELECT id FROM orders WHERE ${NOT_FINAL}
    AND customer_id IN (SELECT id FROM customers WHERE customers.hold IS NOT NULL)) held)`;

/** Only an unfinished order has progress, so these two read no history. */
export const AT_RISK_NOW = sql`${UNFINISHED} AND orders.progress ->> '$.expected_date' > orders.due_date`;
export const atStage = (id: number): Sql =>
  sql`${UNFINISHED} AND JSON_EXTRACT(orders.progress, '$.stage.id') = ${id}`;

/** For a report's rows, which its period keeps few. The customer's index would hold their whole history. */
export const isOfCustomer = (orderId: Sql, customerId: number): Sql =>
  sql`(SELECT customer_id FROM orders own WHERE own.id = ${orderId}) = ${customerId}`;

const FINISHABLE = QUEUES.finished.statuses;

/** An indexed condition that every order of these statuses meets, if there is one. */
export function indexedAs(statuses: readonly OrderStatus[]): Sql | undefined {
  if (statuses.every((status) => status === 'cancelled')) return CANCELLED;
  const mayBeOver = statuses.some(
    (status) => status === 'cancelled' || FINISHABLE.includes(status),
  );
  return mayBeOver ? undefined : UNFINISHED;
}

export const hasStatus = (statuses: readonly OrderStatus[]): Sql =>
  allOf([sql`${STATUS} IN (${statuses})`, indexedAs(statuses)]);

export function inQueue(name: QueueName): Sql {
  const { statuses, finished, inboundCompleted } = QUEUES[name];
  return allOf([
    hasStatus(statuses),
    finished !== undefined && (finished ? sql`orders.unfinished = 0` : UNFINISHED),
    inboundCompleted === false && sql`orders.inbound_completed_at IS NULL`,
  ]);
}
