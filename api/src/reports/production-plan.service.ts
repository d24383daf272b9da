import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { STARTED_STATUSES, addDays, leftToReceive, mondayOf, sumBy } from '@contract';
import type { OrderItem, PlanRow, PlanStage, ProductionPlan, StagedOrder } from '@contract';
import { ProductTypeRow } from '@api/order-core/entities';
import { OpenOrders } from '@api/order-core/read/open-orders';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { Calendar } from '@api/platform/calendar';
import type { ReadRepository } from '@api/platform/database/repositories';
import { StagesService } from '@api/stages/stages.service';
import { byDueDate, namedOrder } from './named-order';

const WEEKS = 8;

type Span = Pick<PlanRow, 'kind' | 'from' | 'to'>;

/** Weeks end on Sunday. The first begins today, since its earlier days are overdue. */
function spansFrom(today: string): Span[] {
  const monday = mondayOf(today);
  const weeks = Array.from({ length: WEEKS }, (_, week): Span => ({
    kind: 'week',
    from: week === 0 ? today : addDays(monday, 7 * week),
    to: addDays(monday, 7 * week + 6),
  }));
  return [
    { kind: 'overdue', from: null, to: addDays(today, -1) },
    ...weeks,
    { kind: 'later', from: addDays(monday, 7 * WEEKS), to: null },
    { kind: 'undated', from: null, to: null },
  ];
}

const covers = ({ kind, from, to }: Span, due: string | null): boolean =>
  due === null
    ? kind === 'undated'
    : kind !== 'undated' && (from ?? due) <= due && due <= (to ?? due);

function remainingOf(items: OrderItem[]): Record<string, number> {
  const sums = new Map<string, number>();
  for (const item of items.filter(leftToReceive)) {
    const { name } = item.product_type;
    sums.set(name, (sums.get(name) ?? 0) + leftToReceive(item));
  }
  return Object.fromEntries(sums);
}

const planOrder = (record: OrderRecord) => ({
  ...namedOrder(record),
  remaining: remainingOf(record.stock),
});

const isStarted = ({ order }: OrderRecord) => STARTED_STATUSES.includes(order.status);

function rowOf(span: Span, all: OrderRecord[]): PlanRow {
  const records = all.filter(({ order }) => covers(span, order.due_date));
  const unstarted = records.filter((record) => !isStarted(record));
  return {
    ...span,
    remaining: remainingOf(records.flatMap(({ stock }) => stock)),
    unstarted: sumBy(unstarted, ({ stock }) => sumBy(stock, leftToReceive)),
    orders: records.map(planOrder),
  };
}

function stagedOrder(record: OrderRecord): StagedOrder {
  const { progress, production_started_at, created_at } = record.order;
  return {
    ...planOrder(record),
    since: progress?.stage?.since ?? (production_started_at ?? created_at).toISOString(),
    expected_date: progress?.expected_date ?? null,
  };
}

/** What remains to be made (排产). It reads only the orders under way. */
@Injectable()
export class ProductionPlanService {
  constructor(
    @InjectRepository(ProductTypeRow) private readonly types: ReadRepository<ProductTypeRow>,
    private readonly calendar: Calendar,
    private readonly orders: OpenOrders,
    private readonly stages: StagesService,
  ) {}

  async plan(): Promise<ProductionPlan> {
    const today = this.calendar.today();
    const records = (await this.orders.all())
      .filter(({ order, stock }) => order.unfinished && stock.some(leftToReceive))
      .sort(byDueDate);
    const rows = spansFrom(today).map((span) => rowOf(span, records));
    const product_types = (await this.types.find({ order: { id: 'ASC' } }))
      .filter(({ name }) => rows.some((row) => Object.hasOwn(row.remaining, name)))
      .map(({ name, display_name: label }) => ({ name, label }));
    return { today, product_types, rows, stages: await this.byStage(records.filter(isStarted)) };
  }

  /** A retired stage, and the row for orders with no stage, are listed only if they have orders. */
  private async byStage(started: OrderRecord[]): Promise<PlanStage[]> {
    if (!started.some(({ order }) => order.progress?.stage)) return [];
    return [null, ...(await this.stages.list())].flatMap((stage) => {
      const orders = started
        .filter(({ order }) => order.progress?.stage?.id === stage?.id)
        .map(stagedOrder)
        .sort((a, b) => a.since.localeCompare(b.since));
      if (orders.length === 0 && !stage?.is_active) return [];
      return { stage: stage && { id: stage.id, name: stage.name }, orders };
    });
  }
}
