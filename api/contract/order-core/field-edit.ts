import { z } from 'zod';

/**
 * One field before and after an edit, as text for staff: `门框 10 樘`, `客户订单`. The field
 * `doors` sums up an edit to the door schedule, and each line that it touched follows as a
 * `door_line`.
 */
export const fieldEditResponse = z.object({
  field: z.string(),
  label: z.string(),
  before: z.string(),
  after: z.string(),
});
export type FieldEdit = z.infer<typeof fieldEditResponse>;
