import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { flushFolder } from '@api/files/file-store';
import { withSchemaLock } from '@api/platform/database/migrations';
import { OperatorError } from '@api/platform/operator-error';
import type { Platform } from '@api/platform/platform.module';

/**
 * The original is removed only once the whole copy is on disk, so this is safe to cut off and
 * repeat.
 */
async function copyThenRemove(from: string, to: string): Promise<void> {
  const folders = new Set([dirname(to), to]);
  for (const entry of await readdir(from, { recursive: true, withFileTypes: true })) {
    const source = join(entry.parentPath, entry.name);
    const target = join(to, relative(from, source));
    if (entry.isDirectory()) folders.add(target);
    if (!entry.isFile()) continue;
    await mkdir(dirname(target), { recursive: true, mode: 0o700 });
    const copy = createWriteStream(target, { mode: 0o600, flush: true });
    await pipeline(createReadStream(source), copy);
  }
  for (const folder of folders) if (existsSync(folder)) await flushFolder(folder);
  await rm(from, { recursive: true });
}

/** Version 0.1 kept its backups inside the data folder, where they would be lost with it. */
export async function moveFormerBackups(platform: Platform, report: (line: string) => void) {
  const { formerBackupDir: from, backupDir: to } = platform.settings;
  if (!from || !existsSync(from)) return;
  await withSchemaLock(platform, async () => {
    // Another process may have moved them while this one waited.
    if (!existsSync(from)) return;
    // A rename fails if the new folder is on another disk, or already holds something.
    await rename(from, to)
      .catch(() => copyThenRemove(from, to))
      .catch((error: unknown) => {
        throw new OperatorError(
          `Cannot move the backups from ${from} to ${to} (${String(error)}). Make that folder ` +
            'and give it to this user, or name another with DOORFLOW_BACKUP_DIR.',
        );
      });
    report(`Moved the backups from ${from} to ${to}.`);
  });
}
