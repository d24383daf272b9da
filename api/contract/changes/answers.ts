import { z } from 'zod';
import { fileUrl, instant, keysOf, personResponse } from '../common';
import { DOOR_FIELD_LABELS, doorResponse, stockedDoorResponse } from '../doors';
import { fieldEditResponse, orderActionResponse } from '../order-core';
import { CHANGE_REQUEST_STATUSES } from './statuses';

const line = doorResponse.omit({ parts: true }).extend({
  id: z.int().optional(),
  remake: z.boolean().optional(),
  spared_parts: z.array(z.string()).optional(),
});

const fields = z.array(z.enum(keysOf(DOOR_FIELD_LABELS)));

export const changeRequestResponse = z.object({
  id: z.int(),
  order_id: z.int(),
  approval_status: z.enum(CHANGE_REQUEST_STATUSES),
  reason: z.string(),
  user: personResponse,
  created_at: instant,
  /** The admin's opinion, or the reason why the request was withdrawn or lapsed. */
  approval_notes: z.string(),
  closed_by: personResponse.nullable(),
  closed_at: instant.nullable(),
  /** Each field before and after, compared with the order as it stood when the request was made. */
  changes: z.array(fieldEditResponse),
  /**
   * This is null when the request leaves the door schedule alone. In an order's list, a closed
   * request has only the first 20 lines of each kind, and `counts` says how many there are.
   */
  doors: z
    .object({
      added: z.array(line),
      changed: z.array(z.object({ before: line, after: line, fields })),
      removed: z.array(line),
      reordered: z.boolean(),
      counts: z.object({ added: z.int(), changed: z.int(), removed: z.int() }),
    })
    .nullable(),
  /**
   * The lines that got their first stock while the request waited. Approving it needs one of
   * `remake_answers` for each.
   */
  remake_questions: z.array(z.object({ before: stockedDoorResponse, after: line, fields })),
  /** The stock that approving an open request would scrap now, for the remakes that it asks for. */
  scraps: z.array(z.object({ product_type_name: z.string(), quantity: z.int() })),
  files: z.array(
    z.object({ field: z.enum(['order_file', 'sales_file']), name: z.string(), url: fileUrl }),
  ),
  /** Why an open request cannot be approved now, or null if it can. */
  obstacle: z.string().nullable(),
});
export type ChangeRequest = z.infer<typeof changeRequestResponse>;

export const changeRequestActionResponse = orderActionResponse.extend({
  change_request: changeRequestResponse,
});
export type ChangeRequestActionResult = z.infer<typeof changeRequestActionResponse>;
