import { z } from 'zod';
import { namedOrder, namedProductType } from './parts';

/** Quantities by the product type's `name`. A type whose quantity is 0 is left out. */
const quantities = z.record(z.string(), z.int());

const planOrder = namedOrder.extend({ remaining: quantities });
export type PlanOrder = z.infer<typeof planOrder>;

const planRow = z.object({
  kind: z.enum(['overdue', 'week', 'later', 'undated']),
  /** The first and last due date that the row covers. An open end is null. */
  from: z.string().nullable(),
  to: z.string().nullable(),
  remaining: quantities,
  /**
   * How many pieces of `remaining`, over all types, belong to orders whose production has not
   * started.
   */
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
