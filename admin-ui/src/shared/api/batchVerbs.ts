import type {
  InboundActionResult,
  InboundBatchInput,
  OutboundActionResult,
  OutboundBatch,
  OutboundBatchInput,
  OutboundDecisionInput,
  Page,
  ResubmitOutboundInput,
} from '@contract';
import { api } from './api';
import type { CallOptions } from './api';
import { orderCommand } from './orderVerbs';
import type { ById, Files, PageParams } from './orderVerbs';

type OutboundFile = Files<'outbound_file'>;

export interface BatchSource {
  list: 'my' | 'pending-approval';
}

export const outboundBatchCommand =
  <Fields>(method: 'post' | 'put', route: string) =>
  ({ id, ...fields }: ById<Fields>, options?: CallOptions) =>
    api[method]<OutboundActionResult>(`orders/outbound-batches/${id}/${route}/`, fields, options);

export const batchVerbs = {
  getOutboundBatches: ({ list, ...query }: BatchSource & PageParams, options?: CallOptions) =>
    api.get<Page<OutboundBatch>>(`orders/outbound-batches/${list}/`, query, options),

  getOutboundBatch: ({ id }: ById, options?: CallOptions) =>
    api.get<OutboundBatch>(`resources/outbound-batches/${id}`, {}, options),

  // These two take the order's id; the rest take the batch's.
  recordInbound: orderCommand<InboundBatchInput, InboundActionResult>('post', 'inbound-batches'),
  requestOutbound: orderCommand<OutboundBatchInput & OutboundFile, OutboundActionResult>(
    'post',
    'outbound-batches',
  ),

  resubmitOutbound: outboundBatchCommand<ResubmitOutboundInput & OutboundFile>('put', 'resubmit'),
  decideOutbound: outboundBatchCommand<OutboundDecisionInput>('put', 'approve'),
  attachSignedNote: outboundBatchCommand<Files<'signed_note'>>('put', 'signed-note'),
};
