import type { EntityManager } from 'typeorm';
import { query, sql } from '@api/platform/database/rows';

export type CountsOf = (robotId: number) => { waiting: number; dropped: number };

export async function messageCounts(manager: EntityManager): Promise<CountsOf> {
  const rows = await query<{ robot_id: number; waiting: number; dropped: number }>(
    manager,
    sql`SELECT id AS robot_id,
        (SELECT COUNT(*) FROM robot_messages WHERE robot_id = robots.id) AS waiting,
        (SELECT COUNT(*) FROM dropped_robot_messages WHERE robot_id = robots.id) AS dropped
        FROM robots`,
  );
  const counts = new Map(rows.map(({ robot_id, ...count }) => [robot_id, count]));
  return (robotId) => counts.get(robotId) ?? { waiting: 0, dropped: 0 };
}
