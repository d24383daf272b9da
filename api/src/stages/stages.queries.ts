import type { EntityManager } from 'typeorm';
import type { NamedStage } from '@contract';
import { StageRow } from '@api/order-core/entities';
import { atStage } from '@api/order-core/read/order-filters';
import { query, selectByIds, sql } from '@api/platform/database/rows';

/** Reads a stage under its lock, so that an order cannot copy a name that is being replaced. */
export async function lockStage(transaction: EntityManager, id: number) {
  await query(transaction, sql`UPDATE stages SET version = version WHERE id = ${id}`);
  return (await selectByIds(transaction, StageRow, 'id', [id])).at(0);
}

/** Call with the stage locked. */
export async function renameOnOrders(transaction: EntityManager, { id, name }: NamedStage) {
  await query(
    transaction,
    sql`UPDATE orders SET progress = JSON_SET(progress, '$.stage.name', ${name}),
          revision = revision + 1
        WHERE ${atStage(id)}`,
  );
}
