import { stat, statfs } from 'node:fs/promises';
import { Injectable } from '@nestjs/common';
import type { Upkeep, UpkeepWarning } from '../../contract';
import { BackupFolder } from '../backup/backup-folder';
import { Schedule } from '../platform/background/schedule';
import { Clock, DAY } from '../platform/clock';
import { Settings } from '../platform/settings';
import { DAILY_BACKUP } from './daily-backup';

const OLD_AFTER_DAYS = 2;
const GB = 1024 ** 3;

/** Under 1 GB, or under a tenth of a disk unless that is still plenty. */
export const isNearlyFull = (free: number, size: number): boolean =>
  free < Math.max(GB, Math.min(size / 10, 20 * GB));

async function diskOf(folder: string) {
  try {
    const [{ dev }, { bavail, blocks, bsize }] = await Promise.all([stat(folder), statfs(folder)]);
    return { device: dev, free: bavail * bsize, size: blocks * bsize };
  } catch {
    return undefined;
  }
}

/** What an admin should know before it costs the factory its records. */
@Injectable()
export class UpkeepService {
  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly schedule: Schedule,
  ) {}

  async status(): Promise<Upkeep> {
    const newest = await new BackupFolder(this.settings.backupDir).newest().catch(() => undefined);
    return {
      last_backup_at: newest?.takenAt.toISOString() ?? null,
      warnings: [
        ...(await this.failureWarnings()),
        ...this.ageWarnings(newest?.takenAt),
        ...(await this.diskWarnings()),
      ],
    };
  }

  private async failureWarnings(): Promise<UpkeepWarning[]> {
    const cause = this.settings.backupDays > 0 && (await this.schedule.lastFailureOf(DAILY_BACKUP));
    const message = '最近一次自动备份没有成功，系统每小时重试一次。';
    return cause ? [{ kind: 'backup_failed', message, cause }] : [];
  }

  private ageWarnings(lastBackup: Date | undefined): UpkeepWarning[] {
    const { backupDays, backupHour } = this.settings;
    if (!lastBackup) {
      const plan = backupDays > 0 ? `系统会在每天 ${backupHour} 点自动备份` : '自动备份已关闭';
      return [{ kind: 'no_backup', message: `备份目录里还没有备份。${plan}。` }];
    }
    const days = Math.floor((this.clock.now().getTime() - lastBackup.getTime()) / DAY);
    const message = `已有 ${days} 天没有新的备份，此后的数据一旦丢失将无法恢复。`;
    return days >= OLD_AFTER_DAYS ? [{ kind: 'backup_old', message }] : [];
  }

  private async diskWarnings(): Promise<UpkeepWarning[]> {
    const data = await diskOf(this.settings.dataDir);
    const backup = await diskOf(this.settings.backupDir);
    const isShared = backup !== undefined && backup.device === data?.device;
    const warnings: UpkeepWarning[] = [];
    if (isShared) {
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
