import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { readCompany } from '@api/company/read-company';
import { RobotMessageRow, RobotRow } from '@api/order-core/entities';
import { Clock, later } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import { updateRow } from '@api/platform/database/rows';
import { Log } from '@api/platform/log';
import { Refusal } from '@api/platform/refusal';
import { Settings } from '@api/platform/settings';
import { deliver } from './deliver';
import { DIALECTS } from './dialects';
import { messageText, testText } from './message-text';
import { claim, dropAll, dropStale, isFree, isStale, retryAtOnce, retryOrDrop } from './queue';

/** Claims a robot, sends it one message and records the result. No transaction spans the call. */
@Injectable()
export class Sender {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  async linkOriginOf(robot: RobotRow): Promise<string> {
    return (await readCompany(this.database.read, this.settings)).public_url ?? robot.site_origin;
  }

  async sendQueued(message: RobotMessageRow, stopping: AbortSignal): Promise<void> {
    const { id, robot_id, failures } = message;
    const robot = await this.database.read.findOneBy(RobotRow, { id: robot_id });
    if (!robot?.is_active) {
      // These messages were queued by a command that ran while the robot was being switched off or
      // deleted.
      await this.database.write((transaction) => dropAll(transaction, robot_id));
      return;
    }
    if (!(await this.take(robot))) return;
    // Another process may have dealt with it between our reading it and our claim.
    if (!(await this.database.read.existsBy(RobotMessageRow, { id, failures }))) {
      return this.release(robot);
    }
    if (isStale(message, this.clock.now())) {
      return this.release(robot, async (transaction, now) => {
        return `${await dropStale(transaction, robot_id, now)} 条消息超过 24 小时仍未送达，已放弃`;
      });
    }

    const time = message.created_at.toLocaleString('zh-CN', {
      timeZone: this.settings.timezone,
      dateStyle: 'short',
      timeStyle: 'short',
    });
    const text = messageText(message.notice, time, await this.linkOriginOf(robot));
    const key = `doorflow-${id}-${message.created_at.getTime()}`;
    const failure = await this.post(robot, text, stopping, key);
    if (failure && stopping.aborted) return this.release(robot);
    await this.release(robot, async (transaction, now) => {
      if (!failure) return transaction.delete(RobotMessageRow, id).then(() => '');
      const willRetry = await retryOrDrop(transaction, message, failure, now);
      return `${failure.reason}。${willRetry ? '稍后自动重试' : '该消息已放弃'}`;
    });
  }

  /** Goes ahead of the queue, but counts towards the robot's rate like any other message. */
  async sendTest(robot: RobotRow): Promise<void> {
    if (!(await this.take(robot))) {
      throw new Refusal('too_many_attempts', '该机器人正在发送或刚发过消息，请过几秒再试');
    }
    const failure = await this.post(robot, testText(robot.name, await this.linkOriginOf(robot)));
    await this.release(robot, async (transaction) => {
      if (!failure) await retryAtOnce(transaction, robot.id);
      return failure?.reason ?? '';
    });
  }

  private async take(robot: RobotRow): Promise<boolean> {
    if (!isFree(robot, this.clock.now())) return false;
    return this.database.write((transaction) => claim(transaction, robot, this.clock.now()));
  }

  private post(robot: RobotRow, text: string, stopping?: AbortSignal, key?: string) {
    const operatorOrigin = this.settings.robotOrigin;
    return deliver(robot, text, { now: this.clock.now(), operatorOrigin, stopping, key });
  }

  /**
   * Frees the robot. `settle` returns what went wrong, or an empty string. Without it, the last
   * result stays.
   */
  private async release(
    { id, vendor }: RobotRow,
    settle?: (transaction: EntityManager, now: Date) => Promise<string>,
  ): Promise<void> {
    const failure = await this.database.write(async (transaction) => {
      const now = this.clock.now();
      await updateRow(transaction, RobotRow, id, { free_at: later(now, DIALECTS[vendor].gapMs) });
      if (!settle) return '';
      const last_failure = await settle(transaction, now);
      await updateRow(transaction, RobotRow, id, { last_tried_at: now, last_failure });
      return last_failure;
    });
    if (failure) this.log.warn({ robot: id, failure }, 'robot message not delivered');
  }
}
