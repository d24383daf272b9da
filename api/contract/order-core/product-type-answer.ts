import { z } from 'zod';

export const productTypeResponse = z.object({
  id: z.int(),
  name: z.string(),
  display_name: z.string(),
  /**
   * This is false once the type is retired. Old orders keep the type, and new ones cannot choose
   * it.
   */
  is_active: z.boolean(),
  version: z.int(),
});
export type ProductType = z.infer<typeof productTypeResponse>;
