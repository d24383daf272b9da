import { renameSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { errorProperty } from '@api/platform/error-property';

const HELD_OPEN = /^(EPERM|EACCES|EBUSY)$/;
const PAUSES_MS = [20, 50, 100, 200, 400, 800, 1600, 1600];

/** Windows refuses to rename a file, or its folder, while antivirus is reading it. */
export async function renameWhenFree(from: string, to: string): Promise<void> {
  for (const wait of PAUSES_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!HELD_OPEN.test(String(errorProperty(error, 'code')))) throw error;
      await pause(wait);
    }
  }
  renameSync(from, to);
}
