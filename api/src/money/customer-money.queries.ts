import type { EntityManager } from 'typeorm';
import { query, sql } from '@api/platform/database/rows';

/** Locks the orders in the order of their ids, and moves their revisions. */
export async function touchOrdersById(transaction: EntityManager, ids: number[]): Promise<void> {
  await query(transaction, sql`UPDATE orders SET revision = revision + 1 WHERE id IN (${ids})`);
}
