import { Injectable } from '@nestjs/common';
import type { BackupDisk, Upkeep, UpkeepWarning } from '@contract';
import { Clock } from '@api/platform/clock';
import { RecordClock } from '@api/platform/record-clock';
import { Settings } from '@api/platform/settings';
import { BackupWarnings } from './backup-warnings';
import { compareDisks, volumeOf, volumeUnder } from './disks';
import { FileWarnings } from './file-warnings';

const GB = 1024 ** 3;

/**
 * A disk is nearly full with under 1 GB free, or with under a tenth free unless that is still
 * plenty.
 */
export const isNearlyFull = (free: number, size: number): boolean =>
  free < Math.max(GB, Math.min(size / 10, 20 * GB));

const UNRELIABLE: UpkeepWarning['kind'][] = [
  'no_backup',
  'backup_old',
  'backup_failed',
  'backups_gone',
];

/** Gathers the problems that an admin should know of before they cost the factory its records. */
@Injectable()
export class UpkeepService {
  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly recordClock: RecordClock,
    private readonly backupWarnings: BackupWarnings,
    private readonly fileWarnings: FileWarnings,
  ) {}

  async status(): Promise<Upkeep> {
    const { last, warnings: ofBackups } = await this.backupWarnings.look();
    const { files, warnings: ofFiles } = await this.fileWarnings.look(
      last?.manifest.lost_uploads ?? [],
    );
    const driveIsAway = ofBackups.some(({ kind }) => kind === 'backups_gone');
    return {
      last_backup_at: last?.takenAt.toISOString() ?? null,
      warnings: [
        ...(await this.clockWarnings()),
        ...ofBackups,
        ...ofFiles,
        ...(await this.diskWarnings(driveIsAway)),
      ],
      files,
      server_time: this.clock.now().toISOString(),
    };
  }

  /** Whether a backup would outlast the data's disk. `problem` says why none can be relied on. */
  async backups(): Promise<{ last?: Date; disk: BackupDisk; problem?: string }> {
    const { last, warnings } = await this.backupWarnings.look();
    const data = await volumeOf(this.settings.dataDir);
    const backup = await volumeUnder(this.settings.backupDir);
    return {
      last: last?.takenAt,
      disk: await compareDisks(data, backup),
      problem: warnings.find(({ kind }) => UNRELIABLE.includes(kind))?.message,
    };
  }

  private async clockWarnings(): Promise<UpkeepWarning[]> {
    const fault = await this.recordClock.fault();
    const message =
      `${fault}所以订单、出入库和收款暂时都不能保存。时钟不对，请先校准，系统会自动恢复；` +
      '现在的时间是对的、只是以前走快过，请确认时间。';
    return fault ? [{ kind: 'clock_behind', message }] : [];
  }

  /**
   * While the backup drive is away, its folder lies on another disk, so its free space is not
   * checked.
   */
  private async diskWarnings(driveIsAway: boolean): Promise<UpkeepWarning[]> {
    const data = await volumeOf(this.settings.dataDir);
    const backup = driveIsAway ? undefined : await volumeOf(this.settings.backupDir);
    const isShared = backup !== undefined && backup.device === data?.device;
    const warnings: UpkeepWarning[] = [];
    if ((await compareDisks(data, backup)) === 'same') {
      const message =
        '备份和数据在同一块磁盘上，磁盘损坏时会一起丢失。请把备份目录设到另一块磁盘。';
      warnings.push({ kind: 'backup_on_same_disk', message });
    }
    for (const [label, disk] of Object.entries({ 数据: data, 备份: !isShared && backup })) {
      if (!disk || !isNearlyFull(disk.free, disk.size)) continue;
      const message = `${label}磁盘快满了，只剩 ${(disk.free / GB).toFixed(1)} GB。请尽快清理或扩容。`;
      warnings.push({ kind: 'disk_low', message });
    }
    return warnings;
  }
}
