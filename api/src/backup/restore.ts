import { join } from 'node:path';
import { FaultyFiles } from '@api/files/faulty-files';
import { FileStore, pathIn } from '@api/files/file-store';
import type { Database } from '@api/platform/database/database';
import { withNoServerOn } from '@api/platform/database/database-claim';
import {
  MIGRATIONS_TABLE,
  RESTORE_MARKER,
  applyMigrations,
  knownMigrations,
  withSchemaLock,
} from '@api/platform/database/migrations';
import { queryNumber, sql } from '@api/platform/database/rows';
import { tableNames } from '@api/platform/database/tables';
import { claimForRestoring } from '@api/platform/in-use';
import { OperatorError } from '@api/platform/operator-error';
import type { Platform } from '@api/platform/platform.module';
import { BackupFolder } from './backup-folder';
import { isRestorePoint, readCatalog } from './catalog';
import { copyUpload } from './copy-upload';
import { carryCounters, knowsAllGivenSince, readLastIds, skipCounters } from './counters';
import type { LastIds } from './counters';
import { installationOfSnapshot } from './installation';
import { accountsAreCurrent, keepAccounts, stopRobots } from './keep-accounts';
import { damaged } from './manifest';
import { finishRestore, migrateAsFarAs, replaceTables } from './replace-tables';
import type { SavedData } from './saved-data';
import { takeSnapshot } from './take-snapshot';
import type { Snapshot } from './take-snapshot';
import { savedUploads } from './verify-snapshot';

export interface RestoreOptions {
  force?: boolean;
  report: (line: string) => void;
}

export interface Restored {
  keptAccounts: boolean;
  stoppedRobots: number;
  skippedAhead: boolean;
}

/** Every record is made by a user, so a database with none has nothing to lose. */
async function holdsData({ read }: Database): Promise<boolean> {
  const tables = await tableNames(read);
  if (tables.every((name) => name === MIGRATIONS_TABLE)) return false;
  if (!tables.includes(MIGRATIONS_TABLE) || !tables.includes('users')) {
    throw new OperatorError("This database is not Doorflow's. Restore into an empty one.");
  }
  return (await queryNumber(read, sql`SELECT COUNT(*) FROM users`)) > 0;
}

function requireKnownSchema(database: Database, { name, manifest }: Snapshot): void {
  const known = knownMigrations(database);
  if (manifest.migrations.every((migration, index) => migration === known[index])) return;
  throw new OperatorError(
    `${name} is newer than this version. Restore it with Doorflow ${manifest.version} or later.`,
  );
}

async function saveWhatIsThere(platform: Platform, own: BackupFolder, options: RestoreOptions) {
  if (!options.force) {
    throw new OperatorError(
      'This database holds data. Add --force to replace it; a snapshot of it is taken first.',
    );
  }
  const snapshot = await takeSnapshot(platform, own, { kind: 'before-restore' }).catch(
    (error: unknown) => {
      throw new OperatorError(
        `Cannot take a snapshot of the present data, so nothing was changed. ` +
          (error instanceof OperatorError
            ? `${error.message} DOORFLOW_BACKUP_DIR can name another folder for it.`
            : `If it is damaged (${String(error)}), keep it aside and restore into a new data ` +
              'folder and database.'),
      );
    },
  );
  options.report(`Saved the present data as ${snapshot.name} in ${own.path}.`);
  return snapshot;
}

/** The data that a restore takes the place of. */
interface Replaced extends SavedData {
  /** Unknown when an earlier try dropped the tables, and was then cut off. */
  lastIds?: LastIds;
}

const dataOf = ({ snapshots }: BackupFolder, { name, manifest }: Snapshot): SavedData => ({
  folder: join(snapshots, name),
  manifest,
});

async function setAside(
  platform: Platform,
  options: RestoreOptions,
): Promise<Replaced | undefined> {
  const { database, settings } = platform;
  const own = new BackupFolder(settings.backupDir);
  if ((await tableNames(database.read)).includes(RESTORE_MARKER)) {
    // No server can have run since a restore was cut off, so that restore's copy is still the last
    // snapshot.
    const last = (await readCatalog(own)).snapshots.at(-1);
    return last && !isRestorePoint(last) ? dataOf(own, last) : undefined;
  }
  if (!(await holdsData(database))) return undefined;
  const saved = dataOf(own, await saveWhatIsThere(platform, own, options));
  return { ...saved, lastIds: await readLastIds(database.source.manager) };
}

/** Migrates the restored tables, and keeps what must not go back in time with them. */
async function bringForward(
  platform: Platform,
  backups: BackupFolder,
  restored: SavedData,
  replaced: Replaced | undefined,
): Promise<Restored> {
  const { database } = platform;
  const installation = await installationOfSnapshot(restored.folder, restored.manifest);
  const isSameInstallation = replaced?.manifest.installation === installation;
  const keptAccounts = isSameInstallation && (await accountsAreCurrent(replaced, restored));
  if (keptAccounts) {
    // The accounts are loaded into their own schema, so that later migrations apply to them too.
    await migrateAsFarAs(replaced, platform);
    await keepAccounts(platform, replaced);
  }
  await applyMigrations(database);
  const stoppedRobots = keptAccounts ? 0 : await stopRobots(platform);

  const skippedAhead =
    !keptAccounts || !(await knowsAllGivenSince(platform, backups, replaced.lastIds));
  if (replaced) await carryCounters(platform, replaced, replaced.lastIds);
  if (skippedAhead) await skipCounters(platform, backups);
  return { keptAccounts, stoppedRobots, skippedAhead };
}

/**
 * Uploads are restored before the tables, since an extra file harms nothing but a row must never
 * lack its file.
 */
async function restoreUploads({ settings }: Platform, backups: BackupFolder, saved: SavedData) {
  const store = new FileStore(settings);
  const route = { from: backups.files, to: store.folder, via: store.incomingFolder };
  for await (const checksum of savedUploads(saved.folder, saved.manifest)) {
    if (!(await copyUpload(checksum, route))) {
      throw damaged(pathIn(backups.files, checksum), 'changed while it was being read');
    }
  }
}

/** The snapshot must have been verified. */
export async function restore(
  platform: Platform,
  backups: BackupFolder,
  snapshot: Snapshot,
  options: RestoreOptions,
): Promise<Restored> {
  const { database, settings } = platform;
  const restored = dataOf(backups, snapshot);
  requireKnownSchema(database, snapshot);
  const release = claimForRestoring(settings);
  const replace = async () => {
    const replaced = await setAside(platform, options);
    await restoreUploads(platform, backups, restored);
    for (const name of await replaceTables(platform, restored)) {
      options.report(`Left out the table ${name}, which is not one of Doorflow's.`);
    }
    const outcome = await bringForward(platform, backups, restored, replaced);
    await finishRestore(database);
    await new FaultyFiles(settings).limitTo(snapshot.manifest.lost_uploads);
    return outcome;
  };
  return withNoServerOn(database, () => withSchemaLock(platform, replace)).finally(release);
}
