import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { Settings } from '@api/platform/settings';
import { renameWhenFree } from './rename';
import { faultOf } from './stored-files';
import { flush } from './upload';
import type { Upload } from './upload';

// Calls that do not wait for the disk are synchronous, since handing them to another thread costs
// far more.

/** Makes a new name in the folder survive a power cut. Windows has no such call, and needs none. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  await flush(folder).finally(() => closeSync(folder));
}

export const pathIn = (store: string, checksum: string): string =>
  join(store, checksum.slice(0, 2), checksum);

/** Files named by their SHA-256. Nothing is ever removed, since two orders may share one. */
@Injectable()
export class FileStore {
  readonly folder: string;
  /**
   * Holds uploads in progress. It is on the store's disk, so that keeping an upload is only a
   * rename.
   */
  readonly incomingFolder: string;

  constructor(settings: Settings) {
    this.folder = join(settings.dataDir, 'files');
    this.incomingFolder = join(settings.dataDir, 'incoming');
  }

  pathOf(checksum: string): string {
    return pathIn(this.folder, checksum);
  }

  /**
   * Moves an upload into the store, replacing a damaged copy. A retried transaction may safely
   * repeat it.
   */
  async keep({ checksum, temporaryPath }: Upload): Promise<void> {
    const path = this.pathOf(checksum);
    if (!existsSync(path) || (await faultOf(path, checksum))) {
      const madeFolder = mkdirSync(dirname(path), { recursive: true });
      if (madeFolder) await flushFolder(this.folder);
      await renameWhenFree(temporaryPath, path);
    }
    await flushFolder(dirname(path));
  }
}
