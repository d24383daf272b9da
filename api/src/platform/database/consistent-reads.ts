import { AsyncLocalStorage } from 'node:async_hooks';
import type { DataSource, QueryRunner } from 'typeorm';
import type { Connection, ReadQueue } from './read-queues';
import { isMysql } from './rows';
import type { Reader } from './rows';
import { dropIfAbandoned } from './scan-queue';
import type { Asker } from './scan-queue';

export type ScanKind = 'search' | 'report';
type QueueName = 'plain' | ScanKind;

/**
 * Each kind of read has its own queue, so that a search never waits behind a report, nor a page
 * behind either.
 */
export type ReadQueues = Record<QueueName, ReadQueue>;

/**
 * Restarts work that began on a plain connection and then asks to scan, since two connections
 * cannot share one state of the data.
 */
class NeedsScanQueue extends Error {
  constructor(readonly kind: ScanKind) {
    super(`The work must start again in the ${kind} queue.`);
  }
}

/** The one connection of a piece of work. It is borrowed at the first statement, and kept to the end. */
class Reading {
  isOver = false;
  runner?: QueryRunner;
  private borrowing?: Promise<Connection>;
  private connection?: Connection;
  private giveBack?: () => void;

  constructor(
    private readonly queues: ReadQueues,
    private queue: QueueName,
  ) {}

  moveTo(kind: ScanKind): void {
    if (this.queue !== 'plain') return;
    if (this.borrowing) throw new NeedsScanQueue(kind);
    this.queue = kind;
  }

  async query(text: string, values: unknown[], asker: Asker = {}): Promise<unknown[]> {
    this.connection ??= await (this.borrowing ??= this.borrow());
    dropIfAbandoned(asker);
    return this.connection.query(text, values);
  }

  end(): void {
    this.isOver = true;
    this.giveBack?.();
  }

  private borrow(): Promise<Connection> {
    const ended = new Promise<void>((resolve) => (this.giveBack = resolve));
    return new Promise((resolve, reject) => {
      const use = (connection: Connection) => {
        resolve(connection);
        return ended;
      };
      this.queues[this.queue].lend(use).catch(reject);
    });
  }
}

/** Sends each statement of a data source's manager, and so of its repositories, to its work's connection. */
export class ConsistentReads {
  private readonly readings = new AsyncLocalStorage<Reading>();
  private underWay = 0;

  constructor(
    private readonly source: DataSource,
    private readonly queues: ReadQueues,
  ) {
    const runner = source.createQueryRunner();
    // SQLite has one runner, which the manager would set up anew for each statement. MySQL takes one from its pool.
    const single = isMysql(source.manager) ? undefined : runner;
    Object.defineProperty(source.manager, 'queryRunner', {
      get: () => {
        const reading = this.current;
        return reading ? (reading.runner ??= this.runnerOn(reading, runner)) : single;
      },
    });
    // TypeORM would pass plain SQL through three more promises on its way to the runner.
    const { manager } = source;
    const queryAlone = manager.query.bind(manager);
    manager.query = <Rows>(text: string, values: unknown[] = []) => {
      const reading = this.current;
      if (!reading) return queryAlone<Rows>(text, values);
      return this.send(reading, text, values) as Promise<Rows>;
    };
  }

  async run<T>(work: () => Promise<T>, queue: QueueName = 'plain'): Promise<T> {
    if (this.current) return work();
    const reading = new Reading(this.queues, queue);
    let kind: ScanKind;
    this.underWay++;
    try {
      return await this.readings.run(reading, work);
    } catch (error) {
      if (!(error instanceof NeedsScanQueue)) throw error;
      kind = error.kind;
    } finally {
      reading.end();
      // Before Node 24, an enabled storage slows every promise in the process, a write's too.
      if (--this.underWay === 0) this.readings.disable();
    }
    return this.run(work, kind);
  }

  scan(kind: ScanKind, asker: Asker): Reader {
    this.current?.moveTo(kind);
    const query = async <Rows>(text: string, values: unknown[]): Promise<Rows> => {
      const reading = this.current;
      if (!reading) return this.run(() => query<Rows>(text, values), kind);
      return (await reading.query(text, values, asker)) as Rows;
    };
    return { dataSource: this.source, query };
  }

  async close(): Promise<void> {
    for (const queue of Object.values(this.queues)) await queue.close?.();
  }

  private get current(): Reading | undefined {
    const reading = this.readings.getStore();
    return reading?.isOver ? undefined : reading;
  }

  private send(reading: Reading, text: string, values: unknown[]): Promise<unknown[]> {
    this.source.logger.logQuery(text, values);
    return reading.query(text, values);
  }

  private runnerOn(reading: Reading, runner: QueryRunner): QueryRunner {
    const query = async (text: string, values: unknown[] = [], asResult = false) => {
      const rows = await this.send(reading, text, values);
      return asResult ? { raw: rows, records: rows } : rows;
    };
    return Object.assign(Object.create(runner) as QueryRunner, { query });
  }
}
