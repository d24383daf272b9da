import type { EntityManager } from 'typeorm';
import { WORKFLOW } from '@contract';
import { OrderRow, OutboundBatchRow } from '@api/order-core/entities';
import {
  DELETED_IDS,
  FINAL_STATUSES,
  HAS_LOOSE_ENDS,
  NOT_FINAL,
  UNFINISHED,
  VISIBLE,
} from '@api/order-core/read/order-filters';
import { isMysql, query, queryNumber, selectRows, sql } from '@api/platform/database/rows';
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

/** Counts the same orders. Most of them are finished, so it subtracts the few that are final. */
export const countOwnedOrders = (reader: Reader, ownerId: number) =>
  queryNumber(
    reader,
    sql`SELECT (SELECT COUNT(*) FROM orders WHERE owner_id = ${ownerId} AND ${VISIBLE}) -
          (SELECT COUNT(*) FROM orders
            WHERE status IN (${FINAL_STATUSES}) AND owner_id + 0 = ${ownerId} AND ${VISIBLE})`,
  );

/** Selects a person's unsettled batches on anybody's orders, since any clerk may ask to ship. */
export const ownedBatches = (reader: Reader, ownerId: number) =>
  selectRows(
    reader,
    OutboundBatchRow,
    // The `+ 0` keeps the database off the owner's index, which holds their whole history.
    sql`WHERE owner_id + 0 = ${ownerId} AND ${UNSETTLED} AND order_id NOT IN (${DELETED_IDS}) ORDER BY id`,
  );

/** An order with an open mention is unfinished or has a loose end, and both conditions are indexed. */
export const ordersWithMentions = (reader: Reader) =>
  selectRows(
    reader,
    OrderRow,
    // MySQL starts from a union only if it is a table of its own.
    sql`WHERE open_mentions IS NOT NULL AND id IN (SELECT id FROM (
          SELECT id FROM orders WHERE ${UNFINISHED}
          UNION ALL SELECT id FROM orders WHERE ${HAS_LOOSE_ENDS}) in_hand)`,
  );

type Owned = Pick<OrderRow, 'id' | 'status' | 'owner_id' | 'revision'>;

/** Locks these orders, and reads those that are not deleted. SQLite has one writer, and needs no locks. */
export async function lockForHandOver(transaction: EntityManager, ids: number[]) {
  const rows = await query<Owned & { deleted: number; mentions: string | null }>(
    transaction,
    sql`SELECT id, status, owner_id, revision, deleted, open_mentions AS mentions
        FROM orders WHERE id IN (${ids}) ${isMysql(transaction) ? sql`FOR UPDATE` : sql``}`,
  );
  return rows
    .filter(({ deleted }) => !deleted)
    .map((row) => ({
      ...row,
      open_mentions: JSON.parse(row.mentions ?? 'null') as OrderRow['open_mentions'],
    }));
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
