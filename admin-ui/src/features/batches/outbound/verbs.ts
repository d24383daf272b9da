import type {
  LabelsInput,
  OutboundActionResult,
  OutboundBatch,
  OutboundBatchInput,
  OutboundDecisionInput,
  ResubmitOutboundInput,
} from '@contract';
import { orderCommand, outboundBatchCommand, read } from '@/shared/api/verbs';
import type { ById, Files } from '@/shared/api/verbs';

type OutboundFile = Files<'outbound_file'>;

export const outboundVerbs = {
  getOutboundBatch: read<OutboundBatch, ById>('resources/outbound-batches/:id'),

  requestOutbound: orderCommand<OutboundBatchInput & OutboundFile, OutboundActionResult>(
    'post',
    'outbound-batches',
  ),
  completeOutbound: orderCommand('post', 'complete-outbound'),
  resubmitOutbound: outboundBatchCommand<ResubmitOutboundInput & OutboundFile>('put', 'resubmit'),
  decideOutbound: outboundBatchCommand<OutboundDecisionInput>('put', 'approve'),
  setLabels: outboundBatchCommand<LabelsInput>('put', 'labels'),
  attachSignedNote: outboundBatchCommand<Files<'signed_note'>>('put', 'signed-note'),
};
