import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { tryLock } from '../platform/file-lock';
import { namesIn } from './backup-folder';
import type { BackupFolder, SnapshotName } from './backup-folder';
import { readManifest } from './manifest';
import { readPart } from './parts';
import { verifyParts } from './verify-snapshot';

/** Counts days that have a snapshot, so neither a holiday nor a day of retries uses up history. */
function outdated(snapshots: SnapshotName[], days: number): SnapshotName[] {
  const daily = snapshots.filter(({ kind }) => kind === 'daily');
  const lastOfDay = new Map(daily.map((snapshot) => [snapshot.name.slice(0, 8), snapshot]));
  const kept = [...lastOfDay.values()].slice(-days);
  return daily.filter((snapshot) => !kept.includes(snapshot));
}

/** Throws at a snapshot that it cannot read, since any upload might be one that it needs. */
async function uploadsNeededBy(backups: BackupFolder): Promise<Set<string>> {
  const needed = new Set<string>();
  for (const { name } of await backups.list()) {
    const folder = join(backups.snapshots, name);
    const { uploads } = await readManifest(folder);
    await verifyParts(folder, [uploads]);
    for await (const checksum of readPart<string>(folder, uploads)) needed.add(checksum);
  }
  return needed;
}

/**
 * Removes daily snapshots past their time, what cut-off backups left, and uploads that no snapshot
 * needs. Gives the snapshots that it removed, or nothing if a backup or restore is at work.
 */
export async function prune(backups: BackupFolder, days: number): Promise<string[] | undefined> {
  const release = tryLock(backups.lock, 'exclusive');
  if (!release) return undefined;
  try {
    const names = outdated(await backups.list(), days).map(({ name }) => name);
    // Out of sight first, so that a crash leaves no half of a snapshot.
    for (const name of names) {
      await rename(join(backups.snapshots, name), join(backups.partial, name));
    }
    for (const name of await namesIn(backups.partial)) {
      await rm(join(backups.partial, name), { recursive: true });
    }
    const needed = await uploadsNeededBy(backups);
    for (const prefix of await namesIn(backups.files)) {
      if (!/^[0-9a-f]{2}$/.test(prefix)) continue;
      for (const name of await namesIn(join(backups.files, prefix))) {
        if (/^[0-9a-f]{64}$/.test(name) && !needed.has(name)) {
          await rm(join(backups.files, prefix, name));
        }
      }
    }
    return names;
  } finally {
    release();
  }
}
