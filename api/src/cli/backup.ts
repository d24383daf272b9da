import { constants, setPriority } from 'node:os';
import { resolve } from 'node:path';
import { sumBy } from '@contract';
import { backUp } from '@api/backup/back-up';
import { BackupFolder, INCOMPLETE_STATUS } from '@api/backup/backup-folder';
import type { SnapshotKind } from '@api/backup/backup-folder';
import { otherData, otherDataAdvice, readCatalog } from '@api/backup/catalog';
import { installationOf } from '@api/backup/installation';
import { KnownDrives, goneAdvice } from '@api/backup/known-drives';
import type { Pruned } from '@api/backup/prune';
import { TAKEN_WHILE_PEOPLE_WORK } from '@api/backup/take-snapshot';
import type { Snapshot } from '@api/backup/take-snapshot';
import { FaultyFiles } from '@api/files/faulty-files';
import type { Platform } from '@api/platform/platform.module';
import { withExistingData } from './open-platform';

export interface BackupOptions {
  keep?: number;
  compress: boolean;
  kind?: SnapshotKind;
  newDrive?: boolean;
}

export function describeSnapshot({ name, manifest }: Snapshot): string {
  const rows = sumBy(manifest.tables, (table) => table.rows);
  return `${name} (${rows} rows, ${manifest.uploads.rows - manifest.lost_uploads.length} files)`;
}

export function warnOfLostUploads({ manifest: { lost_uploads: lost } }: Snapshot): void {
  if (lost.length === 0) return;
  console.error(
    `The snapshot lacks ${lost.length} of the uploaded files, which were already missing or ` +
      'damaged. "doorflow check" names them.',
  );
  process.exitCode = INCOMPLETE_STATUS;
}

function reportPruning(pruned: Pruned | undefined): void {
  if (!pruned) console.log('Removed nothing: another backup or a restore is using the folder.');
  for (const name of pruned?.removed ?? []) console.log(`Removed ${name}.`);
  for (const fault of pruned?.faults ?? []) {
    console.error(
      `${fault} The new snapshot is sound. Until you delete the older one's folder, ` +
        'pruning frees no uploaded file.',
    );
  }
}

async function warnOfFolder({ database }: Platform, backups: BackupFolder, drives: KnownDrives) {
  if (await drives.areAllGone()) console.error(goneAdvice(backups));
  const others = otherData(await readCatalog(backups), await installationOf(database.read));
  for (const snapshot of others) console.error(otherDataAdvice(backups, snapshot));
}

/** A backup skips a live file that it already has a copy of, so it must be told of known damage. */
async function warnOfFaultyFiles({ database, settings }: Platform, backups: BackupFolder) {
  const { faults } = await new FaultyFiles(settings).search(database.read);
  const count = Object.keys(faults).length;
  if (count === 0) return;
  console.error(
    `In the data folder, ${count} of the uploaded files are missing or damaged. ` +
      `To mend those that the backup has, run: doorflow check --repair-from "${backups.path}"`,
  );
}

function lowerPriority(): void {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The priority is lower already, which serves just as well.
  }
}

export const backupCommand = (folder: string, options: BackupOptions) =>
  withExistingData(async (platform) => {
    const { keep, compress, kind = keep ? 'daily' : 'manual', newDrive } = options;
    const backups = new BackupFolder(resolve(folder));
    const givesWay = TAKEN_WHILE_PEOPLE_WORK.includes(kind);
    if (givesWay) lowerPriority();
    const drives = new KnownDrives(platform.settings, backups);
    await backUp(platform, backups, {
      kind,
      compress,
      keep,
      onProgress: kind === 'before-migrate' ? console.log : undefined,
      async onSaved(snapshot) {
        console.log(`Saved ${describeSnapshot(snapshot)} in ${backups.path}.`);
        warnOfLostUploads(snapshot);
        await drives.remember({ isNewDrive: newDrive });
      },
      onPruned: reportPruning,
    });
    await warnOfFolder(platform, backups, drives);
    if (givesWay) await warnOfFaultyFiles(platform, backups);
  });
