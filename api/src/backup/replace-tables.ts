import type { ObjectLiteral } from 'typeorm';
import { Database } from '@api/platform/database/database';
import {
  MIGRATIONS_TABLE,
  RESTORE_MARKER,
  applyMigrations,
} from '@api/platform/database/migrations';
import { insertMany, query, sql } from '@api/platform/database/rows';
import {
  DERIVED_TABLES,
  describeTables,
  quoted,
  refreshStatistics,
} from '@api/platform/database/tables';
import type { Platform } from '@api/platform/platform.module';
import { savedRows } from './saved-data';
import type { SavedData } from './saved-data';

/**
 * These tables are left empty, so that a restore signs nobody in, sends no message again and claims
 * no job.
 */
export const EMPTIED_ON_RESTORE = ['sign_ins', 'scheduled_jobs', 'robot_messages'];

const ROWS_PER_TRANSACTION = 5000;

async function load(database: Database, saved: SavedData, table: string) {
  let rows: ObjectLiteral[] = [];
  const store = () => database.write((transaction) => insertMany(transaction, table, rows));
  for await (const row of savedRows(saved, table)) {
    rows.push(row);
    if (rows.length < ROWS_PER_TRANSACTION) continue;
    await store();
    rows = [];
  }
  if (rows.length > 0) await store();
}

/** Brings the schema to the one that a snapshot was taken on, by the migrations that it had. */
export async function migrateAsFarAs({ manifest }: SavedData, { database, settings }: Platform) {
  const migrations = database.schema.migrations.slice(0, manifest.migrations.length);
  const older = await Database.open(settings, { entities: [], migrations });
  await applyMigrations(older).finally(() => older.close());
}

/**
 * Puts a snapshot's tables in place of whatever the database holds. MySQL cannot roll that back, so
 * a marker keeps other commands away until `finishRestore`. Returns the snapshot's tables that it
 * left out because Doorflow does not know them.
 */
export async function replaceTables(platform: Platform, saved: SavedData) {
  const { database } = platform;
  const { manager } = database.source;
  const tablesBut = async (...spared: string[]) =>
    (await describeTables(manager))
      .map(({ name }) => name)
      .filter((name) => !spared.includes(name));

  await query(
    manager,
    sql`CREATE TABLE IF NOT EXISTS ${quoted(RESTORE_MARKER)} (id INTEGER PRIMARY KEY)`,
  );
  // With foreign keys on, SQLite would delete row by row, and look for the children of each.
  const runner = database.source.createQueryRunner();
  await runner.beforeMigration();
  for (const name of [...DERIVED_TABLES, ...(await tablesBut(RESTORE_MARKER)).reverse()]) {
    await query(manager, sql`DROP TABLE IF EXISTS ${quoted(name)}`);
  }
  await runner.afterMigration();
  await runner.release();
  await migrateAsFarAs(saved, platform);

  const tables = await tablesBut(RESTORE_MARKER, MIGRATIONS_TABLE);
  // Migrations put in some rows of their own.
  for (const name of tables.toReversed()) await query(manager, sql`DELETE FROM ${quoted(name)}`);
  for (const name of tables.filter((name) => !EMPTIED_ON_RESTORE.includes(name))) {
    await load(database, saved, name);
  }
  return saved.manifest.tables.map(({ name }) => name).filter((name) => !tables.includes(name));
}

export async function finishRestore({ source: { manager } }: Database): Promise<void> {
  await query(manager, sql`DROP TABLE ${quoted(RESTORE_MARKER)}`);
  await refreshStatistics(manager);
}
