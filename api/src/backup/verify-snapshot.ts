import { join } from 'node:path';
import { pathIn } from '@api/files/file-store';
import { faultOf } from '@api/files/stored-files';
import type { BackupFolder } from './backup-folder';
import { damaged, readManifest } from './manifest';
import type { Manifest } from './manifest';
import { readPart } from './parts';
import type { Part } from './parts';
import type { Snapshot } from './take-snapshot';

export async function verifyParts(folder: string, parts: Part[]): Promise<void> {
  for (const { file, sha256 } of parts) {
    const fault = await faultOf(join(folder, file), sha256);
    if (fault) throw damaged(join(folder, file), fault);
  }
}

export async function* savedUploads(folder: string, manifest: Manifest): AsyncGenerator<string> {
  const lost = new Set(manifest.lost_uploads);
  for await (const checksum of readPart<string>(folder, manifest.uploads)) {
    if (!lost.has(checksum)) yield checksum;
  }
}

/** Reads every byte that a restore would need. */
export async function verifySnapshot(backups: BackupFolder, name: string): Promise<Snapshot> {
  const folder = join(backups.snapshots, name);
  const manifest = await readManifest(folder);
  await verifyParts(folder, [...manifest.tables, manifest.uploads]);
  for await (const checksum of savedUploads(folder, manifest)) {
    const path = pathIn(backups.files, checksum);
    const fault = await faultOf(path, checksum);
    if (fault) throw damaged(path, fault);
  }
  return { name, manifest };
}
