import { Injectable } from '@nestjs/common';
import { runBackup } from '@api/backup/run-backup';
import { JobRunner } from '@api/platform/background/job-runner';
import { Calendar } from '@api/platform/calendar';
import { HOUR, later } from '@api/platform/clock';
import { Log } from '@api/platform/log';
import { Settings } from '@api/platform/settings';

export const DAILY_BACKUP = 'daily backup';

@Injectable()
export class DailyBackup {
  constructor(settings: Settings, calendar: Calendar, jobs: JobRunner, log: Log) {
    if (settings.backupDays === 0) return;
    const timeOn = (day: string, daysLater: number) =>
      later(calendar.startOf(day, daysLater), settings.backupHour * HOUR);
    jobs.add({
      name: DAILY_BACKUP,
      nextAfter(now) {
        const today = calendar.dayOf(now);
        return timeOn(today, timeOn(today, 0) > now ? 0 : 1);
      },
      async run(stopping) {
        log.info(
          await runBackup(settings, ['--keep', String(settings.backupDays)], { signal: stopping }),
        );
      },
    });
  }
}
