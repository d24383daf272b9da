import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { BackupFolder } from '@api/backup/backup-folder';
import { noSnapshotIn } from '@api/backup/choose-snapshot';
import { copyUpload } from '@api/backup/copy-upload';
import type { Mend } from '@api/files/faulty-files';
import { FileStore } from '@api/files/file-store';
import { checkEverything } from '@api/integrity/check';
import { requireCurrentSchema } from '@api/platform/database/migrations';
import { OperatorError } from '@api/platform/operator-error';
import type { Platform } from '@api/platform/platform.module';
import { withExistingData } from './open-platform';

/** A file is named by its checksum, so any sound copy is the right one, whoever's backup it is. */
function mendingFrom(folder: string, { settings }: Platform): Mend {
  const backups = new BackupFolder(resolve(folder));
  if (![backups.files, backups.snapshots].some((path) => existsSync(path))) {
    throw new OperatorError(noSnapshotIn(backups));
  }
  const store = new FileStore(settings);
  const route = { from: backups.files, to: store.folder, via: store.incomingFolder };
  return async (checksum) => {
    const isMended = await copyUpload(checksum, route);
    if (isMended) console.log(`Mended ${store.pathOf(checksum)}.`);
    return isMended;
  };
}

export const checkCommand = ({ repairFrom }: { repairFrom?: string } = {}) =>
  withExistingData(async (platform) => {
    await requireCurrentSchema(platform.database);
    let problems = 0;
    const report = (problem: string) => {
      problems++;
      console.log(problem);
    };
    const mend = repairFrom === undefined ? undefined : mendingFrom(repairFrom, platform);
    const { orders, files, faultyFiles } = await checkEverything(platform, report, mend);
    if (faultyFiles > 0) {
      console.error(
        mend
          ? `That backup has no sound copy of ${faultyFiles} of the files. Try another, or upload the originals again.`
          : `To mend the files from a backup, run: doorflow check --repair-from "${platform.settings.backupDir}"`,
      );
    }
    const checked = `Checked ${orders} orders and ${files} files.`;
    if (problems > 0) throw new OperatorError(`${checked} Problems found: ${problems}.`);
    console.log(`${checked} All is in order.`);
  });
