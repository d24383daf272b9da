import { z } from 'zod';
import { instant } from '../common';
import { ROBOT_EVENTS } from './events';
import { ROBOT_VENDORS } from './vendors';

/** The address and the secret are never sent back. */
export const robotResponse = z.object({
  id: z.int(),
  version: z.int(),
  name: z.string(),
  vendor: z.enum(ROBOT_VENDORS),
  has_secret: z.boolean(),
  events: z.array(z.enum(ROBOT_EVENTS)),
  is_active: z.boolean(),
  /** Where the links in its messages lead. */
  link_origin: z.string(),
  /** Messages not yet delivered. */
  waiting: z.int(),
  /** Messages that were given up, and that no admin has cleared yet. */
  dropped: z.int(),
  /** Null until something has been sent. `failure` is null when it was delivered. */
  last_result: z.object({ at: instant, failure: z.string().nullable() }).nullable(),
});
export type Robot = z.infer<typeof robotResponse>;

export const droppedMessageResponse = z.object({
  id: z.int(),
  event: z.enum(ROBOT_EVENTS),
  /** For a message about a customer, this is 0 and `order_number` is the customer's name. */
  order_id: z.int(),
  order_number: z.string(),
  /** When the event happened. */
  created_at: instant,
  reason: z.string(),
});
export type DroppedMessage = z.infer<typeof droppedMessageResponse>;
