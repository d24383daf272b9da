import { Injectable } from '@nestjs/common';
import type { UpkeepWarning } from '@contract';
import { BackupFolder } from '@api/backup/backup-folder';
import {
  lastOfEachInstallation,
  otherData,
  otherDataAdvice,
  readCatalog,
  rowsIn,
} from '@api/backup/catalog';
import type { Catalog, CatalogEntry } from '@api/backup/catalog';
import { installationOf } from '@api/backup/installation';
import { KnownDrives, goneAdvice } from '@api/backup/known-drives';
import { Background } from '@api/platform/background/background';
import { JobRunner } from '@api/platform/background/job-runner';
import { Calendar } from '@api/platform/calendar';
import { Clock, DAY, HOUR } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import { Log } from '@api/platform/log';
import { Settings } from '@api/platform/settings';
import { DAILY_BACKUP } from './daily-backup';

const OLD_AFTER_DAYS = 2;

/** Whether the backup folder would bring this installation's data back. */
@Injectable()
export class BackupWarnings {
  private readonly backups: BackupFolder;

  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly calendar: Calendar,
    private readonly database: Database,
    private readonly jobs: JobRunner,
    background: Background,
    log: Log,
  ) {
    this.backups = new BackupFolder(settings.backupDir);
    // After a lost data folder nobody can sign in as before, so the log must say it too.
    background.repeat('backup folder', DAY, async () => {
      for (const { kind, cause } of (await this.look()).warnings) {
        if (kind === 'other_data' || kind === 'backups_gone') log.warn(cause);
      }
    });
  }

  /** Returns the warnings, and the snapshot that this installation made last. */
  async look(): Promise<{ last?: CatalogEntry; warnings: UpkeepWarning[] }> {
    const installation = await installationOf(this.database.read);
    const catalog = await readCatalog(this.backups).catch((): Catalog => ({
      snapshots: [],
      unreadable: [],
    }));
    const last = lastOfEachInstallation(catalog).find((one) => one.installation === installation);
    const gone = await this.ofMissingDrive();
    const warnings = [
      ...otherData(catalog, installation).map((snapshot) => this.ofOtherData(snapshot)),
      ...(await this.ofFailure()),
      ...gone,
      ...(last || gone.length === 0 ? this.ofAge(last?.takenAt) : []),
      ...this.ofUnreadable(catalog),
    ];
    return { last, warnings };
  }

  private ofOtherData(snapshot: CatalogEntry): UpkeepWarning {
    const message =
      `备份目录里有另一套数据的备份（${this.calendar.dayOf(snapshot.takenAt)}，` +
      `${rowsIn(snapshot, 'orders')} 个订单），不属于现在这套数据，系统不会删除它。` +
      '如果原来的订单不见了，请先不要录入，让维护人员从这份备份恢复。';
    const cause =
      `${otherDataAdvice(this.backups, snapshot)}\n` +
      'If it is not needed, move its snapshots away; "doorflow restore DIR --list" tells them apart.';
    return { kind: 'other_data', message, cause };
  }

  private async ofFailure(): Promise<UpkeepWarning[]> {
    const cause = this.settings.backupDays > 0 && (await this.jobs.lastFailureOf(DAILY_BACKUP));
    const message = '最近一次自动备份没有成功，系统每小时重试一次。';
    return cause ? [{ kind: 'backup_failed', message, cause }] : [];
  }

  private async ofMissingDrive(): Promise<UpkeepWarning[]> {
    if (!(await new KnownDrives(this.settings, this.backups).areAllGone())) return [];
    const message =
      '以前做的备份在备份目录里都不见了，可能是备份盘没有接上或没有挂载。请尽快接好备份盘。';
    return [{ kind: 'backups_gone', message, cause: goneAdvice(this.backups) }];
  }

  private ofAge(lastBackup: Date | undefined): UpkeepWarning[] {
    const { backupDays, backupHour } = this.settings;
    if (!lastBackup) {
      const plan = backupDays > 0 ? `系统会在每天 ${backupHour} 点自动备份` : '自动备份已关闭';
      return [{ kind: 'no_backup', message: `现在的数据还没有备份。${plan}。` }];
    }
    const age = this.clock.now().getTime() - lastBackup.getTime();
    // With daily backups on, the next backup puts this right, so no warning is needed.
    if (age < -HOUR && backupDays === 0) {
      const message =
        `最近一次备份的日期（${this.calendar.dayOf(lastBackup)}）比服务器现在的时间还晚，` +
        '服务器的时钟现在或当时不准。请核对服务器的日期和时间，再做一次备份。';
      return [{ kind: 'clock_wrong', message }];
    }
    const days = Math.floor(age / DAY);
    const message = `已有 ${days} 天没有新的备份，此后的数据一旦丢失将无法恢复。`;
    return days >= OLD_AFTER_DAYS ? [{ kind: 'backup_old', message }] : [];
  }

  private ofUnreadable({ unreadable }: Catalog): UpkeepWarning[] {
    if (unreadable.length === 0) return [];
    const message = `有 ${unreadable.length} 份备份已损坏，不能用来恢复。请检查备份盘，再删除它们。`;
    const cause = unreadable.map(({ fault }) => fault).join('\n');
    return [{ kind: 'backup_damaged', message, cause }];
  }
}
