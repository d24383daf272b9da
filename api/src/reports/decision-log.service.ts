import { Injectable } from '@nestjs/common';
import { sumBy } from '../../contract';
import type { DecisionQuery, OutboundDecision } from '../../contract';
import { presentBrief, presentLine } from '../order-core/present/present-batches';
import { loadOrders, loadPeople } from '../order-core/read/load-orders';
import type { Period } from '../platform/calendar';
import { Database } from '../platform/database/database';
import type { PagedRows, Window } from '../platform/paged-lists';
import { selectDecisions, selectSubmissions } from './decision-log.queries';

/**
 * Every decision on an outbound batch, read from the timeline. Unlike a batch's own status, that
 * outlasts a resubmission, a withdrawal and a deletion, and holds no imported opening balance.
 */
@Injectable()
export class DecisionLogService {
  constructor(private readonly database: Database) {}

  async list(
    period: Period,
    filter: DecisionQuery,
    window: Window,
  ): Promise<PagedRows<OutboundDecision>> {
    const { read } = this.database;
    const scan = this.database.scan('report', window);
    const { rows: events, total } = await selectDecisions(scan, period, filter, window);
    const orderIds = [...new Set(events.map((event) => event.order_id))];
    const records = await loadOrders(read, orderIds);
    const submissions = await selectSubmissions(read, orderIds);
    const people = await loadPeople(
      read,
      [...events, ...submissions].map((event) => event.user_id),
    );

    const rows = events.flatMap((event): OutboundDecision[] => {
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
    return { rows, total };
  }
}
