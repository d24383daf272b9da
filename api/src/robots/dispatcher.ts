import { setTimeout as pause } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Background } from '@api/platform/background/background';
import { Clock } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import { Log } from '@api/platform/log';
import { dueMessages } from './queue.queries';
import { Sender } from './sender';

const LOOK_EVERY_MS = 1000;

/** Watches the outbox, and serves the robots side by side so that a dead one delays no other. */
@Injectable()
export class Dispatcher {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly sender: Sender,
    private readonly log: Log,
    background: Background,
  ) {
    background.repeat('robots', LOOK_EVERY_MS, (stopping) => this.sendDue(stopping));
  }

  /**
   * Sends every message that is due, and ends when no call is under way. While it waits, it serves
   * the other robots.
   */
  async sendDue(stopping = new AbortController().signal): Promise<void> {
    const calls = new Map<number, Promise<unknown>>();
    const allEnded = () => Promise.all(calls.values());
    try {
      do {
        for (const message of await dueMessages(this.database.read, this.clock.now())) {
          const robot = message.robot_id;
          if (calls.has(robot)) continue;
          const call = this.sender
            .sendQueued(message, stopping)
            .catch((err: unknown) => this.log.error({ err, robot }, 'sending to a robot failed'))
            .finally(() => calls.delete(robot));
          calls.set(robot, call);
        }
        if (calls.size === 0) return;
        await Promise.race([allEnded(), pause(LOOK_EVERY_MS, undefined, { ref: false })]);
      } while (calls.size > 0 && !stopping.aborted);
    } finally {
      await allEnded();
    }
  }
}
