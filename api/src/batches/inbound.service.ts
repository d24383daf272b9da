import { Injectable } from '@nestjs/common';
import { leftToReceive, overInboundMessage } from '@contract';
import type { InboundBatchInput } from '@contract';
import { InboundBatchRow } from '@api/order-core/entities';
import { snapshotOf } from '@api/order-core/write/batch-events';
import { holdDoors, moveDoors } from '@api/order-core/write/door-stock';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { insertRow } from '@api/platform/database/rows';
import type { Requester } from '@api/users/requester';
import { newBatchNumber } from './batch-rules';
import { chooseStock } from './choose-stock';

const STILL_TO_RECEIVE = {
  movement: 'receipt',
  of: leftToReceive,
  exceeded: overInboundMessage,
} as const;

@Injectable()
export class InboundService {
  constructor(private readonly writer: OrderWriter) {}

  record(actor: Requester, orderId: number, input: InboundBatchInput) {
    return this.writer.change(actor, orderId, {
      action: 'recordInbound',
      apply: async (change) => {
        const { record } = change;
        const { lines, doors, door_choice } = await chooseStock(change, input, STILL_TO_RECEIVE);
        const batch = await insertRow(change.transaction, InboundBatchRow, {
          order_id: orderId,
          batch_number: newBatchNumber(input, record.parts.inbound),
          notes: input.notes ?? '',
          user_id: actor.id,
          inbound_at: change.now,
          door_choice,
        });
        const link = { inbound_batch_id: batch.id };
        await change.move('receipt', lines, link);
        await holdDoors(change, link, doors);
        await moveDoors(change, 'receipt', doors, link);
        change.batchId = batch.id;
        change.log('inbound_recorded', {
          notes: batch.notes,
          batch: snapshotOf('inbound', batch, lines),
        });
      },
    });
  }

  complete(actor: Requester, orderId: number) {
    return this.writer.change(actor, orderId, {
      action: 'completeInbound',
      apply: (change) => {
        change.set({ inbound_completed_by: actor.id, inbound_completed_at: change.now });
        change.log('inbound_completed');
      },
    });
  }
}
