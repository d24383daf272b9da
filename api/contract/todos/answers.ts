import { z } from 'zod';
import { instant, keysOf } from '../common';
import { orderNameFields } from '../order-core';
import { TODOS } from './kinds';

const todoGroupResponse = z.object({
  kind: z.enum(keysOf(TODOS)),
  label: z.string(),
  count: z.int(),
  oldest_at: instant,
  link: z.string(),
  /**
   * The page whose menu entry counts these to-dos. It is sent so that the menu need not load the
   * workflow table.
   */
  page: z.string(),
  /** No other step waits for these to-dos, so the menu does not count them. */
  optional: z.boolean(),
  /** The few to-dos of this kind that have waited longest. */
  items: z.array(z.object({ ...orderNameFields, since: instant })),
});
export type TodoGroup = z.infer<typeof todoGroupResponse>;

export const todosResponse = z.object({
  total: z.int(),
  /** How many different orders are behind the groups that link to the order list. */
  order_list_count: z.int(),
  groups: z.array(todoGroupResponse),
});
export type Todos = z.infer<typeof todosResponse>;
