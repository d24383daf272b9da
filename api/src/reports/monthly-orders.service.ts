import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { FLOW_NAMES, can, sumBy, yuanOf } from '@contract';
import type {
  Authority,
  CountedOrder,
  FlowName,
  MonthlyFigure,
  MonthlyOrders,
  MonthlyOrdersQuery,
} from '@contract';
import { moneyByOrder } from '@api/money/period-sums.queries';
import { ProductTypeRow } from '@api/order-core/entities';
import { loadOrders } from '@api/order-core/read/load-orders';
import { Database } from '@api/platform/database/database';
import type { ReadRepository } from '@api/platform/database/repositories';
import type { Reader } from '@api/platform/database/rows';
import type { Asker } from '@api/platform/database/scan-queue';
import { pageOf } from '@api/platform/paged-lists';
import type { PagedRows, Window } from '@api/platform/paged-lists';
import { badField, forbidden } from '@api/platform/refusal';
import { passing, toTenths } from './monthly-figures';
import { flowLines, milestones } from './monthly.queries';
import type { Month } from './monthly.queries';
import { ReportMonths } from './report-months';
import { groupBy, sumByType } from './sums';

/** What one order adds to a figure. */
type Share = Omit<CountedOrder, 'order_number' | 'project_name' | 'customer' | 'deleted'>;

interface Counted {
  shares: Share[];
  totals: MonthlyOrders['totals'];
}

const isFlow = (figure: MonthlyFigure): figure is FlowName =>
  FLOW_NAMES.some((flow) => flow === figure);

async function countMoney(scan: Reader, month: Month, field: 'ordered' | 'paid'): Promise<Counted> {
  const rows = await moneyByOrder(scan, month);
  const orders = rows.flatMap(({ id, ordered, paid, shares }) => {
    const fen = field === 'paid' ? paid + shares : ordered;
    return id && fen ? { id, fen } : [];
  });
  const total = sumBy(rows, (row) => row[field]);
  const unallocated = total - sumBy(orders, ({ fen }) => fen);
  return {
    shares: orders.map(({ id, fen }) => ({ id, amount: yuanOf(fen) })),
    totals: {
      amount: yuanOf(total),
      ...(unallocated !== 0 && { unallocated: yuanOf(unallocated) }),
    },
  };
}

/** The orders behind each figure of the monthly report. */
@Injectable()
export class MonthlyOrdersService {
  constructor(
    @InjectRepository(ProductTypeRow) private readonly types: ReadRepository<ProductTypeRow>,
    private readonly database: Database,
    private readonly months: ReportMonths,
  ) {}

  async count(person: Authority, query: MonthlyOrdersQuery, asker: Asker): Promise<Counted> {
    const { figure } = query;
    const month = this.months.askedOrDay(query);
    const scan = this.database.scan('report', asker);
    if (isFlow(figure)) return this.countFlow(scan, month, figure, query);
    if (query.customer_id || query.product_type_name) {
      throw badField('figure', '只有数量指标可以按客户或产品类型筛选');
    }
    if (figure === 'amount' || figure === 'paid') {
      if (!can(person, 'money.view')) throw forbidden();
      return countMoney(scan, month, figure === 'paid' ? 'paid' : 'ordered');
    }
    if (figure === 'due' || figure === 'on_time') {
      const promises = await this.months.promisesDue(scan, month);
      return { shares: promises.filter(({ on_time }) => on_time || figure === 'due'), totals: {} };
    }
    const shares = passing(figure, await milestones(scan, month), month)
      .sort((a, b) => b.days - a.days || a.id - b.id)
      .map(({ id, days }) => ({ id, days: toTenths(days) }));
    return { shares, totals: {} };
  }

  async page(shares: Share[], window: Window): Promise<PagedRows<CountedOrder>> {
    const { rows, total } = pageOf(shares, window);
    const ids = rows.map(({ id }) => id);
    const records = await loadOrders(this.database.read, ids);
    const named = rows.flatMap((share) => {
      const record = records.find(({ order }) => order.id === share.id);
      if (!record) return [];
      const { order_number, project_name, deleted } = record.order;
      return { ...share, order_number, project_name, customer: record.customerName, deleted };
    });
    return { rows: named, total };
  }

  private async countFlow(
    scan: Reader,
    month: Month,
    flow: FlowName,
    { customer_id, product_type_name }: MonthlyOrdersQuery,
  ): Promise<Counted> {
    const types = (await this.types.find({ order: { id: 'ASC' } })).filter(
      ({ name }) => !product_type_name || name === product_type_name,
    );
    const lines = (await flowLines(scan, month, flow)).filter(
      (line) => !customer_id || line.customer_id === customer_id,
    );
    const shares = [...groupBy(lines, (line) => line.order_id)]
      .map(([id, own]) => ({ id, quantities: sumByType(own, types) }))
      .filter(({ quantities }) => quantities.length > 0)
      .sort((a, b) => a.id - b.id);
    return { shares, totals: { quantities: sumByType(lines, types) } };
  }
}
