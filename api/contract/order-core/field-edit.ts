import { z } from 'zod';

/**
 * Before and after are ready to read: `门框 10 樘`, `客户订单`. The field `doors` sums up a change to
 * the door schedule, and each line that an event touched follows as a `door_line`.
 */
export const fieldEditResponse = z.object({
  field: z.string(),
  label: z.string(),
  before: z.string(),
  after: z.string(),
});
export type FieldEdit = z.infer<typeof fieldEditResponse>;
