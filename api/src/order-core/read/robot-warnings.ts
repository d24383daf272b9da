import { LessThanOrEqual, MoreThan } from 'typeorm';
import type { EntityManager } from 'typeorm';
import type { UpkeepWarning } from '../../../contract';
import { RobotMessageRow, RobotRow } from '../entities';
import { MINUTE, later } from '../../platform/clock';
import { messageCounts } from './robot-backlog.queries';

/** Longer than any service blocks a robot that sent too fast. */
const STUCK_AFTER_MS = 15 * MINUTE;

/** For the console: nobody opens the robots' page unless they already suspect something. */
export async function robotWarnings(manager: EntityManager, now: Date): Promise<UpkeepWarning[]> {
  const robots = await manager.find(RobotRow, { where: { is_active: true }, order: { id: 'ASC' } });
  if (robots.length === 0) return [];
  const countsOf = await messageCounts(manager);
  const stuck = await manager.findBy(RobotMessageRow, {
    failures: MoreThan(0),
    created_at: LessThanOrEqual(later(now, -STUCK_AFTER_MS)),
  });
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
