import { z } from 'zod';
import { HOLD_SCOPES, correctionInput } from '../order-core';

export const holdInput = correctionInput.extend({ scope: z.enum(HOLD_SCOPES, '请选择暂停范围') });
export type HoldInput = z.output<typeof holdInput>;
