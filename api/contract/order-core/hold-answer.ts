import { z } from 'zod';
import { instant, personResponse } from '../common';
import { HOLD_SCOPES, HOLD_SOURCES } from './hold';

export const holdResponse = z.object({
  scope: z.enum(HOLD_SCOPES),
  reason: z.string(),
  user: personResponse,
  created_at: instant,
  /** Whether the hold was placed on the order or on its customer. */
  source: z.enum(HOLD_SOURCES),
});
export type Hold = z.infer<typeof holdResponse>;
