import { z } from 'zod';
import { instant } from '../common';

const item = z.object({ done: z.boolean() });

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
    is_on_other_disk: z.boolean(),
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
});
export type Setup = z.infer<typeof setupResponse>;
