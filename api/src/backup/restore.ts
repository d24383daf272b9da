import { join } from 'node:path';
import { FaultyFiles } from '../files/faulty-files';
import { FileStore, pathIn } from '../files/file-store';
import type { Database } from '../platform/database/database';
import { withNoServerOn } from '../platform/database/database-claim';
import {
  MIGRATIONS_TABLE,
  RESTORE_MARKER,
  knownMigrations,
  withSchemaLock,
} from '../platform/database/migrations';
import { queryNumber, sql } from '../platform/database/rows';
import { tableNames } from '../platform/database/tables';
import { claimForRestoring } from '../platform/in-use';
import { OperatorError } from '../platform/operator-error';
import type { Platform } from '../platform/platform.module';
import { BackupFolder } from './backup-folder';
import { copyUpload } from './copy-upload';
import { damaged } from './manifest';
import { replaceTables } from './replace-tables';
import { takeSnapshot } from './take-snapshot';
import type { Snapshot } from './take-snapshot';
import { savedUploads } from './verify-snapshot';

export interface RestoreOptions {
  force?: boolean;
  report: (line: string) => void;
}

/** Every record is made by a user, so a database with none has nothing to lose. */
async function holdsData({ read }: Database): Promise<boolean> {
  const tables = await tableNames(read);
  if (tables.includes(RESTORE_MARKER) || tables.every((name) => name === MIGRATIONS_TABLE)) {
    return false;
  }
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

async function saveWhatIsThere(platform: Platform, { force, report }: RestoreOptions) {
  if (!force) {
    throw new OperatorError(
      'This database holds data. Add --force to replace it; a snapshot of it is taken first.',
    );
  }
  const backups = new BackupFolder(platform.settings.backupDir);
  const { name } = await takeSnapshot(platform, backups, { kind: 'before-restore' }).catch(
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
  report(`Saved the present data as ${name} in ${backups.path}.`);
}

/** The snapshot must have been verified. */
export async function restore(
  platform: Platform,
  backups: BackupFolder,
  snapshot: Snapshot,
  options: RestoreOptions,
): Promise<void> {
  const { database, settings } = platform;
  const folder = join(backups.snapshots, snapshot.name);
  requireKnownSchema(database, snapshot);
  const release = claimForRestoring(settings);
  const replace = async () => {
    if (await holdsData(database)) await saveWhatIsThere(platform, options);

    // Uploads first: adding them harms nothing, and a row must never lack its file.
    const store = new FileStore(settings);
    const route = { from: backups.files, to: store.folder, via: store.incomingFolder };
    for await (const checksum of savedUploads(folder, snapshot.manifest)) {
      if (!(await copyUpload(checksum, route))) {
        throw damaged(pathIn(backups.files, checksum), 'changed while it was being read');
      }
    }
    for (const name of await replaceTables(platform, folder, snapshot.manifest)) {
      options.report(`Left out the table ${name}, which is not one of Doorflow's.`);
    }
    await new FaultyFiles(settings).limitTo(snapshot.manifest.lost_uploads);
  };
  await withNoServerOn(database, () => withSchemaLock(platform, replace)).finally(release);
}
