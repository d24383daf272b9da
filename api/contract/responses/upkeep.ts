import { z } from 'zod';
import { instant } from './common';

const upkeepWarning = z.object({
  kind: z.enum([
    'no_backup',
    'backup_old',
    'backup_failed',
    'backup_on_same_disk',
    'disk_low',
    'robot_failing',
  ]),
  message: z.string(),
  /** What the failed command printed, for whoever looks after the server. */
  cause: z.string().optional(),
});
export type UpkeepWarning = z.infer<typeof upkeepWarning>;

export const upkeepResponse = z.object({
  last_backup_at: instant.nullable(),
  warnings: z.array(upkeepWarning),
});
export type Upkeep = z.infer<typeof upkeepResponse>;
