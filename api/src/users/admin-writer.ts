import { Injectable } from '@nestjs/common';
import { Clock } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import type { Origin } from './actor';
import { lockAdminWrites } from './members';
import { writeOnce } from './requester';
import type { KeyedWrite } from './requester';

/** An administrative change: one transaction under the directory's lock, and safe to retry. */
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
