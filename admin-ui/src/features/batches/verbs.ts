import type {
  InboundActionResult,
  InboundBatchInput,
  OutboundActionResult,
  OutboundBatch,
  OutboundBatchInput,
  ResubmitOutboundInput,
  VersionInput,
} from '@contract';
import { orderCommand, outboundBatchCommand } from '@/domain/api/commands';
import type { CallOptions } from '@/shared/api/api';
import { read } from '@/shared/api/verbs';
import type { ById, Files } from '@/shared/api/verbs';

type OutboundFile = Files<'outbound_file'>;

const recordInbound = orderCommand<InboundBatchInput, InboundActionResult>(
  'post',
  'inbound-batches',
);
const completeInbound = orderCommand<VersionInput>('post', 'complete-inbound');

export const batchVerbs = {
  getOutboundBatch: read<OutboundBatch, ById>('resources/outbound-batches/:id'),

  recordInbound,
  completeInbound,
  /** Sends a last receipt, or only the acknowledgement if there is nothing left to receive. */
  finishInbound: (params: ById<InboundBatchInput | VersionInput>, options?: CallOptions) =>
    'batch_number' in params ? recordInbound(params, options) : completeInbound(params, options),
  requestOutbound: orderCommand<OutboundBatchInput & OutboundFile, OutboundActionResult>(
    'post',
    'outbound-batches',
  ),
  completeOutbound: orderCommand<VersionInput>('post', 'complete-outbound'),
  resubmitOutbound: outboundBatchCommand<ResubmitOutboundInput & OutboundFile>('put', 'resubmit'),
  attachSignedNote: outboundBatchCommand<Files<'signed_note'>>('put', 'signed-note'),
};
