import { Injectable } from '@nestjs/common';
import { addDays, addMonths } from '@contract';
import { Calendar } from '@api/platform/calendar';
import type { Reader } from '@api/platform/database/rows';
import { badField } from '@api/platform/refusal';
import { promisesOf } from './monthly-figures';
import { promisedOrders } from './monthly.queries';
import type { Month } from './monthly.queries';

/** The days that a month covers, which the monthly report and the lists of its orders must share. */
@Injectable()
export class ReportMonths {
  constructor(private readonly calendar: Calendar) {}

  /** The month that was asked for, which by default is this month. */
  asked(month = this.calendar.today().slice(0, 7)): Month {
    if (month > this.calendar.today()) throw badField('month', '这个月还没有开始');
    return this.after({ month }, 0);
  }

  /** The same, or the one day that was asked for. */
  askedOrDay({ month, day }: { month?: string; day?: string }): Month {
    if (!day) return this.asked(month);
    if (month) throw badField('day', '月份和日期只能选一个');
    return { month: day.slice(0, 7), ...this.calendar.period({ from: day, to: day }) };
  }

  after(base: Pick<Month, 'month'>, monthsLater: number): Month {
    const month = addMonths(base.month, monthsLater);
    const to = addDays(`${addMonths(month, 1)}-01`, -1);
    return { month, ...this.calendar.period({ to }) };
  }

  /**
   * Counts only days that are over, since early deliveries for later days would inflate the share
   * that is on time.
   */
  async promisesDue(reader: Reader, { from, to }: Month) {
    const today = this.calendar.today();
    const lines = await promisedOrders(reader, from, to < today ? to : addDays(today, -1));
    return promisesOf(lines, (day) => this.calendar.endOf(day));
  }
}
