import type { CorrectionInput, HoldInput } from '@contract';
import { orderCommand } from '@/shared/api/verbs';

export const holdVerbs = {
  holdOrder: orderCommand<HoldInput>('post', 'hold'),
  releaseOrder: orderCommand<CorrectionInput>('post', 'release'),
};
