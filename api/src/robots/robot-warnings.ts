import { LessThanOrEqual, MoreThan } from 'typeorm';
import type { EntityManager } from 'typeorm';
import type { UpkeepWarning } from '@contract';
import { RobotMessageRow, RobotRow } from '@api/order-core/entities';
import { MINUTE, later } from '@api/platform/clock';
import { messageCounts } from './robot-backlog.queries';

/** This is longer than any service blocks a robot that sent too fast. */
const STUCK_AFTER_MS = 15 * MINUTE;

function ofStopped(robots: RobotRow[]): UpkeepWarning[] {
  if (robots.length === 0) return [];
  const message =
    `从备份恢复数据后，群机器人${robots.map(({ name }) => `“${name}”`).join('、')}已自动停用，` +
    '以免试用的订单发到群里。如果这是正式使用的系统，请到“群机器人”重新启用。';
  return [{ kind: 'robots_stopped', message }];
}

async function ofFailing(
  manager: EntityManager,
  robots: RobotRow[],
  now: Date,
): Promise<UpkeepWarning[]> {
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

/**
 * Warnings for the console, since nobody opens the robots' page unless they already suspect
 * something.
 */
export async function robotWarnings(manager: EntityManager, now: Date): Promise<UpkeepWarning[]> {
  const robots = await manager.find(RobotRow, { order: { id: 'ASC' } });
  const active = robots.filter((robot) => robot.is_active);
  const stopped = robots.filter((robot) => robot.stopped_by_restore);
  return [...ofStopped(stopped), ...(await ofFailing(manager, active, now))];
}
