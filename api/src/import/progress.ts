import { setImmediate as letOthersRun, setTimeout as pause } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { ImportProgress } from '@contract';

/**
 * Stands between the stages that each hold the process for a while on a long workbook. A read takes
 * several turns of the event loop, so yielding once would keep it waiting through the next stage too.
 */
export const letReadsFinish = () => pause(10);

/** One import under way. */
export class ImportRun {
  progress: ImportProgress = { phase: 'checking', done: 0, total: 0 };

  /** Works through a phase's records, and counts them. */
  async each<T>(
    phase: ImportProgress['phase'],
    records: readonly T[],
    work: (record: T) => Promise<unknown>,
  ): Promise<void> {
    for (const [done, record] of records.entries()) {
      this.progress = { phase, done, total: records.length };
      // SQLite's driver never yields by itself, and reads should go on meanwhile.
      await letOthersRun();
      await work(record);
    }
  }
}

/** Progress is kept in memory, since other readers see nothing of a transaction until it ends. */
@Injectable()
export class ImportRuns {
  private readonly runs = new Map<ImportRun, number>();

  /** The progress of the user's oldest import, since any later one waits for it. */
  progressOf(userId: number): ImportProgress | null {
    return [...this.runs].find(([, owner]) => owner === userId)?.[0].progress ?? null;
  }

  async track<T>(userId: number, work: (run: ImportRun) => Promise<T>): Promise<T> {
    const run = new ImportRun();
    this.runs.set(run, userId);
    try {
      return await work(run);
    } finally {
      this.runs.delete(run);
    }
  }
}
