import type { EntityManager } from 'typeorm';
import { RobotMessageRow } from '@api/order-core/entities';
import { HOUR, later } from '@api/platform/clock';
import { selectRows, sql } from '@api/platform/database/rows';

/** The first message of each robot, if its time has come or was set by a clock far ahead. */
export const dueMessages = (manager: EntityManager, now: Date) =>
  selectRows(
    manager,
    RobotMessageRow,
    sql`WHERE id IN (SELECT MIN(id) FROM robot_messages GROUP BY robot_id)
        AND (retry_at IS NULL OR retry_at <= ${now} OR retry_at > ${later(now, HOUR)})`,
  );
