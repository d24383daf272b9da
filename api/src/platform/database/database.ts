import { setTimeout as pause } from 'node:timers/promises';
import type { Database as SqliteHandle } from 'better-sqlite3';
import pLimit from 'p-limit';
import type { DataSource, EntityManager } from 'typeorm';
import { KeyedQueue } from '../keyed-queue';
import type { Settings } from '../settings';
import { connectMysql, connectSqlite, sqliteSetup } from './connections';
import type { Schema } from './connections';
import { ConsistentReads } from './consistent-reads';
import type { ReadQueues, ScanKind } from './consistent-reads';
import { lostRace } from './failures';
import { mysqlQueue, sqliteQueue } from './read-queues';
import type { Reader } from './rows';
import type { Asker } from './scan-queue';
import { SqliteFile } from './sqlite-file';
import { SqliteScanner } from './sqlite-scanner';

type Work<T> = (transaction: EntityManager) => Promise<T>;

const MAX_ATTEMPTS = 8;

/** In the server, TypeOrmModule has already closed the data source that it was given. */
async function closeIfOpen(source: DataSource): Promise<void> {
  if (source.isInitialized) await source.destroy();
}

/**
 * The most connections that each kind of work may hold. One of MySQL's 20 is left for single
 * statements.
 */
const MYSQL_SHARES = { write: 8, plain: 5, search: 4, report: 2 };

const mysqlQueues = (pool: DataSource): ReadQueues => ({
  plain: mysqlQueue(pool, MYSQL_SHARES.plain),
  search: mysqlQueue(pool, MYSQL_SHARES.search),
  report: mysqlQueue(pool, MYSQL_SHARES.report),
});

/** Plain answers overlap on SQLite only while one of them waits for something else. */
const SQLITE_PLAIN_READERS = 4;

function sqliteQueues(settings: Settings): ReadQueues {
  const plain = () => new SqliteFile(sqliteSetup(settings, 'plain'));
  return {
    plain: sqliteQueue(Array.from({ length: SQLITE_PLAIN_READERS }, plain)),
    search: sqliteQueue([new SqliteScanner(sqliteSetup(settings, 'search'))]),
    report: sqliteQueue([new SqliteScanner(sqliteSetup(settings, 'report'))]),
  };
}

/**
 * TypeORM gives SQLite one shared connection, on which overlapping transactions lose rows. So
 * writers wait in a queue, and readers use other connections, which see only committed work.
 */
export class Database {
  readonly read: EntityManager;
  private readonly rowQueues = new KeyedQueue();
  private readonly writeSlot: pLimit.Limit;
  private readonly reads: ConsistentReads;

  private constructor(
    /** Only migrations and backups use this. Everything else goes through `read` and `write`. */
    readonly source: DataSource,
    private readonly reader: DataSource,
    private readonly settings: Settings,
    readonly schema: Schema,
  ) {
    const queues = this.engine === 'mysql' ? mysqlQueues(reader) : sqliteQueues(settings);
    this.reads = new ConsistentReads(reader, queues);
    this.read = reader.manager;
    this.writeSlot = pLimit(this.engine === 'mysql' ? MYSQL_SHARES.write : 1);
  }

  static async open(settings: Settings, schema: Schema): Promise<Database> {
    if (settings.databaseUrl) {
      const pool = await connectMysql(settings.databaseUrl, settings, schema);
      return new Database(pool, pool, settings, schema);
    }
    const writer = await connectSqlite(settings, schema, false);
    const reader = await connectSqlite(settings, schema, true);
    return new Database(writer, reader, settings, schema);
  }

  get engine(): 'sqlite' | 'mysql' {
    return this.source.options.type === 'mysql' ? 'mysql' : 'sqlite';
  }

  /**
   * All that the work reads, through `read`, `scan` or a repository, is one state of the data. Every
   * GET is answered so. The work holds a connection, and may run twice, so it must do nothing but read.
   */
  consistently<T>(work: () => Promise<T>): Promise<T> {
    return this.reads.run(work);
  }

  /**
   * A reader for statements that read years of history, which on `read` would hold up other
   * requests. Ask for it before reading anything, or the work starts again.
   */
  scan(kind: ScanKind, asker: Asker): Reader {
    return this.reads.scan(kind, asker);
  }

  /**
   * Writes in turn with other work on the same row. It waits in this process, where it holds no
   * connection.
   */
  writeInTurn<T>(row: string, work: Work<T>): Promise<T> {
    return this.rowQueues.run(row, () => this.write(work));
  }

  /** One transaction. The work runs again if it loses a race, so it must be safe to repeat. */
  async write<T>(work: Work<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.writeSlot(() =>
          this.engine === 'mysql'
            ? this.source.transaction('READ COMMITTED', work)
            : this.inSqliteTransaction(work),
        );
      } catch (error) {
        if (!lostRace(error) || attempt === MAX_ATTEMPTS) throw error;
        await pause(Math.random() * 10 * attempt);
      }
    }
  }

  /** Long reading that sees the database as it was at the start, and keeps no writer waiting. */
  async readAtOneMoment<T>(work: Work<T>): Promise<T> {
    if (this.engine === 'mysql') return this.source.transaction('REPEATABLE READ', work);
    const own = await connectSqlite(this.settings, this.schema, true);
    return own.transaction(work).finally(() => own.destroy());
  }

  async close(): Promise<void> {
    await this.reads.close();
    if (this.reader !== this.source) await closeIfOpen(this.reader);
    await this.writeSlot(() => closeIfOpen(this.source));
  }

  // The transaction is managed by hand, because TypeORM has no BEGIN IMMEDIATE, and loses count
  // when SQLite rolls one back by itself, as it does on a full disk.
  private async inSqliteTransaction<T>(work: Work<T>): Promise<T> {
    const runner = this.source.createQueryRunner();
    const handle = (await runner.connect()) as SqliteHandle;
    handle.exec('BEGIN IMMEDIATE');
    try {
      const result = await work(runner.manager);
      handle.exec('COMMIT');
      return result;
    } finally {
      if (handle.inTransaction) handle.exec('ROLLBACK');
    }
  }
}
