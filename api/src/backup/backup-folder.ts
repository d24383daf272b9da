import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { errorProperty } from '@api/platform/error-property';
import { OperatorError } from '@api/platform/operator-error';
import { keepPrivate } from '@api/platform/private-folders';

export const SNAPSHOT_KINDS = ['manual', 'daily', 'before-migrate', 'before-restore'] as const;
export type SnapshotKind = (typeof SNAPSHOT_KINDS)[number];

export interface SnapshotName {
  /** `20260301T180000.000Z-daily`, which sorts by time. */
  name: string;
  kind: SnapshotKind;
  takenAt: Date;
}

/** The exit status of a backup that saved everything except some missing or damaged uploads. */
export const INCOMPLETE_STATUS = 2;

export const snapshotName = (takenAt: Date, kind: SnapshotKind): string =>
  `${takenAt.toISOString().replace(/[-:]/g, '')}-${kind}`;

function parseName(name: string): SnapshotName | [] {
  const [, time = '', suffix] = /^(\d{8}T\d{6}\.\d{3}Z)-(.+)$/.exec(name) ?? [];
  const kind = SNAPSHOT_KINDS.find((known) => known === suffix);
  const takenAt = new Date(time.replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:'));
  return kind ? { name, kind, takenAt } : [];
}

/** Lists the names in a folder. A folder that does not exist counts as empty. */
export const namesIn = (folder: string): Promise<string[]> =>
  readdir(folder).catch((error: unknown) => {
    if (errorProperty(error, 'code') === 'ENOENT') return [];
    throw error;
  });

/** Where things are in a backup folder. docs/operations.md describes the layout. */
export class BackupFolder {
  readonly snapshots: string;
  /** All snapshots share this folder of uploads, which is laid out like the live store. */
  readonly files: string;
  /** A snapshot is written here, and is renamed into place once it is whole. */
  readonly partial: string;
  /** Backups and restores may hold this lock together. Pruning must hold it alone. */
  readonly lock: string;

  constructor(readonly path: string) {
    this.snapshots = join(path, 'snapshots');
    this.files = join(path, 'files');
    this.partial = join(path, 'snapshots', '.partial');
    this.lock = join(path, 'backup.lock');
  }

  /** Makes the folder if it is not there. It may be a drive that holds other things too. */
  async prepare(): Promise<void> {
    await mkdir(this.partial, { recursive: true, mode: 0o700 });
    await this.keepPrivate();
  }

  keepPrivate(): Promise<void> {
    const ownName = /^(snapshots|files|backup\.lock|last-skip\.json|lost\+found)$/;
    return keepPrivate(this.path, ownName, { isShared: true });
  }

  /** Lists the snapshots by date. The catalog has the order in which they were made. */
  async list(): Promise<SnapshotName[]> {
    const names = await namesIn(this.snapshots).catch((error: unknown) => {
      throw new OperatorError(
        `Cannot read the backup folder ${this.path} (${String(error)}). ` +
          'Check its name, and that this user may read it.',
      );
    });
    return names.sort().flatMap(parseName);
  }
}
