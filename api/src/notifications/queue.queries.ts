import type { EntityManager } from 'typeorm';
import { RobotMessageRow } from '../order-core/entities';
import { HOUR, later } from '../platform/clock';
import { query, selectRows, sql } from '../platform/database/rows';

/** The first message of each robot, if its time has come or was set by a clock far ahead. */
export const dueMessages = (manager: EntityManager, now: Date) =>
  selectRows(
    manager,
    RobotMessageRow,
    sql`WHERE id IN (SELECT MIN(id) FROM robot_messages GROUP BY robot_id)
        AND (retry_at IS NULL OR retry_at <= ${now} OR retry_at > ${later(now, HOUR)})`,
  );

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
