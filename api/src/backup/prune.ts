import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { renameWhenFree } from '@api/files/rename';
import { tryLock } from '@api/platform/file-lock';
import { OperatorError } from '@api/platform/operator-error';
import { namesIn } from './backup-folder';
import type { BackupFolder } from './backup-folder';
import { eventsIn, isRestorePoint, readCatalog } from './catalog';
import type { CatalogEntry } from './catalog';
import { readManifest } from './manifest';
import { readPart } from './parts';
import { verifyParts, verifySnapshot } from './verify-snapshot';

export interface Retention {
  /** Only this installation's snapshots are ever removed. */
  installation: string;
  days: number;
  /** The time of a snapshot that there is no room for yet. It counts as one of those kept. */
  upcoming?: Date;
}

export interface Pruned {
  removed: string[];
  /** What is wrong with each snapshot that could not be read. */
  faults: string[];
}

const dayOf = (time: Date) => time.toISOString().slice(0, 10);

/**
 * If a snapshot holds less work than the one before it, the data went back, and the earlier one is
 * the last copy of what was lost. Both are kept, so that the next pruning sees the setback too.
 */
const aroundSetbacks = (own: CatalogEntry[]): CatalogEntry[] =>
  own.flatMap((snapshot, index) => {
    const next = own[index + 1];
    const wentBack = next && eventsIn(next) < eventsIn(snapshot);
    return wentBack && snapshot.kind === 'daily' ? [snapshot, next] : [];
  });

/** Counts days that have a snapshot, so neither a holiday nor a day of retries uses up history. */
function outdated(own: CatalogEntry[], { days, upcoming }: Retention): CatalogEntry[] {
  const daily = own.filter(({ kind }) => kind === 'daily');
  const counted = upcoming ? [...daily, { takenAt: upcoming }] : daily;
  const lastOfDay = new Map(counted.map((snapshot) => [dayOf(snapshot.takenAt), snapshot]));
  const ofEachDay = counted.filter((one) => lastOfDay.get(dayOf(one.takenAt)) === one);
  const kept = new Set([...ofEachDay.slice(-days), ...aroundSetbacks(own)]);
  return daily.filter((snapshot) => !kept.has(snapshot));
}

async function lastSound(backups: BackupFolder, own: CatalogEntry[]) {
  for (const snapshot of own.filter(isRestorePoint).reverse()) {
    if (await verifySnapshot(backups, snapshot.name).catch(() => undefined)) return snapshot;
  }
  return undefined;
}

async function uploadsNeededBy(backups: BackupFolder) {
  const needed = new Set<string>();
  const faults: string[] = [];
  for (const { name } of await backups.list()) {
    const folder = join(backups.snapshots, name);
    try {
      const { uploads } = await readManifest(folder);
      await verifyParts(folder, [uploads]);
      for await (const checksum of readPart<string>(folder, uploads)) needed.add(checksum);
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      faults.push(error.message);
    }
  }
  return { needed, faults };
}

async function removeUploadsBut(needed: Set<string>, { files }: BackupFolder): Promise<void> {
  for (const prefix of await namesIn(files)) {
    if (!/^[0-9a-f]{2}$/.test(prefix)) continue;
    for (const name of await namesIn(join(files, prefix))) {
      if (/^[0-9a-f]{64}$/.test(name) && !needed.has(name)) await rm(join(files, prefix, name));
    }
  }
}

/**
 * Removes outdated daily snapshots, the remains of cut-off backups, and uploads that no snapshot
 * needs. Returns undefined if a backup or restore is running.
 */
export async function prune(
  backups: BackupFolder,
  retention: Retention,
): Promise<Pruned | undefined> {
  const release = tryLock(backups.lock, 'exclusive');
  if (!release) return undefined;
  try {
    const { snapshots } = await readCatalog(backups);
    const own = snapshots.filter(({ installation }) => installation === retention.installation);
    // The upcoming snapshot may fail, so the last sound one is spared.
    const spared = retention.upcoming && (await lastSound(backups, own));
    const removed = outdated(own, retention)
      .filter((snapshot) => snapshot !== spared)
      .map(({ name }) => name);
    // A snapshot is moved aside before it is deleted, so that a crash leaves no half of one.
    for (const name of removed) {
      await renameWhenFree(join(backups.snapshots, name), join(backups.partial, name));
    }
    for (const name of await namesIn(backups.partial)) {
      await rm(join(backups.partial, name), { recursive: true });
    }
    const { needed, faults } = await uploadsNeededBy(backups);
    // Any upload might be one that an unreadable snapshot needs.
    if (faults.length === 0) await removeUploadsBut(needed, backups);
    return { removed, faults };
  } finally {
    release();
  }
}
