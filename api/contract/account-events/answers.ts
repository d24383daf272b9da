import { z } from 'zod';
import { instant, personResponse } from '../common';
import { ACCOUNT_EVENT_TYPES } from './types';

export const accountEventResponse = z.object({
  id: z.int(),
  type: z.enum(ACCOUNT_EVENT_TYPES),
  created_at: instant,
  /**
   * The user whose account it concerns. It is null for a role, for the company, and for a sign-in
   * under an unknown name.
   */
  user: personResponse.nullable(),
  /** Who did it. It is null for a failed sign-in, and for a command run on the server. */
  actor: personResponse.nullable(),
  /** The client's network address. It is empty for a command run on the server. */
  address: z.string(),
  /** Text for staff to read, with one line for each thing that was edited. */
  details: z.string(),
});
export type AccountEvent = z.infer<typeof accountEventResponse>;
