import type { InboundActionResult, InboundBatchInput, ReversalInput } from '@contract';
import { inboundBatchCommand, orderCommand } from '@/shared/api/verbs';

export const inboundVerbs = {
  recordInbound: orderCommand<InboundBatchInput, InboundActionResult>('post', 'inbound-batches'),
  completeInbound: orderCommand('post', 'complete-inbound'),
  /** Takes the receipt's id and the order's version. */
  reverseInbound: inboundBatchCommand<ReversalInput>('post', 'reverse'),
};
