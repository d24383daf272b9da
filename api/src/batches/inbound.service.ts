import { Injectable } from '@nestjs/common';
import { leftToReceive, overInboundMessage } from '@contract';
import type { InboundBatchInput, VersionInput } from '@contract';
import { InboundBatchRow } from '@api/order-core/entities';
import { quantityOf } from '@api/order-core/read/order-record';
import { snapshotOf } from '@api/order-core/write/batch-events';
import { holdDoors, moveDoors } from '@api/order-core/write/door-stock';
import type { OrderWrite } from '@api/order-core/write/order-write';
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

function acknowledge(write: OrderWrite): void {
  write.set({ inbound_completed_by: write.actor.id, inbound_completed_at: write.now });
  write.log('inbound_completed');
}

@Injectable()
export class InboundService {
  constructor(private readonly writer: OrderWriter) {}

  record(actor: Requester, orderId: number, input: InboundBatchInput) {
    return this.writer.takeStep(actor, orderId, {
      action: 'recordInbound',
      version: input.version,
      apply: async (write) => {
        const { record } = write;
        const { lines, doors, door_choice } = await chooseStock(write, input, STILL_TO_RECEIVE);
        const batch = await insertRow(write.transaction, InboundBatchRow, {
          order_id: orderId,
          batch_number: newBatchNumber(input, record.parts.inbound),
          notes: input.notes ?? '',
          user_id: actor.id,
          inbound_at: write.now,
          door_choice,
        });
        const link = { inbound_batch_id: batch.id };
        await write.move('receipt', lines, link);
        await holdDoors(write, link, doors);
        await moveDoors(write, 'receipt', doors, link);
        write.batchId = batch.id;
        write.log('inbound_recorded', {
          notes: batch.notes,
          batch: snapshotOf('inbound', batch, lines),
        });
        const leavesNothing = record.stock.every(
          (item) => leftToReceive(item) === quantityOf(lines, item.product_type.id),
        );
        if (input.complete && leavesNothing) acknowledge(write);
      },
    });
  }

  complete(actor: Requester, orderId: number, { version }: VersionInput = {}) {
    return this.writer.takeStep(actor, orderId, {
      action: 'completeInbound',
      version,
      apply: acknowledge,
    });
  }
}
