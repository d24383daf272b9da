import { Injectable } from '@nestjs/common';
import { Entity } from 'typeorm';
import { cutText } from '@contract';
import { Clock, HOUR, MINUTE, later } from '../clock';
import { Code, Instant, Text } from '../database/columns';
import { Database } from '../database/database';
import { Log } from '../log';
import { Background } from './background';
import type { BackgroundTask } from './background';

/** How long a job stays with a process that has stopped renewing its claim. */
const CLAIM_MS = 10 * MINUTE;
const RETRY_MS = HOUR;
const FAILURE_LENGTH = 1000;

@Entity('scheduled_jobs')
export class ScheduledJobRow {
  @Code({ primary: true }) name!: string;
  /** A process claims the job by moving this forward. */
  @Instant() due_at!: Date;
  /** Why the last run failed; empty when it did not. */
  @Text() failure!: string;
}

export interface Job {
  name: string;
  /** When the job is next due. A run that is missed while no server is up happens at the next start. */
  nextAfter(now: Date): Date;
  run: BackgroundTask;
}

/** Jobs that run once when they fall due, however many processes share the database. */
@Injectable()
export class JobRunner {
  private readonly jobs: Job[] = [];

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly log: Log,
    background: Background,
  ) {
    background.repeat('schedule', MINUTE, (stopping) => this.runDueJobs(stopping));
  }

  /** Call from a constructor. */
  add(job: Job): void {
    this.jobs.push(job);
  }

  async lastFailureOf(name: string): Promise<string | undefined> {
    return (await this.database.read.findOneBy(ScheduledJobRow, { name }))?.failure || undefined;
  }

  async runDueJobs(stopping = new AbortController().signal): Promise<void> {
    for (const job of this.jobs) {
      if (!stopping.aborted && (await this.claim(job))) await this.run(job, stopping);
    }
  }

  private async claim(job: Job): Promise<boolean> {
    const { name } = job;
    const now = this.clock.now();
    const row = await this.database.read.findOneBy(ScheduledJobRow, { name });
    // No run sets a time beyond this. A later one means that the clock was put back, and the job
    // must not wait.
    const horizon = job.nextAfter(later(now, RETRY_MS + CLAIM_MS));
    if (row && row.due_at > now && row.due_at <= horizon) return false;
    return this.database.write(async (transaction) => {
      if (row) {
        const unclaimed = { name, due_at: row.due_at };
        const claimed = { due_at: later(now, CLAIM_MS) };
        return (await transaction.update(ScheduledJobRow, unclaimed, claimed)).affected === 1;
      }
      if (!(await transaction.existsBy(ScheduledJobRow, { name }))) {
        const first = { name, due_at: job.nextAfter(now), failure: '' };
        await transaction.insert(ScheduledJobRow, first);
      }
      return false;
    });
  }

  private async run(job: Job, stopping: AbortSignal): Promise<void> {
    const { name } = job;
    const save = (fields: Partial<ScheduledJobRow>) =>
      this.database.write((transaction) => transaction.update(ScheduledJobRow, { name }, fields));
    const fromNow = (milliseconds: number) => later(this.clock.now(), milliseconds);

    let renewal: Promise<unknown> | undefined;
    const renewing = setInterval(() => {
      renewal = save({ due_at: fromNow(CLAIM_MS) }).catch(() => undefined);
    }, CLAIM_MS / 5);
    const outcome = await job.run(stopping).then(
      () => {
        this.log.info({ job: name }, 'job done');
        return { due_at: job.nextAfter(this.clock.now()), failure: '' };
      },
      (err: Error) => {
        if (stopping.aborted) return { due_at: fromNow(0) };
        this.log.error({ err, job: name }, 'job failed');
        return { due_at: fromNow(RETRY_MS), failure: cutText(err.message, FAILURE_LENGTH) };
      },
    );
    clearInterval(renewing);
    await renewal;
    await save(outcome);
  }
}
