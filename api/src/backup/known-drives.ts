import { z } from 'zod';
import type { Settings } from '@api/platform/settings';
import { StateFile } from '@api/platform/state-file';
import type { BackupFolder } from './backup-folder';

/**
 * For each backup folder, the drives that were mounted there. A drive is known by the snapshots
 * that it held.
 */
const drivesByFolder = z.record(z.string(), z.array(z.array(z.string())));

/**
 * Remembers what a backup folder held. A drive that is not mounted leaves an ordinary empty folder
 * in its place, which would otherwise look like a new backup folder.
 */
export class KnownDrives {
  private readonly file;

  constructor(
    settings: Settings,
    private readonly backups: BackupFolder,
  ) {
    this.file = new StateFile(settings, 'backups-made.json', drivesByFolder);
  }

  async areAllGone(): Promise<boolean> {
    const { drives, away } = await this.look();
    return drives.length > 0 && away.length === drives.length;
  }

  /**
   * Call this after a snapshot. A folder that has lost all its earlier snapshots is remembered only
   * with `isNewDrive`.
   */
  async remember({ isNewDrive = false }): Promise<void> {
    if (!isNewDrive && (await this.areAllGone())) return;
    const { folders, away, present } = await this.look();
    await this.file.write({ ...folders, [this.backups.path]: [...away, present] });
  }

  private async look() {
    const folders = await this.file.read();
    const drives = folders?.[this.backups.path] ?? [];
    const present = (await this.backups.list().catch(() => [])).map(({ name }) => name);
    const away = drives.filter((held) => !held.some((name) => present.includes(name)));
    return { folders, drives, away, present };
  }
}

export const goneAdvice = ({ path }: BackupFolder): string =>
  `The backups that were made in ${path} are gone. Connect or mount their drive. ` +
  `If it was replaced or emptied on purpose, run: doorflow backup "${path}" --new-drive`;
