import { Injectable } from '@nestjs/common';
import { FILE_MESSAGES, notReturned, obstacleToReversal, overReturnMessage } from '../../contract';
import type { CorrectionInput, ReturnInput } from '../../contract';
import { requireUpload } from '../files/upload';
import type { Uploads } from '../files/upload';
import { snapshotOf } from '../order-core/write/batch-events';
import { InboundBatchRow, OutboundBatchRow } from '../order-core/entities';
import { OrderWriter } from '../order-core/write/order-writer';
import { admitOutbound } from '../order-core/write/outbound-admission';
import type { Requester } from '../order-core/write/requester';
import { withdraw, writeOff } from '../order-core/write/wind-down';
import { updateRow } from '../platform/database/rows';
import { wrongState } from '../platform/refusal';
import { linesWithin } from './batch-rules';

@Injectable()
export class BatchCorrectionsService {
  constructor(private readonly writer: OrderWriter) {}

  async reverse(actor: Requester, id: number, { reason, version }: CorrectionInput) {
    return this.writer.change(actor, await this.writer.orderOf(InboundBatchRow, id), {
      action: 'reverseInbound',
      version,
      apply: async (change) => {
        const { record } = change;
        const batch = record.inboundBatch(id);
        const obstacle = obstacleToReversal(
          {
            order_items: record.stock,
            outbound_batches: record.parts.outbound.map((shipment) =>
              record.shipmentState(shipment),
            ),
          },
          {
            reversed: record.reversalOf(id) !== undefined,
            batch_items: record.withProductTypes(batch.lines),
            reversals: [],
          },
        );
        if (obstacle) throw wrongState(obstacle);
        await change.move('reversal', batch.lines, { inbound_batch_id: id, reason });
        change.batchId = id;
        change.log('inbound_reversed', {
          notes: reason,
          batch: snapshotOf('inbound', batch, batch.lines),
        });
      },
    });
  }

  async withdraw(actor: Requester, id: number, { reason, version }: CorrectionInput) {
    return this.writer.change(actor, await this.writer.orderOf(OutboundBatchRow, id), {
      action: 'withdrawOutbound',
      admit: admitOutbound(id, { verb: '撤回', owner: actor, version }),
      apply: async (change) => {
        await withdraw(change, change.record.outboundBatch(id), reason);
        change.batchId = id;
      },
    });
  }

  async takeBack(actor: Requester, id: number, { batch_items = [], reason, version }: ReturnInput) {
    return this.writer.change(actor, await this.writer.orderOf(OutboundBatchRow, id), {
      action: 'returnOutbound',
      admit: admitOutbound(id, { verb: '退货', version }),
      apply: async (change) => {
        const { record } = change;
        const batch = record.outboundBatch(id);
        const lines = linesWithin(record, batch_items, {
          of: (item) => notReturned(record.shipmentState(batch), item.product_type.id),
          exceeded: overReturnMessage,
        });
        await change.move('return', lines, { outbound_batch_id: id, reason });
        await updateRow(change.transaction, OutboundBatchRow, id, { version: batch.version + 1 });
        change.batchId = id;
        change.log('outbound_returned', {
          notes: reason,
          batch: snapshotOf('outbound', batch, lines),
        });
        if (record.order.status === 'completed') await writeOff(change, lines, reason);
      },
    });
  }

  async attachSignedNote(actor: Requester, id: number, uploads: Uploads) {
    const note = requireUpload(uploads, 'signed_note', FILE_MESSAGES.signedNoteMissing);
    return this.writer.change(actor, await this.writer.orderOf(OutboundBatchRow, id), {
      action: 'attachSignedNote',
      admit: admitOutbound(id, { verb: '上传签收单' }),
      apply: async (change) => {
        const batch = change.record.outboundBatch(id);
        await change.attach('signed_note', note, id);
        change.batchId = id;
        change.log('signed_note_attached', { batch: snapshotOf('outbound', batch, batch.lines) });
      },
    });
  }
}
