import { z } from 'zod';
import { instant } from '../common';

const item = z.object({ done: z.boolean() });

/** Where the backups lie beside the data. Another partition of the data's disk is the `same`. */
const backupDisk = z.enum(['same', 'other', 'unknown']);
export type BackupDisk = z.infer<typeof backupDisk>;

const checklist = z.object({
  company: item.extend({ name: z.string() }),
  /** Counts the active users who are not admins. */
  staff: item.extend({ count: z.int() }),
  records: item.extend({ customers: z.int(), orders: z.int() }),
  /** It is done once someone has signed in at the address from another computer. */
  address: item.extend({
    /** The public address, or else the one at which another device signed in. */
    url: z.string().nullable(),
    /** The server listens only on its own machine, and no proxy is known to reach it. */
    is_local_only: z.boolean(),
  }),
  /** It is done once a recent backup of this data lies on another disk. */
  backup: item.extend({
    last_backup_at: instant.nullable(),
    disk: backupDisk,
    /** What else stands in the way, in words. */
    problem: z.string().nullable(),
  }),
});
export type Checklist = z.infer<typeof checklist>;

export const setupResponse = z.object({
  /** A factory that is `running` never sees the checklist again. */
  state: z.enum(['open', 'dismissed', 'running']),
  /** It is null unless the state is `open`. */
  checklist: checklist.nullable(),
  /** The server runs in Doorflow's image, whose settings have other names. */
  in_container: z.boolean(),
});
export type Setup = z.infer<typeof setupResponse>;
