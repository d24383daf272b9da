import { z } from 'zod';

export const productTypeResponse = z.object({
  id: z.int(),
  name: z.string(),
  display_name: z.string(),
  /** False once retired: old orders keep the type, new ones cannot choose it. */
  is_active: z.boolean(),
  version: z.int(),
});
export type ProductType = z.infer<typeof productTypeResponse>;
