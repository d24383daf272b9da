import type { ProgressInput, RiskAcknowledgementInput } from '@contract';
import { orderCommand } from '@/domain/api/commands';

export const progressVerbs = {
  recordProgress: orderCommand<ProgressInput>('post', 'progress'),
  acknowledgeRisk: orderCommand<RiskAcknowledgementInput>('post', 'acknowledge-risk'),
};
