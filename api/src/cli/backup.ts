import { constants, setPriority } from 'node:os';
import { resolve } from 'node:path';
import { sumBy } from '../../contract';
import { BackupFolder, INCOMPLETE_STATUS } from '../backup/backup-folder';
import type { SnapshotKind } from '../backup/backup-folder';
import { prune } from '../backup/prune';
import { takeSnapshot } from '../backup/take-snapshot';
import type { Snapshot } from '../backup/take-snapshot';
import { withExistingData } from './open-platform';

export interface BackupOptions {
  keep?: number;
  compress: boolean;
  kind?: SnapshotKind;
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

export const backupCommand = (folder: string, { keep, compress, kind }: BackupOptions) =>
  withExistingData(async (platform) => {
    const backups = new BackupFolder(resolve(folder));
    try {
      setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // It is lower already. Either way, people at work come first.
    }
    const options = { kind: kind ?? (keep ? 'daily' : 'manual'), compress };
    const snapshot = await takeSnapshot(platform, backups, options);
    console.log(`Saved ${describeSnapshot(snapshot)} in ${backups.path}.`);
    warnOfLostUploads(snapshot);
    if (!keep) return;
    const removed = await prune(backups, keep);
    if (!removed) console.log('Removed nothing: another backup or a restore is using the folder.');
    for (const name of removed ?? []) console.log(`Removed ${name}.`);
  });
