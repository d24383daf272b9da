import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import {
  MOVEMENT_KIND,
  STARTED_STATUSES,
  daysBetween,
  onHand,
  stillOwed,
  stockTotals,
  sumBy,
} from '@contract';
import type { StockQuery, StockReportLine, StockTotal } from '@contract';
import { ProductTypeRow } from '@api/order-core/entities';
import { OpenOrders } from '@api/order-core/read/open-orders';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { oldestStockAt } from '@api/order-core/read/stock-age';
import { openOrdersWithWords } from '@api/order-core/search/word-search.queries';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import type { ReadRepository } from '@api/platform/database/repositories';

/** What is on hand and what is still owed, with whatever has stood longest first. */
@Injectable()
export class StockReportService {
  constructor(
    @InjectRepository(ProductTypeRow) private readonly types: ReadRepository<ProductTypeRow>,

    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly orders: OpenOrders,
  ) {}

  async report(query: StockQuery): Promise<{ lines: StockReportLine[]; totals: StockTotal[] }> {
    const types = await this.types.find({ order: { id: 'ASC' } });
    const lines = await this.lines(query);
    const totals = types.flatMap(({ name, display_name }) => {
      const own = lines.filter((line) => line.product_type_name === name);
      if (own.length === 0) return [];
      return {
        product_type_name: name,
        product_type_label: display_name,
        ...stockTotals(own),
        on_hand: sumBy(own, onHand),
        owed: sumBy(own, stillOwed),
      };
    });
    return { lines, totals };
  }

  private async lines({
    q,
    customer_id,
    product_type_name,
    show = 'owed',
    min_idle_days = 0,
  }: StockQuery): Promise<StockReportLine[]> {
    const today = this.calendar.today();
    const found = q && (await openOrdersWithWords(this.database.read, q));
    return (await this.orders.all())
      .filter(
        ({ order }) =>
          order.unfinished &&
          (!customer_id || order.customer_id === customer_id) &&
          (!found || found.has(order.id)),
      )
      .flatMap((record) => this.linesOf(record, today))
      .filter((line) => line.owed > 0 && line.idle_days >= min_idle_days)
      .filter((line) => ({ owed: true, started: line.started, on_hand: line.on_hand > 0 })[show])
      .filter((line) => !product_type_name || line.product_type_name === product_type_name)
      .sort((a, b) => b.idle_days - a.idle_days || a.order_id - b.order_id);
  }

  private linesOf(record: OrderRecord, today: string): StockReportLine[] {
    const { order, parts } = record;
    const daysSince = (instant: Date | undefined) =>
      instant ? daysBetween(this.calendar.dayOf(instant), today) : null;
    const lastShipment = parts.movements.findLast(
      ({ kind, quantity }) => MOVEMENT_KIND[kind].total === 'outbound' && quantity < 0,
    );
    const days_since_shipment = daysSince(lastShipment?.created_at);
    return record.stock.map((item) => {
      const { quantity, inbound_quantity, outbound_quantity, reserved_quantity, product_type } =
        item;
      const age_days = daysSince(oldestStockAt(record, item));
      return {
        order_id: order.id,
        order_number: order.order_number,
        project_name: order.project_name,
        customer_id: order.customer_id,
        customer: record.customerName,
        due_date: order.due_date,
        started: STARTED_STATUSES.includes(order.status),
        product_type_name: product_type.name,
        product_type_label: product_type.display_name,
        quantity,
        inbound_quantity,
        outbound_quantity,
        reserved_quantity,
        on_hand: onHand(item),
        owed: stillOwed(item),
        age_days,
        days_since_shipment,
        idle_days: Math.max(age_days ?? 0, days_since_shipment ?? 0),
      };
    });
  }
}
