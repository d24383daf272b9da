import type { EntityManager } from 'typeorm';
import { WORKFLOW } from '@contract';
import { OrderRow, OutboundBatchRow } from '@api/order-core/entities';
import {
  DELETED_IDS,
  HAS_LOOSE_ENDS,
  NOT_FINAL,
  UNFINISHED,
  VISIBLE,
} from '@api/order-core/read/order-filters';
import { query, selectRows, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

/** A batch is handed over as long as its owner could still withdraw it. */
const UNSETTLED = sql`approval_status IN (${WORKFLOW.withdrawOutbound.batchFrom})`;

export const idsOfOwnedOrders = async (reader: Reader, ownerId: number) =>
  (
    await query<{ id: number }>(
      reader,
      sql`SELECT id FROM orders WHERE owner_id = ${ownerId} AND ${NOT_FINAL} AND ${VISIBLE}`,
    )
  ).map(({ id }) => id);

/** Selects a person's unsettled batches on anybody's orders, since any clerk may ask to ship. */
export const ownedBatches = (reader: Reader, ownerId: number) =>
  selectRows(
    reader,
    OutboundBatchRow,
    sql`WHERE owner_id = ${ownerId} AND ${UNSETTLED} AND order_id NOT IN (${DELETED_IDS}) ORDER BY id`,
  );

/** An order with an open mention is unfinished or has a loose end, and both conditions are indexed. */
export const ordersWithMentions = (reader: Reader) =>
  selectRows(
    reader,
    OrderRow,
    sql`WHERE open_mentions IS NOT NULL AND id IN (SELECT id FROM orders WHERE ${UNFINISHED}
          UNION ALL SELECT id FROM orders WHERE ${HAS_LOOSE_ENDS})`,
  );

/** Locks these orders, and then reads those of them that are not deleted. */
export async function lockForHandOver(transaction: EntityManager, ids: number[]) {
  await query(transaction, sql`UPDATE orders SET version = version WHERE id IN (${ids})`);
  return selectRows(transaction, OrderRow, sql`WHERE id IN (${ids}) AND ${VISIBLE}`);
}

export async function moveBatches(
  transaction: EntityManager,
  orderIds: number[],
  fromId: number,
  toId: number,
) {
  await query(
    transaction,
    sql`UPDATE outbound_batches SET owner_id = ${toId}
        WHERE order_id IN (${orderIds}) AND owner_id = ${fromId} AND ${UNSETTLED}`,
  );
}

/**
 * Gives the former owner's orders to the successor. An order where only a batch moves keeps its
 * owner, but its version moves too.
 */
export async function moveOrders(
  transaction: EntityManager,
  ids: number[],
  fromId: number,
  toId: number,
  now: Date,
) {
  await query(
    transaction,
    sql`UPDATE orders SET owner_id = CASE owner_id WHEN ${fromId} THEN ${toId} ELSE owner_id END,
          version = version + 1, revision = revision + 1, updated_at = ${now}
        WHERE id IN (${ids})`,
  );
}
