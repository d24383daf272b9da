import { z } from 'zod';

export const stageResponse = z.object({
  id: z.int(),
  name: z.string(),
  /** Stages stand in the order of this number, and then of their ids. */
  position: z.int(),
  /** This is false once the stage is retired. Orders that stand at it stay, and no more can enter. */
  is_active: z.boolean(),
  version: z.int(),
});
export type Stage = z.infer<typeof stageResponse>;
