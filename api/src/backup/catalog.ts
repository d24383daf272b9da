import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '@api/platform/operator-error';
import type { BackupFolder, SnapshotName } from './backup-folder';
import { installationOfSnapshot } from './installation';
import { readManifest } from './manifest';
import type { Manifest } from './manifest';

export interface CatalogEntry extends SnapshotName {
  installation: string;
  manifest: Manifest;
}

export interface Catalog {
  /** They are sorted in the order in which they were made, whatever the clock said. */
  snapshots: CatalogEntry[];
  /** Nobody can tell which installation made these snapshots, so they are never removed. */
  unreadable: (SnapshotName & { fault: string })[];
}

export const sequenceOf = ({ manifest }: CatalogEntry): number => manifest.sequence ?? 0;

/** The next snapshot's number. It leaves room for unreadable snapshots, whose numbers are unknown. */
export const nextSequence = ({ snapshots, unreadable }: Catalog): number =>
  Math.max(0, ...snapshots.map(sequenceOf)) + unreadable.length + 1;

export const rowsIn = ({ manifest }: CatalogEntry, table: string): number =>
  manifest.tables.find(({ name }) => name === table)?.rows ?? 0;

/** The timeline only grows, so its length shows how much work a snapshot holds. */
export const eventsIn = (snapshot: CatalogEntry): number => rowsIn(snapshot, 'order_events');

/** Whether a snapshot holds more than a server makes by itself at its first start. */
const holdsRealData = (snapshot: CatalogEntry): boolean =>
  rowsIn(snapshot, 'orders') > 0 || rowsIn(snapshot, 'users') > 1;

/**
 * The copy of the data that a restore replaced is no restore point, or a second restore would undo
 * the first.
 */
export const isRestorePoint = ({ kind }: SnapshotName): boolean => kind !== 'before-restore';

export async function readCatalog(backups: BackupFolder): Promise<Catalog> {
  const catalog: Catalog = { snapshots: [], unreadable: [] };
  for (const listed of await backups.list()) {
    const folder = join(backups.snapshots, listed.name);
    try {
      const manifest = await readManifest(folder);
      const installation = await installationOfSnapshot(folder, manifest);
      catalog.snapshots.push({ ...listed, installation, manifest });
    } catch (error) {
      // Another process may have just pruned this snapshot.
      if (!existsSync(folder)) continue;
      if (!(error instanceof OperatorError)) throw error;
      catalog.unreadable.push({ ...listed, fault: error.message });
    }
  }
  catalog.snapshots.sort((a, b) => sequenceOf(a) - sequenceOf(b));
  return catalog;
}

/** The restore point that each installation made last, in the order in which they were made. */
export function lastOfEachInstallation({ snapshots }: Catalog): CatalogEntry[] {
  const points = snapshots.filter(isRestorePoint);
  const last = new Map(points.map((snapshot) => [snapshot.installation, snapshot]));
  return points.filter((snapshot) => last.get(snapshot.installation) === snapshot);
}

/** The last snapshots of other installations, which an operator needs after losing the data folder. */
export const otherData = (catalog: Catalog, installation: string): CatalogEntry[] =>
  lastOfEachInstallation(catalog).filter(
    (snapshot) => snapshot.installation !== installation && holdsRealData(snapshot),
  );

export const withContents = (snapshot: CatalogEntry): string =>
  `${snapshot.name} (${rowsIn(snapshot, 'orders')} orders, ${rowsIn(snapshot, 'users')} users)`;

export const otherDataAdvice = ({ path }: BackupFolder, snapshot: CatalogEntry): string =>
  `The backup folder holds other data than this database's, last saved as ` +
  `${withContents(snapshot)}. If that data was lost, stop Doorflow and run: ` +
  `doorflow restore "${path}" --force --snapshot ${snapshot.name}`;
