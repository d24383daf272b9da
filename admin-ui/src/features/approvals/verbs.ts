import type { OutboundDecisionInput } from '@contract';
import { outboundBatchCommand } from '@/domain/api/commands';

export const approvalVerbs = {
  decideOutbound: outboundBatchCommand<OutboundDecisionInput>('put', 'approve'),
};
