import { z } from 'zod';

export const submissionResponse = z.object({
  /** Null when nothing was saved under the key, and nothing will be. */
  saved: z
    .object({
      /** What was done, as the timeline or the order's money names it if either does. */
      label: z.string(),
      /** Null for a write that has no order, as on a customer or a user. */
      order: z
        .object({
          id: z.int(),
          order_number: z.string(),
          project_name: z.string(),
          deleted: z.boolean(),
        })
        .nullable(),
      batch: z
        .object({
          id: z.int(),
          batch_number: z.string(),
          quantity: z.int() /** How many product types `quantity` adds up. */,
          type_count: z.int(),
        })
        .nullable(),
    })
    .nullable(),
});
export type SubmissionResult = z.infer<typeof submissionResponse>;
