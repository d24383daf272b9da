import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { COMMAND_PATH } from '../package';
import type { ScanAnswer } from './scan-thread';
import type { SqliteSetup } from './sqlite-file';

const THREAD_PATH = join(dirname(COMMAND_PATH), 'scan-thread.js');
const CLOSED = 'The database was closed.';

/** Reads SQLite on a thread of its own, which starts with the first statement. */
export class SqliteScanner {
  private thread?: Worker;
  private isClosed = false;
  private readonly waiting: ((answer: ScanAnswer) => void)[] = [];

  constructor(private readonly setup: SqliteSetup) {}

  async query(text: string, values: unknown[]): Promise<unknown[]> {
    if (this.isClosed) throw new Error(CLOSED);
    (this.thread ??= this.start()).postMessage({ text, values });
    const answer = await new Promise<ScanAnswer>((resolve) => this.waiting.push(resolve));
    if ('rows' in answer) return answer.rows;
    throw Object.assign(new Error(answer.message), { code: answer.code });
  }

  /** Lets the thread finish: ending it inside the driver's native code could abort the process. */
  async close(): Promise<void> {
    this.isClosed = true;
    if (!this.thread) return;
    this.thread.postMessage('close');
    await once(this.thread, 'exit');
  }

  private start(): Worker {
    let message = CLOSED;
    return new Worker(THREAD_PATH, { workerData: this.setup })
      .on('message', (answer: ScanAnswer) => this.waiting.shift()?.(answer))
      .on('error', (error) => (message = String(error)))
      .on('exit', () => {
        this.thread = undefined;
        for (const settle of this.waiting.splice(0)) settle({ message, code: undefined });
      });
  }
}
