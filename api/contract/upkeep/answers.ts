import { z } from 'zod';
import { instant } from '../common';

const upkeepWarning = z.object({
  kind: z.enum([
    'no_backup',
    'backup_old',
    'backup_failed',
    'backup_on_same_disk',
    'disk_low',
    'robot_failing',
    'robots_stopped',
    'other_data',
    'backups_gone',
    'backup_damaged',
    'clock_wrong',
    'clock_behind',
    'files_damaged',
    'files_lost',
  ]),
  message: z.string(),
  /** What a command printed, or the command to run, for whoever looks after the server. */
  cause: z.string().optional(),
});
export type UpkeepWarning = z.infer<typeof upkeepWarning>;

export const upkeepResponse = z.object({
  last_backup_at: instant.nullable(),
  warnings: z.array(upkeepWarning),
  /** How many uploaded files the latest backup, check or download found missing or damaged. */
  files: z.object({ missing: z.int(), damaged: z.int() }),
  /** The browser compares this with its own clock. */
  server_time: instant,
});
export type Upkeep = z.infer<typeof upkeepResponse>;
