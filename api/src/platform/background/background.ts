import { setTimeout as pause } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Log } from '../log';

/** A long task watches the signal, which tells it that the server is shutting down. */
export type BackgroundTask = (stopping: AbortSignal) => Promise<void>;

interface Routine {
  name: string;
  pauseMs: number;
  work: BackgroundTask;
}

/**
 * Tasks that every server process repeats between requests. `doorflow serve` starts them and a
 * shutdown waits for them; other commands never run them. For a job that only one process may run,
 * see `JobRunner`.
 */
@Injectable()
export class Background {
  private readonly routines: Routine[] = [];
  private readonly stopping = new AbortController();
  private loops: Promise<void>[] = [];

  constructor(private readonly log: Log) {}

  /** Call this from a constructor. The task runs at the start, and again after each pause. */
  repeat(name: string, pauseMs: number, work: BackgroundTask): void {
    this.routines.push({ name, pauseMs, work });
  }

  start(): void {
    this.loops = this.routines.map((routine) => this.loop(routine));
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.loops);
  }

  private async loop({ name, pauseMs, work }: Routine): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await work(signal).catch((err: unknown) => this.log.error({ err, name }, 'routine failed'));
      await pause(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  }
}
