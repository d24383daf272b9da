import { z } from 'zod';
import { instant } from '../common';
import { namedStage } from '../order-core';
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

const stagedOrder = planOrder.extend({
  /** When the order entered the stage. For an order with no stage, when production started. */
  since: instant,
  expected_date: z.string().nullable(),
});
export type StagedOrder = z.infer<typeof stagedOrder>;

const planStage = z.object({
  /** This is null for the started orders that have no stage. */
  stage: namedStage.nullable(),
  /** The order that has stood here longest comes first. */
  orders: z.array(stagedOrder),
});
export type PlanStage = z.infer<typeof planStage>;

export const productionPlanResponse = z.object({
  today: z.string(),
  product_types: z.array(namedProductType),
  rows: z.array(planRow),
  /** The workshop by stage. It is empty while no order stands at any stage. */
  stages: z.array(planStage),
});
export type ProductionPlan = z.infer<typeof productionPlanResponse>;
