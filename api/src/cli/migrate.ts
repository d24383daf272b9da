import { moveFormerBackups } from '@api/backup/move-former-backups';
import { runBackup } from '@api/backup/run-backup';
import { buildIndex, indexIsComplete } from '@api/order-core/search/search-index';
import {
  applyMigrations,
  migrationStatus,
  pendingMigrations,
  requireCurrentSchema,
  withSchemaLock,
} from '@api/platform/database/migrations';
import { OperatorError } from '@api/platform/operator-error';
import type { Platform } from '@api/platform/platform.module';
import { withPlatform } from './open-platform';

type Report = (line: string) => void;

const snapshotFirst = ({ settings }: Platform, onProgress: Report): Promise<string> =>
  runBackup(settings, ['--kind', 'before-migrate'], { onProgress }).catch((error: Error) => {
    throw new OperatorError(
      `Nothing was migrated, because the snapshot that comes first failed: ${error.message}\n` +
        'Check DOORFLOW_BACKUP_DIR, or run "doorflow migrate --no-snapshot".',
    );
  });

async function migrate(platform: Platform, report: Report, progress: Report, snapshot = true) {
  const { database } = platform;
  if ((await pendingMigrations(database)).length === 0) return;
  await withSchemaLock(platform, async () => {
    // Another process may have migrated while this one waited.
    const { applied, pending } = await migrationStatus(database);
    if (pending.length === 0) return;
    if (applied.length > 0) {
      if (snapshot) {
        progress('Taking a snapshot before migrating. Years of orders take a few minutes.');
        report(await snapshotFirst(platform, progress));
      }
      progress(`Applying migrations: ${pending.length} pending. If cut off, they go on next time.`);
    }
    // A new database is made in a moment, and needs no progress.
    const names = await applyMigrations(database, applied.length > 0 ? progress : undefined);
    for (const name of names) report(`applied  ${name}`);
  });
}

export async function completeIndex(platform: Platform, report: Report): Promise<void> {
  if (await indexIsComplete(platform.database.read)) return;
  await withSchemaLock(platform, () => buildIndex(platform.database, report));
}

/** Brings the schema up to date, for the commands that may start on a new or older database. */
export async function ensureSchema(platform: Platform): Promise<void> {
  const report: Report = (line) => platform.log.info(line);
  await moveFormerBackups(platform, report);
  if (platform.settings.autoMigrate) await migrate(platform, report, report);
  else await requireCurrentSchema(platform.database);
  await completeIndex(platform, report);
}

export const migrateCommand = ({ status, snapshot }: { status?: boolean; snapshot: boolean }) =>
  withPlatform(async (platform) => {
    if (status) {
      const { applied, pending, unknown } = await migrationStatus(platform.database);
      for (const name of applied) {
        console.log(`applied  ${name}${unknown.includes(name) ? '  (by a newer version)' : ''}`);
      }
      for (const name of pending) console.log(`pending  ${name}`);
      return;
    }
    await moveFormerBackups(platform, console.log);
    await migrate(platform, console.log, console.error, snapshot);
    await completeIndex(platform, console.error);
    console.log('The database is up to date.');
  });
