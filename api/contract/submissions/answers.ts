import { z } from 'zod';

export const submissionResponse = z.object({
  /** This is null when nothing was saved under the key, and nothing ever will be. */
  saved: z
    .object({
      /**
       * What the write did. It uses the words of the timeline, or of the order's money history,
       * where they have any.
       */
      label: z.string(),
      /** This is null for a write that concerns no order, such as one to a customer or a user. */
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
          quantity: z.int(),
          /** How many product types `quantity` adds up. */
          type_count: z.int(),
        })
        .nullable(),
    })
    .nullable(),
});
export type SubmissionResult = z.infer<typeof submissionResponse>;
