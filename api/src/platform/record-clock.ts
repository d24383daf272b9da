import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import type { EntityManager } from 'typeorm';
import { Calendar } from './calendar';
import { Clock, DAY, HOUR, later } from './clock';
import { ClockMarkRow } from './clock-marks';
import { Database } from './database/database';
import { insertRow, selectRows, sql } from './database/rows';
import { Refusal, wrongState } from './refusal';

/**
 * Marking every write would only fill the table, since the clock may fall a whole day behind before
 * it counts as faulty.
 */
const MARK_EVERY = HOUR;

const newestMark = async (manager: EntityManager): Promise<Date | undefined> =>
  (await selectRows(manager, ClockMarkRow, sql`ORDER BY at DESC LIMIT 1`))[0]?.at;

/**
 * Gives records their dates, and refuses to write them while the clock has fallen behind. They
 * would otherwise land in a month that is closed, and stay there for good.
 */
@Injectable()
export class RecordClock {
  constructor(
    private readonly clock: Clock,
    private readonly calendar: Calendar,
    private readonly database: Database,
  ) {}

  /** The time for what this transaction writes. */
  async now(transaction: EntityManager): Promise<Date> {
    const now = this.clock.now();
    const newest = await newestMark(transaction);
    const fault = this.faultAgainst(newest);
    if (fault) {
      throw new Refusal(
        'unavailable',
        `${fault}本次操作没有保存，请联系系统管理员到“管理面板”处理`,
      );
    }
    if (!newest || now > later(newest, MARK_EVERY)) {
      await insertRow(transaction, ClockMarkRow, { at: now });
    }
    return now;
  }

  /** Keeps one order's records in their order when the clock is only hours behind. */
  notBefore(now: Date, lastRecord: Date): Date {
    const isHoursBehind = lastRecord > now && lastRecord <= later(now, DAY + MARK_EVERY);
    return isHoursBehind && !this.clock.isSetOnPurpose ? lastRecord : now;
  }

  /** Says why records cannot be written now, or returns undefined if they can. */
  async fault(): Promise<string | undefined> {
    return this.faultAgainst(await newestMark(this.database.read));
  }

  /**
   * Records an admin's word that the clock is right now and ran ahead before. `seen` is the time
   * that the admin saw.
   */
  async confirm(seen: Date): Promise<void> {
    const now = this.clock.now();
    if (Math.abs(now.getTime() - seen.getTime()) > HOUR) {
      throw wrongState('服务器的时间已经变了，请刷新页面，核对后再确认');
    }
    await this.database.write(async (transaction) => {
      await transaction.delete(ClockMarkRow, { at: MoreThan(now) });
      await insertRow(transaction, ClockMarkRow, { at: now });
    });
  }

  private faultAgainst(newest: Date | undefined): string | undefined {
    if (!newest || newest <= later(this.clock.now(), DAY) || this.clock.isSetOnPurpose) return;
    return (
      `服务器的时钟现在是 ${this.calendar.today()}，比最近一条记录的日期` +
      `（${this.calendar.dayOf(newest)}）早了一天以上，新的记录会记错日期。`
    );
  }
}
