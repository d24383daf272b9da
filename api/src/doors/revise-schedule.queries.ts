import type { EntityManager } from 'typeorm';
import { joinSql, query, sql } from '@api/platform/database/rows';

const LINES_PER_STATEMENT = 250;

export const markRemoved = (transaction: EntityManager, ids: number[]) =>
  query(transaction, sql`UPDATE door_lines SET removed = 1 WHERE id IN (${ids})`);

/** Adding one line at the top moves all the others, so each statement updates many lines. */
export async function setPositions(
  transaction: EntityManager,
  lines: { id: number; position: number }[],
): Promise<void> {
  for (let start = 0; start < lines.length; start += LINES_PER_STATEMENT) {
    const some = lines.slice(start, start + LINES_PER_STATEMENT);
    const cases = some.map(({ id, position }) => sql`WHEN ${id} THEN ${position}`);
    await query(
      transaction,
      sql`UPDATE door_lines SET position = CASE id ${joinSql(cases, ' ')} END
          WHERE id IN (${some.map(({ id }) => id)})`,
    );
  }
}
