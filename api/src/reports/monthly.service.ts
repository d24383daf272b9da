import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { can, yuanOf } from '@contract';
import type { Authority, MonthFigures, MonthlyQuery, MonthlyReport } from '@contract';
import { moneyByMonth } from '@api/money/period-sums.queries';
import { CustomerRow, ProductTypeRow } from '@api/order-core/entities';
import { OpenOrders } from '@api/order-core/read/open-orders';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import type { ReadRepository } from '@api/platform/database/repositories';
import { selectByIds } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import type { Asker } from '@api/platform/database/scan-queue';
import { flowOf, lateOrdersOf, punctualityOf, rankCustomers, phasesOf } from './monthly-figures';
import { flowLines, milestones, movedByMonth, orderedByMonth } from './monthly.queries';
import type { Month } from './monthly.queries';
import { ReportMonths } from './report-months';

const MONTHS = 12;

/** How a month went (经营月报). */
@Injectable()
export class MonthlyService {
  constructor(
    @InjectRepository(ProductTypeRow) private readonly types: ReadRepository<ProductTypeRow>,
    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly months: ReportMonths,
    private readonly orders: OpenOrders,
  ) {}

  async report(person: Authority, query: MonthlyQuery, asker: Asker): Promise<MonthlyReport> {
    const today = this.calendar.today();
    const period = this.months.asked(query.month);
    const scan = this.database.scan('report', asker);
    const types = await this.types.find({ order: { id: 'ASC' } });
    const late = lateOrdersOf(await this.orders.all(), today, types);
    const punctuality = async (month: Month) =>
      punctualityOf(await this.months.promisesDue(scan, month));
    return {
      month: period.month,
      today,
      months: await this.yearUpTo(period, scan, types, can(person, 'money.view')),
      punctuality: await punctuality(period),
      punctuality_before: await punctuality(this.months.after(period, -1)),
      stages: phasesOf(await milestones(scan, period), period),
      top_customers: await this.topCustomers(scan, period, types),
      late_orders: late.filter(({ hold }) => !hold),
      held_late_orders: late.filter(({ hold }) => hold),
    };
  }

  private async topCustomers(scan: Reader, period: Month, types: ProductTypeRow[]) {
    const ordered = await flowLines(scan, period, 'ordered');
    const top = rankCustomers(ordered, await flowLines(scan, period, 'shipped'), types);
    const ids = top.map(({ id }) => id);
    const customers = await selectByIds(this.database.read, CustomerRow, 'id', ids);
    const names = new Map(customers.map(({ id, name }) => [id, name]));
    return top.map((customer) => ({ ...customer, name: names.get(customer.id) ?? '' }));
  }

  private async yearUpTo(
    last: Month,
    scan: Reader,
    allTypes: ProductTypeRow[],
    withMoney: boolean,
  ): Promise<MonthFigures[]> {
    const months = Array.from({ length: MONTHS }, (_, index) =>
      this.months.after(last, index + 1 - MONTHS),
    );
    const year = this.calendar.period({ from: months[0]?.from, to: last.to });
    const sums = [
      ...(await orderedByMonth(scan, year, months)),
      ...(await movedByMonth(scan, year, months)),
    ];
    const money = withMoney ? await moneyByMonth(scan, year) : undefined;
    const types = allTypes.filter(({ id }) => sums.some((sum) => sum.product_type_id === id));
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
}
