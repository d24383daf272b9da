import { z } from 'zod';
import { fileUrl, instant, personResponse } from '../common';
import { FILE_FIELDS, ORDER_STATUSES, fieldEditResponse } from '../order-core';
import { EVENT_TYPES } from './events';

/** The batch as it stood at the time; a resubmission may have changed it since. */
const eventBatchResponse = z.object({
  id: z.int(),
  direction: z.enum(['inbound', 'outbound']),
  batch_number: z.string(),
  items: z.array(z.object({ label: z.string(), quantity: z.int() })),
});

export const orderEventResponse = z.object({
  id: z.int(),
  type: z.enum(EVENT_TYPES),
  label: z.string(),
  actor: personResponse,
  created_at: instant,
  notes: z.string(),
  from_status: z.enum(ORDER_STATUSES).nullable(),
  to_status: z.enum(ORDER_STATUSES),
  /** Of the event's `door_line` changes, only the first 20 are here. */
  changes: z.array(fieldEditResponse),
  /** How many `door_line` changes the event has. `orders/events/{id}/lines/` pages them all. */
  line_count: z.int(),
  batch: eventBatchResponse.nullable(),
  /** The batch was approved by the person who made it. */
  self_approved: z.boolean(),
  /** An admin approved the batch although the order was held. */
  despite_hold: z.boolean(),
  /** The people whom a comment mentions. The comment's text is in `notes`. */
  mentions: z.array(personResponse),
  files: z.array(
    z.object({
      field: z.enum(FILE_FIELDS),
      name: z.string(),
      url: fileUrl,
      superseded: z.boolean(),
    }),
  ),
});
export type OrderEvent = z.infer<typeof orderEventResponse>;
