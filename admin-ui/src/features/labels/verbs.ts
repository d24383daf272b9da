import type { LabelsInput } from '@contract';
import { outboundBatchCommand } from '@/domain/api/commands';

export const labelVerbs = {
  setLabels: outboundBatchCommand<LabelsInput>('put', 'labels'),
};
