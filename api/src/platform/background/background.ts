import { setTimeout as pause } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Log } from '../log';

/** Long work watches the signal, which tells it that the server is shutting down. */
export type BackgroundTask = (stopping: AbortSignal) => Promise<void>;

interface Routine {
  name: string;
  pauseMs: number;
  work: BackgroundTask;
}

/**
 * Work that every server process repeats between requests. `doorflow serve` starts it and a
 * shutdown waits for it; in other commands it never runs. For once across processes, see Schedule.
 */
@Injectable()
export class Background {
  private readonly routines: Routine[] = [];
  private readonly stopping = new AbortController();
  private loops: Promise<void>[] = [];

  constructor(private readonly log: Log) {}

  /** Call from a constructor. The work runs at the start, and again after each pause. */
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
