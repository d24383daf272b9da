import type { EntityManager } from 'typeorm';
import type { UpkeepWarning } from '../../contract';
import { RobotMessageRow, RobotRow } from '../order-core/entities';
import { MINUTE, later } from '../platform/clock';
import { selectRows, sql } from '../platform/database/rows';
import { messageCounts } from './queue';

/** Longer than any service blocks a robot that sent too fast. */
const STUCK_AFTER_MS = 15 * MINUTE;

/** For the console: nobody opens the robots' page unless they already suspect something. */
export async function robotWarnings(manager: EntityManager, now: Date): Promise<UpkeepWarning[]> {
  const robots = await selectRows(manager, RobotRow, sql`WHERE is_active ORDER BY id`);
  if (robots.length === 0) return [];
  const countsOf = await messageCounts(manager);
  const stuck = await selectRows(
    manager,
    RobotMessageRow,
    sql`WHERE failures > 0 AND created_at <= ${later(now, -STUCK_AFTER_MS)}`,
  );
  return robots.flatMap(({ id, name }) => {
    const { waiting, dropped } = countsOf(id);
    const troubles = [
      stuck.some(({ robot_id }) => robot_id === id) && `${waiting} 条消息一直发不出去`,
      dropped > 0 && `${dropped} 条消息没有送达，已放弃`,
    ].filter(Boolean);
    const message = `群机器人“${name}”有 ${troubles.join('，另有 ')}。请到“群机器人”查看原因。`;
    return troubles.length > 0 ? [{ kind: 'robot_failing', message }] : [];
  });
}
