import { resolve } from 'node:path';
import { BackupFolder } from '../backup/backup-folder';
import { restore } from '../backup/restore';
import { chooseSnapshot, verifySnapshot } from '../backup/verify-snapshot';
import { waitForLock } from '../platform/file-lock';
import { OperatorError } from '../platform/operator-error';
import { describeSnapshot, warnOfLostUploads } from './backup';
import { withPlatform } from './open-platform';

export interface RestoreCommandOptions {
  snapshot?: string;
  force?: boolean;
  list?: boolean;
  verify?: boolean;
}

export async function restoreCommand(folder: string, options: RestoreCommandOptions) {
  const backups = new BackupFolder(resolve(folder));
  if (options.list) {
    for (const { name } of await backups.list()) console.log(name);
    return;
  }
  const name = await chooseSnapshot(backups, options.snapshot);
  // A drive that cannot be written to cannot be locked, nor pruned.
  const release = await waitForLock(backups.lock, 'shared').catch(() => undefined);
  try {
    const snapshot = await verifySnapshot(backups, name).catch((error: unknown) => {
      if (!(error instanceof OperatorError)) throw error;
      throw new OperatorError(`${error.message} Nothing was changed.`);
    });
    console.log(`Verified ${describeSnapshot(snapshot)}.`);
    if (!options.verify) {
      await withPlatform((platform) =>
        restore(platform, backups, snapshot, { force: options.force, report: console.log }),
      );
      console.log('Restored. Everyone must sign in again.');
    }
    warnOfLostUploads(snapshot);
  } finally {
    release?.();
  }
}
