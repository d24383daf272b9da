import { createReadStream } from 'node:fs';
import { chmod, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { flushFolder, pathIn } from '@api/files/file-store';
import { renameWhenFree } from '@api/files/rename';
import { faultOf } from '@api/files/stored-files';
import { discard, receiveFile } from '@api/files/upload';

interface Route {
  from: string;
  to: string;
  /** A folder for temporary files, on the same disk as `to`. */
  via: string;
}

/**
 * Makes sure that one store has a sound copy of an upload from another. A copy that is there
 * already is read again, and replaced if it is damaged. Returns false if neither store has a sound
 * copy.
 */
export async function copyUpload(checksum: string, { from, to, via }: Route): Promise<boolean> {
  const [source, target] = [pathIn(from, checksum), pathIn(to, checksum)];
  if (!(await faultOf(target, checksum))) return true;
  if (await faultOf(source, checksum)) return false;
  const copy = await receiveFile(via, checksum, createReadStream(source));
  try {
    if (copy.checksum !== checksum) return false;
    // A FAT or exFAT drive has no permissions to set.
    await chmod(copy.temporaryPath, 0o600).catch(() => undefined);
    if (await mkdir(dirname(target), { recursive: true, mode: 0o700 })) await flushFolder(to);
    await renameWhenFree(copy.temporaryPath, target);
    await flushFolder(dirname(target));
    return true;
  } finally {
    await discard(copy);
  }
}
