import { Injectable } from '@nestjs/common';
import { EVENT_TYPE, sumBy } from '../../contract';
import type { SubmissionResult } from '../../contract';
import { EventRow, OrderRow } from '../order-core/entities';
import { savedAt, settleKey } from '../order-core/write/requester';
import { Clock } from '../platform/clock';
import { Database } from '../platform/database/database';
import { selectByIds } from '../platform/database/rows';
import type { Actor } from '../users/actor';

/** For these, the key's `batch_id` holds the change request's id. */
const isOfRequest = (type: string) => type.startsWith('change_');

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
    if (success.order_id === 0) return { saved: { label: '客户操作', order: null, batch: null } };

    const { read } = this.database;
    const { id, order_number, project_name, deleted } = await read.findOneByOrFail(OrderRow, {
      id: success.order_id,
    });
    const event = (await selectByIds(read, EventRow, 'order_id', [id])).find(
      ({ type, user_id, created_at, details }) =>
        type !== 'change_lapsed' &&
        user_id === actor.id &&
        created_at.getTime() === savedAt(success).getTime() &&
        (success.batch_id === null || details.batch?.id === success.batch_id || isOfRequest(type)),
    );
    const batch = success.batch_id === null ? undefined : event?.details.batch;
    return {
      saved: {
        label: event ? EVENT_TYPE[event.type].label : '',
        order: { id, order_number, project_name, deleted },
        batch: batch
          ? {
              id: batch.id,
              batch_number: batch.batch_number,
              quantity: sumBy(batch.lines, (line) => line.quantity),
            }
          : null,
      },
    };
  }
}
