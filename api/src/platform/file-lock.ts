import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { sqliteIsBusy } from './database/failures';

// Locks between processes. They are the operating system's own, so a process that is killed
// leaves none behind. Node has no call for them; an empty SQLite file is a portable way to one.

export type LockMode = 'shared' | 'exclusive';
export type Release = () => void;

const TAKE: Record<LockMode, string> = {
  shared: 'BEGIN; SELECT 1 FROM sqlite_master',
  exclusive: 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE',
};

/** Gives undefined if another process holds a lock that conflicts. */
export function tryLock(path: string, mode: LockMode): Release | undefined {
  const file = new Sqlite(path, { timeout: 0 });
  try {
    file.exec(TAKE[mode]);
    return () => void file.close();
  } catch (error) {
    file.close();
    if (sqliteIsBusy(error)) return undefined;
    throw error;
  }
}

export async function waitForLock(path: string, mode: LockMode): Promise<Release> {
  for (;;) {
    const release = tryLock(path, mode);
    if (release) return release;
    await pause(20 + Math.random() * 80);
  }
}
