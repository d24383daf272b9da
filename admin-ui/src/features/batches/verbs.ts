import type {
  InboundActionResult,
  InboundBatchInput,
  OutboundActionResult,
  OutboundBatch,
  OutboundBatchInput,
  ResubmitOutboundInput,
} from '@contract';
import { orderCommand, outboundBatchCommand } from '@/domain/api/commands';
import { read } from '@/shared/api/verbs';
import type { ById, Files } from '@/shared/api/verbs';

type OutboundFile = Files<'outbound_file'>;

export const batchVerbs = {
  getOutboundBatch: read<OutboundBatch, ById>('resources/outbound-batches/:id'),

  recordInbound: orderCommand<InboundBatchInput, InboundActionResult>('post', 'inbound-batches'),
  completeInbound: orderCommand('post', 'complete-inbound'),
  requestOutbound: orderCommand<OutboundBatchInput & OutboundFile, OutboundActionResult>(
    'post',
    'outbound-batches',
  ),
  completeOutbound: orderCommand('post', 'complete-outbound'),
  resubmitOutbound: outboundBatchCommand<ResubmitOutboundInput & OutboundFile>('put', 'resubmit'),
  attachSignedNote: outboundBatchCommand<Files<'signed_note'>>('put', 'signed-note'),
};
