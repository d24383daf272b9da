import { setTimeout as pause } from 'node:timers/promises';
import type { Database as SqliteHandle } from 'better-sqlite3';
import pLimit from 'p-limit';
import type { DataSource, EntityManager } from 'typeorm';
import type { Settings } from '../settings';
import { KeyedQueue } from '../keyed-queue';
import { connectMysql, connectSqlite, scannerBeside } from './connections';
import type { Schema } from './connections';
import { lostRace } from './failures';
import type { Reader } from './rows';
import { ScanQueue } from './scan-queue';
import type { Asker } from './scan-queue';
import type { SqliteScanner } from './sqlite-scanner';

type Work<T> = (transaction: EntityManager) => Promise<T>;

/** Each kind has its own queue, so that a search never waits behind a report. */
type ScanKind = 'search' | 'report';

const MAX_ATTEMPTS = 8;

/** In the server, TypeOrmModule has already closed the data source that it was given. */
async function closeIfOpen(source: DataSource): Promise<void> {
  if (source.isInitialized) await source.destroy();
}

/** SQLite has one connection. The data source's own manager would set it up anew for each statement. */
const onItsConnection = (source: DataSource) => source.createQueryRunner().manager;

/** The most connections that each may hold. The rest of MySQL's pool is left for plain reads. */
const MYSQL_SHARES = { write: 8, search: 4, report: 2 };

/**
 * TypeORM gives SQLite one shared connection, on which overlapping transactions lose rows. So
 * writers wait in a queue, and readers use a second connection that sees only committed work.
 */
export class Database {
  readonly read: EntityManager;
  private readonly rowQueues = new KeyedQueue();
  private readonly writeSlot: pLimit.Limit;
  private readonly scans: Record<ScanKind, ScanQueue>;
  private readonly threads: SqliteScanner[] = [];

  private constructor(
    /** For migrations and backups. Everything else goes through `read` and `write`. */
    readonly source: DataSource,
    private readonly reader: DataSource,
    private readonly settings: Settings,
    readonly schema: Schema,
  ) {
    this.read = this.engine === 'mysql' ? reader.manager : onItsConnection(reader);
    this.writeSlot = pLimit(this.engine === 'mysql' ? MYSQL_SHARES.write : 1);
    this.scans = { search: this.scanQueue('search'), report: this.scanQueue('report') };
  }

  static async open(settings: Settings, schema: Schema): Promise<Database> {
    if (settings.databaseUrl) {
      const pool = await connectMysql(settings.databaseUrl, schema);
      return new Database(pool, pool, settings, schema);
    }
    const writer = await connectSqlite(settings, schema, false);
    const reader = await connectSqlite(settings, schema, true);
    return new Database(writer, reader, settings, schema);
  }

  get engine(): 'sqlite' | 'mysql' {
    return this.source.options.type === 'mysql' ? 'mysql' : 'sqlite';
  }

  /** For statements that read years of history. On `read`, SQLite would hold up every request. */
  scan(kind: ScanKind, asker: Asker): Reader {
    return this.scans[kind].readerFor(asker);
  }

  /** For work that locks a row. It waits for that row here, where it holds no connection. */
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
    for (const thread of this.threads) await thread.close();
    if (this.reader !== this.source) await closeIfOpen(this.reader);
    await this.writeSlot(() => closeIfOpen(this.source));
  }

  private scanQueue(kind: ScanKind): ScanQueue {
    if (this.engine === 'mysql') return new ScanQueue(this.read, MYSQL_SHARES[kind]);
    const thread = scannerBeside(this.reader, this.settings);
    this.threads.push(thread);
    return new ScanQueue(thread, 1);
  }

  // By hand: TypeORM has no BEGIN IMMEDIATE, and loses count of its transactions when SQLite rolls
  // one back by itself, as it does on a full disk.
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
