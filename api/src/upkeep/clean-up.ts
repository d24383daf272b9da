import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { In, LessThanOrEqual } from 'typeorm';
import { SIGN_IN_EVENTS } from '@contract';
import { namesIn } from '@api/backup/backup-folder';
import { FileStore } from '@api/files/file-store';
import { IdempotencyKeyRow } from '@api/order-core/entities';
import { JobRunner } from '@api/platform/background/job-runner';
import { Clock, HOUR, later } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import { SIGN_IN_RECORDS_KEPT } from '@api/users/account-log';
import { AccountEventRow, SignInRow } from '@api/users/entities';

/** An upload that stalls is ended within minutes, so one this old was left by a crash. */
const ABANDONED_AFTER = HOUR;

@Injectable()
export class CleanUp {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly store: FileStore,
    jobs: JobRunner,
  ) {
    jobs.add({
      name: 'clean-up',
      nextAfter: (now) => later(now, HOUR),
      run: async () => {
        await this.removeAbandonedUploads();
        await this.removeExpiredRows();
      },
    });
  }

  private async removeAbandonedUploads(): Promise<void> {
    const limit = later(this.clock.now(), -ABANDONED_AFTER);
    for (const name of await namesIn(this.store.incomingFolder)) {
      const path = join(this.store.incomingFolder, name);
      const file = await stat(path).catch(() => undefined);
      if (file?.isFile() && file.mtime < limit) await rm(path, { force: true });
    }
  }

  private removeExpiredRows(): Promise<void> {
    const now = this.clock.now();
    return this.database.write(async (transaction) => {
      await transaction.delete(IdempotencyKeyRow, { expires_at: LessThanOrEqual(now) });
      await transaction.delete(SignInRow, { expires_at: LessThanOrEqual(now) });
      await transaction.delete(AccountEventRow, {
        type: In(SIGN_IN_EVENTS),
        created_at: LessThanOrEqual(later(now, -SIGN_IN_RECORDS_KEPT)),
      });
    });
  }
}
