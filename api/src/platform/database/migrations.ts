import { join } from 'node:path';
import { MigrationExecutor } from 'typeorm';
import type { DataSource, EntityManager } from 'typeorm';
import { waitForLock } from '../file-lock';
import { OperatorError } from '../operator-error';
import { VERSION } from '../package';
import { PROGRESS_MS } from '../progress';
import type { Database } from './database';
import { query, queryNumber, sql } from './rows';
import { tableNames } from './tables';

export const MIGRATIONS_TABLE = 'migrations';

/** Exists from the start of a restore to its end, so that half a restore is never taken for data. */
export const RESTORE_MARKER = 'restore_in_progress';

export interface MigrationStatus {
  applied: string[];
  pending: string[];
  /** The migrations that a later version than this one applied. */
  unknown: string[];
}

export const knownMigrations = ({ source }: Database): string[] =>
  source.migrations.map((migration) => migration.name ?? migration.constructor.name);

/**
 * Lists the applied migrations, oldest first. It only reads, where TypeORM's own look-up would
 * create its table.
 */
export async function appliedMigrations(manager: EntityManager): Promise<string[]> {
  const tables = await tableNames(manager);
  if (tables.includes(RESTORE_MARKER)) {
    throw new OperatorError('A restore into this database did not finish. Run it again.');
  }
  if (!tables.includes(MIGRATIONS_TABLE)) return [];
  const rows = await query<{ name: string }>(manager, sql`SELECT name FROM migrations ORDER BY id`);
  return rows.map(({ name }) => name);
}

export async function migrationStatus(database: Database): Promise<MigrationStatus> {
  const known = knownMigrations(database);
  const applied = await appliedMigrations(database.read);
  return {
    applied,
    pending: known.filter((name) => !applied.includes(name)),
    unknown: applied.filter((name) => !known.includes(name)),
  };
}

/** Refuses a database that a later version has migrated. */
export async function pendingMigrations(database: Database): Promise<string[]> {
  const { pending, unknown } = await migrationStatus(database);
  if (unknown.length === 0) return pending;
  throw new OperatorError(
    `The database is newer than Doorflow ${VERSION}: it has had ${unknown.join(', ')}. ` +
      'Run the newer version again, or restore the snapshot that was taken before it migrated.',
  );
}

export async function requireCurrentSchema(database: Database): Promise<void> {
  if ((await pendingMigrations(database)).length > 0) {
    throw new OperatorError('The database is behind this version. Run "doorflow migrate".');
  }
}

/** TypeORM's executor says nothing until it has applied them all, so each migration gets its own. */
class OneMigration extends MigrationExecutor {
  override transaction = 'each' as const;

  constructor(
    source: DataSource,
    private readonly name: string,
  ) {
    super(source);
  }

  protected override getMigrations() {
    return super.getMigrations().filter(({ name }) => name === this.name);
  }
}

/** Announces each pending migration before it begins. Gives the names of those that it applied. */
export async function applyMigrations({ source }: Database, progress?: (line: string) => void) {
  const pending = (await new MigrationExecutor(source).getPendingMigrations()).map(
    ({ name }) => name,
  );
  for (const [index, name] of pending.entries()) {
    const line = `Migration ${index + 1} of ${pending.length}: ${name}`;
    const began = performance.now();
    const seconds = () => Math.round((performance.now() - began) / 1000);
    progress?.(line);
    // MySQL can spend many seconds on one statement, such as a new index.
    const ticker = setInterval(() => progress?.(`${line}, for ${seconds()} s`), PROGRESS_MS);
    await new OneMigration(source, name)
      .executePendingMigrations()
      .finally(() => clearInterval(ticker));
  }
  return pending;
}

/** One process at a time changes the schema. The lock ends with the process that holds it. */
export async function withSchemaLock<T>(
  { database, settings }: { database: Database; settings: { dataDir: string } },
  work: () => Promise<T>,
): Promise<T> {
  if (database.engine === 'sqlite') {
    const release = await waitForLock(join(settings.dataDir, 'schema.lock'), 'exclusive');
    return work().finally(release);
  }
  // Names are shared by the whole MySQL server, and may have 64 characters.
  const name = sql`CONCAT('doorflow ', LEFT(SHA2(DATABASE(), 256), 40))`;
  const runner = database.source.createQueryRunner();
  try {
    while (!(await queryNumber(runner.manager, sql`SELECT GET_LOCK(${name}, 60)`)));
    return await work();
  } finally {
    await query(runner.manager, sql`DO RELEASE_LOCK(${name})`).catch(() => undefined);
    await runner.release();
  }
}
