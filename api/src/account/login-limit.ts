import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThanOrEqual, MoreThan } from 'typeorm';
import { Clock, MINUTE, later } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import type { ReadRepository } from '@api/platform/database/repositories';
import { digestOf } from '@api/platform/digest';
import { KeyedQueue } from '@api/platform/keyed-queue';
import { Refusal } from '@api/platform/refusal';
import { usernameKey } from '@api/users/members';
import { LoginFailureRow } from './entities';

const MAX_FAILURES = 10;
const WINDOW_MINUTES = 15;

interface Guess {
  username: string;
  passwordHash: string | undefined;
  address: string;
}

@Injectable()
export class LoginLimit {
  /** Guesses sent together are checked one by one. Otherwise all would pass before any counted. */
  private readonly queue = new KeyedQueue();

  constructor(
    @InjectRepository(LoginFailureRow) private readonly failures: ReadRepository<LoginFailureRow>,

    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /**
   * Runs a password check unless there were too many failures. A check that returns undefined has
   * failed. Failures are counted against the stored password, so resetting it lifts the limit.
   */
  attempt<T>({ username, passwordHash = '', address }: Guess, check: () => Promise<T | undefined>) {
    const source = digestOf(usernameKey(username) + address + passwordHash);
    return this.queue.run(source, async () => {
      const since = later(this.clock.now(), -WINDOW_MINUTES * MINUTE);
      const failures = await this.failures.countBy({ source, failed_at: MoreThan(since) });
      if (failures >= MAX_FAILURES) {
        throw new Refusal('too_many_attempts', `登录失败次数过多，请 ${WINDOW_MINUTES} 分钟后再试`);
      }
      const result = await check();
      if (!result) await this.countFailure(source, since);
      else if (failures > 0) {
        await this.database.write((transaction) => transaction.delete(LoginFailureRow, { source }));
      }
      return result;
    });
  }

  private countFailure(source: string, forgetUpTo: Date) {
    return this.database.write(async (transaction) => {
      await transaction.delete(LoginFailureRow, { failed_at: LessThanOrEqual(forgetUpTo) });
      await transaction.insert(LoginFailureRow, { source, failed_at: this.clock.now() });
    });
  }
}
