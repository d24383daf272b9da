import { Injectable } from '@nestjs/common';
import type { CorrectionInput, ReturnInput, ReversalInput, ScrapInput } from '@contract';
import { InboundBatchRow, OutboundBatchRow } from '@api/order-core/entities';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { admitOutbound } from '@api/order-core/write/outbound-admission';
import { withdraw } from '@api/order-core/write/wind-down';
import { updateRow } from '@api/platform/database/rows';
import type { Requester } from '@api/users/requester';
import { reverseReceipt, scrapStock, takeBackShipment } from './stock-corrections';

@Injectable()
export class BatchCorrectionsService {
  constructor(private readonly writer: OrderWriter) {}

  async reverse(actor: Requester, id: number, input: ReversalInput) {
    return this.writer.takeStep(actor, await this.writer.orderOf(InboundBatchRow, id), {
      action: 'reverseInbound',
      version: input.version,
      apply: async (write) => {
        await reverseReceipt(write, id, input);
        write.batchId = id;
      },
    });
  }

  scrap(actor: Requester, orderId: number, input: ScrapInput) {
    return this.writer.takeStep(actor, orderId, {
      action: 'scrap',
      version: input.version,
      apply: (write) => scrapStock(write, input),
    });
  }

  async withdraw(actor: Requester, id: number, { reason, version }: CorrectionInput) {
    return this.writer.takeStep(actor, await this.writer.orderOf(OutboundBatchRow, id), {
      action: 'withdrawOutbound',
      admit: admitOutbound(id, { verb: '撤回', owner: actor, version }),
      apply: async (write) => {
        await withdraw(write, write.record.outboundBatch(id), reason);
        write.batchId = id;
      },
    });
  }

  async takeBack(actor: Requester, id: number, input: ReturnInput) {
    return this.writer.takeStep(actor, await this.writer.orderOf(OutboundBatchRow, id), {
      action: 'returnOutbound',
      admit: admitOutbound(id, { verb: '退货', version: input.version }),
      apply: async (write) => {
        await takeBackShipment(write, id, input);
        const { version } = write.record.outboundBatch(id);
        await updateRow(write.transaction, OutboundBatchRow, id, { version: version + 1 });
        write.batchId = id;
      },
    });
  }
}
