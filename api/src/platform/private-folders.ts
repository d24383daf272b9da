import { chmod, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

const GROUP_AND_OTHERS = 0o077;
/** Marks a folder that all users share on purpose, such as /tmp. */
const STICKY = 0o1000;

async function closeToOthers(path: string): Promise<void> {
  const { mode } = await stat(path);
  if (mode & GROUP_AND_OTHERS && !(mode & STICKY)) await chmod(path, mode & ~GROUP_AND_OTHERS);
}

/** Every file and folder that this process makes from now on is for its owner alone. */
export const createOnlyPrivateFiles = (): void => void process.umask(GROUP_AND_OTHERS);

/**
 * Leaves a folder that somebody else may have made, and Doorflow's own entries in it, to their
 * owner. With `isShared`, a folder that also holds other things keeps its permissions. A FAT drive
 * has none to set, and another user's folder cannot be changed, so neither is a failure.
 */
export async function keepPrivate(folder: string, ownName: RegExp, { isShared = false } = {}) {
  const names = await readdir(folder);
  const own = names.filter((name) => ownName.test(name));
  const paths = own.map((name) => join(folder, name));
  if (!isShared || own.length === names.length) paths.push(folder);
  await Promise.allSettled(paths.map(closeToOthers));
}
