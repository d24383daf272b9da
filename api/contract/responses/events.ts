import { z } from 'zod';
import { EVENT_TYPES } from '../events';
import { FILE_FIELDS } from '../files';
import { ORDER_STATUSES } from '../statuses';
import { fileUrl, instant, personResponse } from './common';

/**
 * Before and after are ready to read: `门框 10 樘`, `客户订单`. The field `doors` sums up a change to
 * the door schedule, and each line that an event touched follows as a `door_line`.
 */
export const changeResponse = z.object({
  field: z.string(),
  label: z.string(),
  before: z.string(),
  after: z.string(),
});
export type FieldEdit = z.infer<typeof changeResponse>;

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
  changes: z.array(changeResponse),
  batch: eventBatchResponse.nullable(),
  /** The approver made the batch. */
  self_approved: z.boolean(),
  /** An admin approved the batch although the order was held. */
  despite_hold: z.boolean(),
  /** Whom a comment mentions. Its text is in `notes`. */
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
