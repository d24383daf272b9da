import { z } from 'zod';
import { namedOrder, namedProductType } from './parts';

/** By the product type's name. A type with none is left out. */
const quantities = z.record(z.string(), z.int());

const planOrder = namedOrder.extend({ remaining: quantities });
export type PlanOrder = z.infer<typeof planOrder>;

const planRow = z.object({
  kind: z.enum(['overdue', 'week', 'later', 'undated']),
  /** The due dates that it covers, both included. Null where it has no such end. */
  from: z.string().nullable(),
  to: z.string().nullable(),
  remaining: quantities,
  /** The pieces of `remaining`, of all types, whose production has not started. */
  unstarted: z.int(),
  orders: z.array(planOrder),
});
export type PlanRow = z.infer<typeof planRow>;

export const productionPlanResponse = z.object({
  today: z.string(),
  product_types: z.array(namedProductType),
  rows: z.array(planRow),
});
export type ProductionPlan = z.infer<typeof productionPlanResponse>;
