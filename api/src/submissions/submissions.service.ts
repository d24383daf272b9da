import { Injectable } from '@nestjs/common';
import { EVENT_TYPE, sumBy } from '@contract';
import type { SubmissionResult } from '@contract';
import { EventRow, OrderRow } from '@api/order-core/entities';
import { labelOf, loadMoneyEntries } from '@api/order-core/read/money-entries';
import { Clock } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import { selectByIds } from '@api/platform/database/rows';
import type { Actor } from '@api/users/actor';
import { savedAt, settleKey } from '@api/users/requester';
import { WRITE_LABELS } from '@api/users/write-kinds';

/** For these, the key's `batch_id` holds the change request's id. */
const isOfRequest = (type: string) => type.startsWith('change_');

/**
 * Finds the event that names a command. A command on an order logs its side effects first, such as
 * withdrawn batches, and its own event last. Only a technical approval, and a command that puts the
 * order at risk, are followed by another event.
 */
const ownEvent = (events: EventRow[], batchId: number | null) =>
  batchId === null
    ? events.findLast(({ type }) => type !== 'order_placement_pending' && type !== 'at_risk')
    : events.find(({ type, details }) => details.batch?.id === batchId || isOfRequest(type));

@Injectable()
export class SubmissionsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async settle(actor: Actor, key: string): Promise<SubmissionResult> {
    const success = await this.database.write((transaction) =>
      settleKey(transaction, actor, key, this.clock.now()),
    );
    if (!success) return { saved: null };
    const ownLabel = success.kind && WRITE_LABELS[success.kind];
    if (success.order_id === null)
      return { saved: { label: ownLabel ?? '', order: null, batch: null } };

    const { read } = this.database;
    const { id, order_number, project_name, deleted } = await read.findOneByOrFail(OrderRow, {
      id: success.order_id,
    });
    const isOfSuccess = (row: { user_id: number; created_at: Date }) =>
      row.user_id === actor.id && row.created_at.getTime() === savedAt(success).getTime();
    const events = (await selectByIds(read, EventRow, 'order_id', [id])).filter(isOfSuccess);
    const event = ownEvent(events, success.batch_id);
    // Money leaves no event. Only the entry's kind is told, never its amount.
    const entry = event ? undefined : (await loadMoneyEntries(read, id)).all.find(isOfSuccess);
    const batch = success.batch_id === null ? undefined : event?.details.batch;
    return {
      saved: {
        label:
          ownLabel ?? (event && EVENT_TYPE[event.type].label) ?? (entry && labelOf(entry)) ?? '',
        order: { id, order_number, project_name, deleted },
        batch: batch
          ? {
              id: batch.id,
              batch_number: batch.batch_number,
              quantity: sumBy(batch.lines, (line) => line.quantity),
              type_count: batch.lines.length,
            }
          : null,
      },
    };
  }
}
