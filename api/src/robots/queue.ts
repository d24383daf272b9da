import { LessThanOrEqual } from 'typeorm';
import type { EntityManager } from 'typeorm';
import { DroppedMessageRow, RobotMessageRow, RobotRow } from '@api/order-core/entities';
import { DAY, HOUR, MINUTE, later } from '@api/platform/clock';
import { insertRow, updateRow } from '@api/platform/database/rows';
import type { Failure } from './deliver';

// Each robot's messages wait in line, and only the first is ever tried, so they arrive in order.

/** How long a robot stays with a process that died while sending. */
const CLAIM_MS = MINUTE;
const FIRST_RETRY_MS = 10_000;
const LONGEST_RETRY_MS = 15 * MINUTE;

/** A time far ahead was left by a clock that has since been put right. */
export const isFree = ({ free_at }: RobotRow, now: Date): boolean =>
  free_at <= now || free_at > later(now, HOUR);

/** Claims a robot. If several processes saw it free, only one succeeds. */
export async function claim(transaction: EntityManager, { id, free_at }: RobotRow, now: Date) {
  const claimed = { free_at: later(now, CLAIM_MS) };
  return (await transaction.update(RobotRow, { id, free_at }, claimed)).affected === 1;
}

async function giveUp(transaction: EntityManager, message: RobotMessageRow, reason: string) {
  const { id, robot_id, notice, created_at } = message;
  // The message is gone already if the robot was switched off or deleted during the call.
  if (!(await transaction.delete(RobotMessageRow, id)).affected) return;
  const order = 'order' in notice ? notice.order : { id: 0, number: notice.customer.name };
  await insertRow(transaction, DroppedMessageRow, {
    robot_id,
    event: notice.event,
    order_id: order.id,
    order_number: order.number,
    created_at,
    reason,
  });
}

/** Gives whether the message will be tried again. */
export async function retryOrDrop(
  transaction: EntityManager,
  message: RobotMessageRow,
  { reason, tries = Infinity, leastWaitMs = 0 }: Failure,
  now: Date,
): Promise<boolean> {
  const failures = message.failures + 1;
  if (failures >= tries) {
    await giveUp(transaction, message, reason);
    return false;
  }
  const backOff = Math.min(FIRST_RETRY_MS * 2 ** message.failures, LONGEST_RETRY_MS);
  const retry_at = later(now, Math.max(backOff, leastWaitMs));
  await updateRow(transaction, RobotMessageRow, message.id, { failures, retry_at });
  return true;
}

export const isStale = ({ created_at }: RobotMessageRow, now: Date): boolean =>
  created_at <= later(now, -DAY);

/** Drops a robot's messages that are too old, and returns how many. */
export async function dropStale(transaction: EntityManager, robot_id: number, now: Date) {
  const stale = await transaction.find(RobotMessageRow, {
    where: { robot_id, created_at: LessThanOrEqual(later(now, -DAY)) },
    order: { id: 'ASC' },
  });
  for (const message of stale) await giveUp(transaction, message, '超过 24 小时仍未送达');
  return stale.length;
}

export const dropAll = (transaction: EntityManager, robot_id: number) =>
  transaction.delete(RobotMessageRow, { robot_id });

/** Ends the wait of a robot's messages, after the robot has been mended. */
export const retryAtOnce = (transaction: EntityManager, robot_id: number) =>
  transaction.update(RobotMessageRow, { robot_id }, { failures: 0, retry_at: null });
