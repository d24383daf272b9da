import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readdir, realpath, stat, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { BackupDisk } from '@contract';

/** The file system of a folder, which may be only one partition of a disk. */
export async function volumeOf(folder: string) {
  try {
    const [{ dev }, { bavail, blocks, bsize, type }] = await Promise.all([
      stat(folder),
      statfs(folder),
    ]);
    return { folder, device: dev, type, free: bavail * bsize, size: blocks * bsize };
  } catch {
    return undefined;
  }
}
type Volume = NonNullable<Awaited<ReturnType<typeof volumeOf>>>;

/** The volume on which a folder lies, or will lie once it is made. */
export async function volumeUnder(folder: string): Promise<Volume | undefined> {
  const parent = dirname(folder);
  return (await volumeOf(folder)) ?? (parent === folder ? undefined : volumeUnder(parent));
}

/** Follows a Linux block device through partitions, LVM and RAID. It finds none under a loop device. */
export async function disksUnder(blockDevice: string): Promise<string[]> {
  const path = await realpath(blockDevice);
  if (existsSync(join(path, 'partition'))) return disksUnder(dirname(path));
  const parts = await readdir(join(path, 'slaves')).catch(() => []);
  if (parts.length === 0) return path.includes('/virtual/block/') ? [] : [path];
  return (await Promise.all(parts.map((part) => disksUnder(join(path, 'slaves', part))))).flat();
}

/** How Linux names NFS and the three kinds of SMB. */
const SHARE_TYPES = [0x6969, 0x517b, 0xff534d42, 0xfe534d42];
const ON_THE_NETWORK = ['network'];

async function disksOnLinux({ device, type }: Volume): Promise<string[]> {
  if (SHARE_TYPES.includes(type)) return ON_THE_NETWORK;
  const [major, minor] = [(device >>> 8) & 0xfff, (device & 0xff) | ((device >>> 12) & 0xfff00)];
  return disksUnder(`/sys/dev/block/${major}:${minor}`);
}

/** PowerShell takes seconds to start, so it is asked once for each volume, and not waited for long. */
const askedOfWindows = new Map<number, Promise<string[]>>();
const PATIENCE_MS = 3000;

async function disksOnWindows({ folder, device }: Volume): Promise<string[]> {
  const path = await realpath(folder);
  const letter = /^([a-z]):/i.exec(path)?.[1];
  if (!letter) return path.startsWith('\\\\') ? ON_THE_NETWORK : [];
  const command = ['-NoProfile', '-Command', `(Get-Partition -DriveLetter ${letter}).DiskNumber`];
  const answer =
    askedOfWindows.get(device) ??
    promisify(execFile)('powershell.exe', command, { windowsHide: true, timeout: 60_000 }).then(
      ({ stdout }): string[] => stdout.match(/^\d+$/gm) ?? [],
      () => [],
    );
  askedOfWindows.set(device, answer);
  return Promise.race([answer, pause(PATIENCE_MS, [], { ref: false })]);
}

/** It finds none if the system does not say, as for a folder that is held in memory. */
const disksOf = (volume: Volume): Promise<string[]> =>
  (process.platform === 'win32' ? disksOnWindows(volume) : disksOnLinux(volume)).catch(() => []);

/** Whether the failure of one disk could take both volumes. */
export async function compareDisks(data?: Volume, backup?: Volume): Promise<BackupDisk> {
  if (!data || !backup) return 'unknown';
  if (data.device === backup.device) return 'same';
  const [ofData, ofBackup] = await Promise.all([disksOf(data), disksOf(backup)]);
  if (ofBackup === ON_THE_NETWORK) return ofData === ON_THE_NETWORK ? 'unknown' : 'other';
  if (ofData.length === 0 || ofBackup.length === 0) return 'unknown';
  return ofData.some((disk) => ofBackup.includes(disk)) ? 'same' : 'other';
}
