import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Database as SqliteHandle } from 'better-sqlite3';
import { DataSource } from 'typeorm';
import type { MigrationInterface, ObjectType } from 'typeorm';
import type { Settings } from '../settings';
import { sqliteIsBusy } from './failures';
import { tlsOptions } from './mysql-tls';
import { readMysqlUrl } from './mysql-url';

export interface Schema {
  entities: ObjectType<unknown>[];
  /** Oldest first. */
  migrations: (new () => MigrationInterface)[];
}

/** How long to wait for a command that is writing beside the server. */
const BUSY_TIMEOUT_MS = 15_000;

export const sqlitePath = ({ dataDir }: Settings) => join(dataDir, 'doorflow.sqlite');

/**
 * Each connection has its own cache of pages, which any write by another empties. The system caches
 * the file too, so only a search, which reads the same thousands of pages again, gains from more.
 */
const CACHE_KIB = { plain: 4000, search: 16_000, report: 4000 };

export const sqliteSetup = (settings: Settings, queue: keyof typeof CACHE_KIB) => ({
  path: sqlitePath(settings),
  timeout: BUSY_TIMEOUT_MS,
  cacheKib: CACHE_KIB[queue],
});

export async function connectSqlite(settings: Settings, schema: Schema, readonly: boolean) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await new DataSource({
        type: 'better-sqlite3',
        database: sqlitePath(settings),
        ...schema,
        readonly,
        enableWAL: !readonly,
        timeout: BUSY_TIMEOUT_MS,
        statementCacheSize: 300,
        prepareDatabase: (handle: SqliteHandle) => void handle.pragma('synchronous = FULL'),
      }).initialize();
    } catch (error) {
      // When two processes turn a new file to WAL together, SQLite fails one without waiting.
      if (!sqliteIsBusy(error) || attempt === 5) throw error;
      await pause(Math.random() * 100 * attempt);
    }
  }
}

/** Finds a server that vanished without closing its connections. */
const KEEP_ALIVE_MS = 10_000;

export function connectMysql(url: string, settings: Settings, schema: Schema) {
  return new DataSource({
    type: 'mysql',
    ...readMysqlUrl(url),
    ...schema,
    // Binary, to compare and sort text as SQLite does.
    charset: 'utf8mb4_bin',
    timezone: 'Z',
    poolSize: 20,
    // The driver would note a stack for every statement. TypeORM's errors have their own.
    trace: false,
    // Counts and sums arrive as numbers; ours stay far below 2^53.
    bigNumberStrings: false,
    extra: {
      decimalNumbers: true,
      keepAliveInitialDelay: KEEP_ALIVE_MS,
      ...(settings.databaseUsesTls && tlsOptions(url, settings.databaseCaFile, KEEP_ALIVE_MS)),
      // Without TLS, MySQL 8 takes a password only under its public key, which must be asked for.
      allowPublicKeyRetrieval: true,
    },
  }).initialize();
}
