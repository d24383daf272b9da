import { existsSync } from 'node:fs';
import { OperatorError } from '@api/platform/operator-error';
import type { BackupFolder } from './backup-folder';
import {
  eventsIn,
  isRestorePoint,
  lastOfEachInstallation,
  readCatalog,
  sequenceOf,
} from './catalog';
import type { CatalogEntry } from './catalog';

export interface Choice {
  /** The snapshot that was made last. */
  name: string;
  /** Set when that snapshot may be the wrong one, so that the operator must choose. */
  doubt?: { reason: string; candidates: CatalogEntry[] };
}

export const noSnapshotIn = ({ path }: BackupFolder): string =>
  existsSync(path)
    ? `${path} holds no snapshot. Name the folder that has "snapshots" in it.`
    : `${path} does not exist, and so holds no snapshot. Check the spelling, and that its drive is connected.`;

export async function requireSnapshot(backups: BackupFolder, wanted: string): Promise<void> {
  const listed = await backups.list();
  if (listed.some(({ name }) => name === wanted)) return;
  throw new OperatorError(
    listed.length > 0
      ? `${backups.path} has no snapshot ${wanted}. "doorflow restore DIR --list" names them.`
      : `There is no snapshot ${wanted}: ${noSnapshotIn(backups)}`,
  );
}

/**
 * Finds a snapshot that may have been made after `last`. A snapshot with no sequence number can be
 * placed only by its date, and one that was copied in from another folder has that folder's number.
 */
function rivalOf(last: CatalogEntry, points: CatalogEntry[], now: Date) {
  const isPlacedByFalseDate = sequenceOf(last) === 0 && last.takenAt > now;
  const mayBeLater = (point: CatalogEntry) =>
    point.takenAt > last.takenAt && (sequenceOf(point) === 0 || eventsIn(point) > eventsIn(last));
  return points.findLast(
    (point) => point.takenAt <= now && (isPlacedByFalseDate || mayBeLater(point)),
  );
}

/** What a restore takes when no snapshot is named. */
export async function chooseSnapshot(backups: BackupFolder, now: Date): Promise<Choice> {
  const catalog = await readCatalog(backups);
  const candidates = lastOfEachInstallation(catalog);
  const last = candidates.at(-1);
  // An unreadable snapshot may be the newest. It is chosen, so that verifying it reports the
  // damage.
  const unreadable = catalog.unreadable.findLast(isRestorePoint);
  if (unreadable && (!last || unreadable.name > last.name)) return { name: unreadable.name };
  if (!last) throw new OperatorError(noSnapshotIn(backups));

  const { name } = last;
  if (candidates.length > 1) {
    const reason =
      `${backups.path} holds the data of ${candidates.length} installations, as it does when ` +
      'Doorflow has started again without its data.';
    return { name, doubt: { reason, candidates } };
  }
  const rival = rivalOf(last, catalog.snapshots.filter(isRestorePoint), now);
  if (!rival) return { name };
  const reason = `The dates in ${backups.path} do not show which snapshot was made last.`;
  return { name, doubt: { reason, candidates: [rival, last] } };
}
