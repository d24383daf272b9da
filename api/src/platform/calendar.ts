import { TZDate, tzOffset } from '@date-fns/tz';
import { Injectable } from '@nestjs/common';
import { Clock, MINUTE, later } from './clock';
import { badField } from './refusal';
import { Settings } from './settings';

/** Whole days, both included, and the instants that bound them. */
export interface Period {
  from: string;
  to: string;
  start: Date;
  end: Date;
}

/** Days as the factory counts them, whatever the server's zone. A day reads `2026-03-01`. */
@Injectable()
export class Calendar {
  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  dayOf(instant: Date): string {
    const wallClock = later(instant, tzOffset(this.settings.timezone, instant) * MINUTE);
    return wallClock.toISOString().slice(0, 10);
  }

  today(): string {
    return this.dayOf(this.clock.now());
  }

  startOf(day: string, daysLater = 0): Date {
    const [year = 0, month = 1, date = 1] = day.split('-').map(Number);
    const midnight = new TZDate(year, month - 1, date + daysLater, this.settings.timezone);
    return new Date(midnight.getTime());
  }

  /** The first instant that no longer belongs to the day. */
  endOf(day: string): Date {
    return this.startOf(day, 1);
  }

  /** By default, this month so far. */
  period({ from: first, to = this.today() }: { from?: string; to?: string }): Period {
    const from = first ?? `${to.slice(0, 8)}01`;
    if (from > to) throw badField('from', '开始日期不能晚于结束日期');
    return { from, to, start: this.startOf(from), end: this.endOf(to) };
  }
}
