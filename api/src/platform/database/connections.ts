import { join } from 'node:path';
import type { Database as SqliteHandle } from 'better-sqlite3';
import { DataSource } from 'typeorm';
import type { ObjectType } from 'typeorm';
import { MIGRATIONS } from '../../../../db';
import type { Settings } from '../settings';

export type Entities = ObjectType<unknown>[];

/** How long to wait for a command that is writing beside the server. */
const BUSY_TIMEOUT_MS = 15_000;

export function connectSqlite(settings: Settings, entities: Entities, readonly: boolean) {
  return new DataSource({
    type: 'better-sqlite3',
    database: join(settings.dataDir, 'doorflow.sqlite'),
    entities,
    migrations: MIGRATIONS,
    readonly,
    enableWAL: !readonly,
    timeout: BUSY_TIMEOUT_MS,
    statementCacheSize: 300,
    prepareDatabase: (handle: SqliteHandle) => void handle.pragma('synchronous = FULL'),
  }).initialize();
}

export function connectMysql(url: string, entities: Entities) {
  return new DataSource({
    type: 'mysql',
    url,
    entities,
    migrations: MIGRATIONS,
    // Binary, to compare and sort text as SQLite does.
    charset: 'utf8mb4_bin',
    timezone: 'Z',
    // Counts and sums arrive as numbers; ours stay far below 2^53.
    bigNumberStrings: false,
    extra: { decimalNumbers: true },
  }).initialize();
}
