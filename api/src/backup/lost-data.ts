import { OperatorError } from '@api/platform/operator-error';
import type { Platform } from '@api/platform/platform.module';
import { UserRow } from '@api/users/entities';
import { BackupFolder } from './backup-folder';
import { readCatalog, rowsIn, withContents } from './catalog';

/**
 * A database with no user has most likely lost its data if its backups have users. Starting on it
 * would reuse order numbers.
 */
export async function refuseToStartOverBackups({ database, settings }: Platform): Promise<void> {
  if (await database.read.exists(UserRow)) return;
  const backups = new BackupFolder(settings.backupDir);
  const { snapshots, unreadable } = await readCatalog(backups);
  const last = snapshots.findLast((snapshot) => rowsIn(snapshot, 'users') > 0);
  const found = last ? withContents(last) : unreadable.at(-1)?.name;
  if (!found) return;
  throw new OperatorError(
    `The database is empty, but ${backups.path} holds backups, the last of them ${found}.\n` +
      'If the data is only out of reach, connect its disk or correct the settings.\n' +
      `If it was lost, run: doorflow restore "${backups.path}"\n` +
      'To begin again with no data, run once: doorflow serve --new-installation',
  );
}
