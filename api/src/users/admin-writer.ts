import { Injectable } from '@nestjs/common';
import { Clock } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import type { Origin } from './actor';
import { lockAdminWrites } from './members';
import { writeOnce } from './requester';
import type { KeyedWrite } from './requester';

/**
 * Runs an administrator's write as one transaction that is safe to retry. Such writes run one at a
 * time.
 */
@Injectable()
export class AdminWriter {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  write<T extends { id: number }>(by: Origin, write: KeyedWrite<T>): Promise<T> {
    return this.database.write(async (transaction) => {
      await lockAdminWrites(transaction);
      return writeOnce(transaction, by, this.clock.now(), write);
    });
  }
}
