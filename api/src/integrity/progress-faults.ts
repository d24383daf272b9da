import type { EntityManager } from 'typeorm';
import { StageRow } from '@api/order-core/entities';
import { UNFINISHED } from '@api/order-core/read/order-filters';
import { query, sql } from '@api/platform/database/rows';

/** An order's row holds a copy of its stage's name, which must be the stage's name today. */
export async function progressFaults(view: EntityManager): Promise<string[]> {
  const stages = await view.find(StageRow);
  // Progress that is no JSON is left to the check of each order, which reports it.
  const copies = await query<{ order_number: string; id: unknown; name: string | null }>(
    view,
    sql`SELECT order_number, progress ->> '$.stage.id' AS id, progress ->> '$.stage.name' AS name
        FROM orders WHERE ${UNFINISHED} AND JSON_VALID(progress)`,
  );
  return copies
    .filter(
      ({ id, name }) =>
        id !== null && !stages.some((stage) => stage.id === Number(id) && stage.name === name),
    )
    .map(
      ({ order_number, id, name }) =>
        `Order ${order_number} is at "${name}", which is not stage ${Number(id)}.`,
    );
}
