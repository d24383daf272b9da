import { QUEUES } from '../../../contract';
import type { OrderStatus, QueueName } from '../../../contract';
import { allOf, sql } from '../../platform/database/rows';
import type { Sql } from '../../platform/database/rows';

// Queues as SQL. Each tests `unfinished` where it can, so that it reads a few hundred rows by index
// however many years of history there are.

/** Not deleted. The `+ 0` stops the database using that index, which nearly every order matches. */
export const VISIBLE = sql`orders.deleted + 0 = 0`;
export const DELETED_IDS = sql`SELECT id FROM orders WHERE deleted = 1`;
export const UNFINISHED = sql`orders.unfinished = 1`;

const FINISHABLE = QUEUES.finished.statuses;

export const hasStatus = (statuses: readonly OrderStatus[]): Sql =>
  allOf([
    sql`orders.status IN (${statuses})`,
    !statuses.some((status) => FINISHABLE.includes(status)) && UNFINISHED,
  ]);

export function inQueue(name: QueueName): Sql {
  const { statuses, finished, inboundCompleted } = QUEUES[name];
  return allOf([
    hasStatus(statuses),
    finished !== undefined && (finished ? sql`orders.unfinished = 0` : UNFINISHED),
    inboundCompleted === false && sql`orders.inbound_completed_at IS NULL`,
  ]);
}
