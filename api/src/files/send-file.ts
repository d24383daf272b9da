import { open, stat } from 'node:fs/promises';
import contentDisposition from 'content-disposition';
import type { Response } from 'express';
import { extensionOf } from '@contract';
import { Refusal } from '@api/platform/refusal';
import type { FaultyFiles } from './faulty-files';
import { MISSING, faultOf } from './stored-files';

const BYTES_JUDGED = 64;

/** Some programs export a PDF with a byte-order mark or blank lines before its header. */
const PADDING = /^(\xef\xbb\xbf|[ \t\r\n])+(?=%PDF-)/;

const VIEWABLE = [
  { type: 'application/pdf', extensions: ['pdf'], start: '%PDF-' },
  { type: 'image/jpeg', extensions: ['jpg', 'jpeg', 'png'], start: '\xff\xd8\xff' },
  { type: 'image/png', extensions: ['jpg', 'jpeg', 'png'], start: '\x89PNG\r\n\x1a\n' },
];

interface StoredFile {
  name: string;
  checksum: string;
  size: number;
}

/** A PDF viewer asks for many ranges of one file, so a range request checks only the file's size. */
async function requireSound(files: FaultyFiles, { checksum, size }: StoredFile, isRange: boolean) {
  const path = files.store.pathOf(checksum);
  if (isRange && (await stat(path).catch(() => undefined))?.size === size) return;
  const fault = await faultOf(path, checksum);
  if (!fault) return;
  await files.add(checksum, fault);
  const trouble = fault === MISSING ? '服务器上找不到该文件' : '服务器上的该文件已损坏';
  throw new Refusal('internal', `${trouble}，请联系系统管理员从备份恢复`);
}

async function firstBytesOf(path: string): Promise<string> {
  const file = await open(path, 'r');
  try {
    const { buffer } = await file.read(Buffer.alloc(BYTES_JUDGED), 0, BYTES_JUDGED, 0);
    return buffer.toString('latin1');
  } finally {
    await file.close();
  }
}

/** Shows a file in place only when its name and its content agree that it is a PDF or a picture. */
export async function sendFile(
  response: Response,
  files: FaultyFiles,
  { download, ...file }: StoredFile & { download: boolean },
): Promise<void> {
  await requireSound(files, file, 'range' in response.req.headers);
  const { name } = file;
  const path = files.store.pathOf(file.checksum);
  const firstBytes = (await firstBytesOf(path)).replace(PADDING, '');
  const viewable = VIEWABLE.find(
    ({ extensions, start }) =>
      extensions.includes(extensionOf(name)) && firstBytes.startsWith(start),
  );
  response.set({
    'Content-Type': viewable?.type ?? 'application/octet-stream',
    'Content-Disposition': contentDisposition(name, {
      type: viewable && !download ? 'inline' : 'attachment',
      fallback: name.replace(/[^ -~]/g, '_'),
    }),
    // The page's own policy would stop the browser's PDF viewer.
    'Content-Security-Policy': "frame-ancestors 'self'",
  });
  response.sendFile(path, { dotfiles: 'allow', cacheControl: false });
}
