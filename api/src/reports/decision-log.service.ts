import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { sumBy } from '@contract';
import type { DecisionQuery, DecisionTotal, EventType, OutboundDecision } from '@contract';
import { ProductTypeRow } from '@api/order-core/entities';
import type { TypeQuantity } from '@api/order-core/entities';
import {
  presentBrief,
  presentLine,
  presentSummedLines,
} from '@api/order-core/present/present-batches';
import { loadOrders, loadPeople } from '@api/order-core/read/load-orders';
import { quantityOf } from '@api/order-core/read/order-record';
import type { Period } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import type { ReadRepository } from '@api/platform/database/repositories';
import type { Asker } from '@api/platform/database/scan-queue';
import type { Window } from '@api/platform/paged-lists';
import { selectDecidedLines, selectDecisions, selectSubmissions } from './decision-log.queries';

/**
 * Every decision on an outbound batch, read from the timeline. Unlike a batch's own status, that
 * outlasts a resubmission, a withdrawal and a deletion, and holds no imported opening stock.
 */
@Injectable()
export class DecisionLogService {
  constructor(
    @InjectRepository(ProductTypeRow) private readonly types: ReadRepository<ProductTypeRow>,
    private readonly database: Database,
  ) {}

  async totals(
    period: Period,
    filter: DecisionQuery,
    asker: Asker,
  ): Promise<{ totals: DecisionTotal[]; decisions: number }> {
    const decided = await selectDecidedLines(this.database.scan('report', asker), period, filter);
    const linesOf = (outcome: EventType) =>
      decided
        .filter(({ type }) => type === outcome)
        .flatMap(({ batch_lines }) => JSON.parse(batch_lines) as TypeQuantity[]);
    const [approved, rejected] = [linesOf('outbound_approved'), linesOf('outbound_rejected')];
    const totals = (await this.types.find({ order: { id: 'ASC' } })).map((type) => ({
      product_type_name: type.name,
      product_type_label: type.display_name,
      approved: quantityOf(approved, type.id),
      rejected: quantityOf(rejected, type.id),
    }));
    return {
      totals: totals.filter((total) => total.approved + total.rejected > 0),
      decisions: decided.length,
    };
  }

  async list(period: Period, filter: DecisionQuery, window: Window): Promise<OutboundDecision[]> {
    const { read } = this.database;
    const scan = this.database.scan('report', window);
    const events = await selectDecisions(scan, period, filter, window);
    const orderIds = [...new Set(events.map((event) => event.order_id))];
    const records = await loadOrders(read, orderIds);
    const submissions = await selectSubmissions(read, orderIds);
    const people = await loadPeople(
      read,
      [...events, ...submissions].map((event) => event.user_id),
    );

    return events.flatMap((event): OutboundDecision[] => {
      const { batch } = event.details;
      const record = records.find(({ order }) => order.id === event.order_id);
      if (!batch || !record) return [];
      const person = (id: number) => people.get(id) ?? record.person(id);
      const asked =
        submissions.findLast(
          ({ id, details }) => id < event.id && details.batch?.id === batch.id,
        ) ?? record.outboundBatch(batch.id);
      const isApproval = event.type === 'outbound_approved';
      const returns = isApproval ? record.returnsOf(batch.id) : [];
      return [
        {
          id: event.id,
          order_id: event.order_id,
          order: presentBrief(record),
          customer: record.customerName,
          deleted: record.order.deleted,
          batch_id: batch.id,
          batch_number: batch.batch_number,
          batch_items: batch.lines.map((line) => presentLine(record, line)),
          quantity: sumBy(batch.lines, (line) => line.quantity),
          returned_items: presentSummedLines(record, returns),
          returned_quantity: sumBy(returns, (line) => line.quantity),
          user: person(asked.user_id),
          outbound_at: asked.created_at.toISOString(),
          approval_status: isApproval ? 'approved' : 'rejected',
          approval_notes: event.notes,
          decided_by: person(event.user_id),
          decided_at: event.created_at.toISOString(),
        },
      ];
    });
  }
}
