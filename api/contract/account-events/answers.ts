import { z } from 'zod';
import { instant, personResponse } from '../common';
import { ACCOUNT_EVENT_TYPES } from './types';

export const accountEventResponse = z.object({
  id: z.int(),
  type: z.enum(ACCOUNT_EVENT_TYPES),
  created_at: instant,
  /** Whose account. Null for a role, and for a sign-in under a name that nobody has. */
  user: personResponse.nullable(),
  /** Null for a failed sign-in, and for a command run on the server. */
  actor: personResponse.nullable(),
  /** Empty for a command run on the server. */
  address: z.string(),
  /** Ready to read, a line for each change. */
  details: z.string(),
});
export type AccountEvent = z.infer<typeof accountEventResponse>;
