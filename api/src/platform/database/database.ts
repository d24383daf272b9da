import { setTimeout as pause } from 'node:timers/promises';
import type { Database as SqliteHandle } from 'better-sqlite3';
import type { DataSource, EntityManager } from 'typeorm';
import type { Settings } from '../settings';
import { KeyedQueue } from '../keyed-queue';
import { connectMysql, connectSqlite, scannerBeside } from './connections';
import type { Schema } from './connections';
import { lostRace } from './failures';
import type { Reader } from './rows';
import type { SqliteScanner } from './sqlite-scanner';

type Work<T> = (transaction: EntityManager) => Promise<T>;

const MAX_ATTEMPTS = 8;

/** In the server, TypeOrmModule has already closed the data source that it was given. */
async function closeIfOpen(source: DataSource): Promise<void> {
  if (source.isInitialized) await source.destroy();
}

/**
 * TypeORM gives SQLite one shared connection, on which overlapping transactions lose rows. So
 * writers wait in a queue, and readers use a second connection that sees only committed work.
 */
export class Database {
  private readonly queue = new KeyedQueue();

  private constructor(
    /** For migrations and backups. Everything else goes through `read` and `write`. */
    readonly source: DataSource,
    private readonly reader: DataSource,
    private readonly settings: Settings,
    readonly schema: Schema,
    private readonly scanner?: SqliteScanner,
  ) {}

  static async open(settings: Settings, schema: Schema): Promise<Database> {
    if (settings.databaseUrl) {
      const pool = await connectMysql(settings.databaseUrl, schema);
      return new Database(pool, pool, settings, schema);
    }
    const writer = await connectSqlite(settings, schema, false);
    const reader = await connectSqlite(settings, schema, true);
    return new Database(writer, reader, settings, schema, scannerBeside(reader, settings));
  }

  get engine(): 'sqlite' | 'mysql' {
    return this.source.options.type === 'mysql' ? 'mysql' : 'sqlite';
  }

  get read(): EntityManager {
    return this.reader.manager;
  }

  /** For statements that read years of history. On `read`, SQLite would hold up every request. */
  get scan(): Reader {
    return this.scanner ?? this.read;
  }

  /** One transaction. The work runs again if it loses a race, so it must be safe to repeat. */
  async write<T>(work: Work<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await (this.engine === 'mysql'
          ? this.source.transaction('READ COMMITTED', work)
          : this.queue.run('write', () => this.inSqliteTransaction(work)));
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
    await this.scanner?.close();
    if (this.reader !== this.source) await closeIfOpen(this.reader);
    await this.queue.run('write', () => closeIfOpen(this.source));
  }

  // By hand: TypeORM has no BEGIN IMMEDIATE, and loses count of its transactions when SQLite rolls
  // one back by itself, as it does on a full disk.
  private async inSqliteTransaction<T>(work: Work<T>): Promise<T> {
    const handle = (await this.source.createQueryRunner().connect()) as SqliteHandle;
    handle.exec('BEGIN IMMEDIATE');
    try {
      const result = await work(this.source.manager);
      handle.exec('COMMIT');
      return result;
    } finally {
      if (handle.inTransaction) handle.exec('ROLLBACK');
    }
  }
}
