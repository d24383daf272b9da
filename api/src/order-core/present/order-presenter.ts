import { Injectable } from '@nestjs/common';
import type { InboundActionResult, OrderActionResult, OutboundActionResult } from '@contract';
import { FileLinks } from '@api/files/file-links';
import type { Actor } from '@api/users/actor';
import type { Outcome } from '../write/order-writer';
import { presentInbound, presentOutbound } from './present-batches';
import { presentOrder } from './present-order';

/** The answers to commands, with file links made for the person who asked. */
@Injectable()
export class OrderPresenter {
  constructor(private readonly links: FileLinks) {}

  order(actor: Actor, message: string, { record }: Outcome): OrderActionResult {
    return { message, order: presentOrder(record, this.links.madeFor(actor)) };
  }

  inbound(actor: Actor, message: string, outcome: Outcome): InboundActionResult {
    const { record, batchId } = outcome;
    const batch = presentInbound(record, record.inboundBatch(batchId));
    return { ...this.order(actor, message, outcome), batch };
  }

  outbound(actor: Actor, message: string, outcome: Outcome): OutboundActionResult {
    const { record, batchId } = outcome;
    const batch = presentOutbound(record, record.outboundBatch(batchId), this.links.madeFor(actor));
    return { ...this.order(actor, message, outcome), batch };
  }
}
