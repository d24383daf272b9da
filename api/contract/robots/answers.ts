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
  /** The origin to which the links in the robot's messages lead. */
  link_origin: z.string(),
  /** How many messages are not delivered yet. */
  waiting: z.int(),
  /** How many messages were given up, and have not been cleared by an admin. */
  dropped: z.int(),
  /**
   * This is null until a message has been sent. `failure` is null if that message was delivered.
   */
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
