import type { CorrectionInput, HoldInput } from '@contract';
import { orderCommand } from '@/domain/api/commands';

export const holdVerbs = {
  holdOrder: orderCommand<HoldInput>('post', 'hold'),
  releaseOrder: orderCommand<CorrectionInput>('post', 'release'),
};
