import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { addDays, addMonths, can, yuanOf } from '../../contract';
import type { Authority, MonthFigures, MonthlyQuery, MonthlyReport } from '../../contract';
import { ProductTypeRow } from '../order-core/entities';
import { moneyByMonth } from '../order-core/read/money.queries';
import { OpenOrders } from '../order-core/read/open-orders';
import { Calendar } from '../platform/calendar';
import { Database } from '../platform/database/database';
import type { ReadRepository } from '../platform/database/repositories';
import type { Reader } from '../platform/database/rows';
import type { Asker } from '../platform/database/scan-queue';
import { badField } from '../platform/refusal';
import { flowOf, lateOrdersOf, punctualityOf, stagesOf } from './monthly-figures';
import {
  milestones,
  movedByMonth,
  orderedByMonth,
  promisedOrders,
  topCustomers,
} from './monthly.queries';
import type { Month } from './monthly.queries';

const MONTHS = 12;

/** How a month went (经营月报). */
@Injectable()
export class MonthlyService {
  constructor(
    @InjectRepository(ProductTypeRow) private readonly types: ReadRepository<ProductTypeRow>,
    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly orders: OpenOrders,
  ) {}

  async report(person: Authority, query: MonthlyQuery, asker: Asker): Promise<MonthlyReport> {
    const today = this.calendar.today();
    const { month = today.slice(0, 7) } = query;
    if (month > today) throw badField('month', '这个月还没有开始');
    const scan = this.database.scan('report', asker);
    const period = this.monthAt(month, 0);
    const late = lateOrdersOf(await this.orders.all(), today);
    return {
      month,
      today,
      months: await this.yearUpTo(period, scan, can(person, 'money.view')),
      punctuality: await this.punctuality(scan, period, today),
      punctuality_before: await this.punctuality(scan, this.monthAt(month, -1), today),
      stages: stagesOf(await milestones(scan, period), period),
      top_customers: await topCustomers(scan, period),
      late_orders: late.filter(({ hold }) => !hold),
      held_late_orders: late.filter(({ hold }) => hold),
    };
  }

  private monthAt(base: string, monthsLater: number): Month {
    const month = addMonths(base, monthsLater);
    const to = addDays(`${addMonths(month, 1)}-01`, -1);
    return { month, ...this.calendar.period({ to }) };
  }

  private async yearUpTo(last: Month, scan: Reader, withMoney: boolean): Promise<MonthFigures[]> {
    const months = Array.from({ length: MONTHS }, (_, index) =>
      this.monthAt(last.month, index + 1 - MONTHS),
    );
    const year = this.calendar.period({ from: months[0]?.from, to: last.to });
    const sums = [
      ...(await orderedByMonth(scan, year, months)),
      ...(await movedByMonth(scan, year, months)),
    ];
    const money = withMoney ? await moneyByMonth(scan, year) : undefined;
    const types = (await this.types.find({ order: { id: 'ASC' } })).filter(({ id }) =>
      sums.some((sum) => sum.product_type_id === id),
    );
    return months.map(({ month }) => {
      const own = sums.filter((sum) => sum.month === month);
      const fen = money?.find((row) => row.month === month);
      return {
        month,
        ...flowOf(own),
        by_type: types.map(({ id, name, display_name: label }) => ({
          name,
          label,
          ...flowOf(own.filter((sum) => sum.product_type_id === id)),
        })),
        money: money && { ordered: yuanOf(fen?.ordered ?? 0), paid: yuanOf(fen?.paid ?? 0) },
      };
    });
  }

  /** Only days that are over: counting early deliveries ahead of their day would flatter the share. */
  private async punctuality(scan: Reader, { from, to }: Month, today: string) {
    const lines = await promisedOrders(scan, from, to < today ? to : addDays(today, -1));
    return punctualityOf(lines, (day) => this.calendar.endOf(day));
  }
}
