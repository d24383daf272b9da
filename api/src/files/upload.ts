import { createHash, randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { badField } from '@api/platform/refusal';

/** Waits until an open file or folder is on the disk. */
export const flush = promisify(fsync);

/** A received file, on disk but not yet in the store. */
export interface Upload {
  name: string;
  size: number;
  checksum: string;
  temporaryPath: string;
}

/**
 * A request's uploads by form field. A field that takes several has them under `files 0`, `files 1`
 * and so on.
 */
export type Uploads = Partial<Record<string, Upload>>;

/**
 * Streams content to a temporary file of its own, and flushes it before any lock is taken. Only the
 * flush waits for the disk, so only that is worth the cost of another thread.
 */
export async function receiveFile(
  folder: string,
  name: string,
  content: AsyncIterable<Buffer> | Iterable<Buffer>,
): Promise<Upload> {
  const temporaryPath = join(folder, randomUUID());
  const hash = createHash('sha256');
  let size = 0;
  try {
    mkdirSync(folder, { recursive: true });
    const file = openSync(temporaryPath, 'wx');
    try {
      for await (const chunk of content) {
        hash.update(chunk);
        size += chunk.length;
        writeFileSync(file, chunk);
      }
      await flush(file);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    await rm(temporaryPath, { force: true });
    throw error;
  }
  return { name, size, checksum: hash.digest('hex'), temporaryPath };
}

export async function discard({ temporaryPath }: Upload): Promise<void> {
  if (existsSync(temporaryPath)) await rm(temporaryPath, { force: true });
}

/** The files of a field that takes several, in the order sent. */
export const uploadsIn = (uploads: Uploads, field: string): Upload[] =>
  Object.entries(uploads).flatMap(([key, upload]) => (key.startsWith(`${field} `) && upload) || []);

export function requireUpload(uploads: Uploads, field: string, missing: string): Upload {
  const upload = uploads[field];
  if (!upload) throw badField(field, missing);
  return upload;
}
