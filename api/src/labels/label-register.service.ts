import { Injectable } from '@nestjs/common';
import { sumBy } from '@contract';
import type { LabelQuery, ShippedRange } from '@contract';
import { presentDelivery, presentSummedLines } from '@api/order-core/present/present-batches';
import { loadOrders } from '@api/order-core/read/load-orders';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import type { PagedRows, Window } from '@api/platform/paged-lists';
import { selectShippedRanges } from './label-register.queries';

/** 销售流向登记表: where each label went. Deleted orders stay, since their doors are still out there. */
@Injectable()
export class LabelRegisterService {
  constructor(
    private readonly calendar: Calendar,
    private readonly database: Database,
  ) {}

  async list(filter: LabelQuery, window: Window): Promise<PagedRows<ShippedRange>> {
    const scan = this.database.scan('report', window);
    const found = await selectShippedRanges(scan, this.calendar.period(filter), filter, window);
    const orderIds = [...new Set(found.rows.map((range) => range.order_id))];
    const records = await loadOrders(this.database.read, orderIds);
    const rows = found.rows.flatMap((range): ShippedRange[] => {
      const record = records.find(({ order }) => order.id === range.order_id);
      if (!record) return [];
      const batch = record.outboundBatch(range.batch_id);
      const shippedAt = batch.decided_at ?? batch.outbound_at;
      return [
        {
          id: range.id,
          first: range.first_code,
          last: range.last_code,
          model: range.model,
          order_id: range.order_id,
          order_number: record.order.order_number,
          project_name: record.order.project_name,
          customer: record.customerName,
          deleted: record.order.deleted,
          batch_id: batch.id,
          batch_number: batch.batch_number,
          ...presentDelivery(record, batch),
          date: this.calendar.dayOf(shippedAt),
          decided_at: shippedAt.toISOString(),
          returned_items: presentSummedLines(record, record.returnsOf(batch.id)),
          returned_quantity: sumBy(record.returnsOf(batch.id), (line) => line.quantity),
        },
      ];
    });
    return { rows, total: found.total };
  }
}
