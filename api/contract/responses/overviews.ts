import { z } from 'zod';
import { STAGES } from '../monthly';
import { ORDER_STATUSES } from '../statuses';

const productType = z.object({ name: z.string(), label: z.string() });

/** By the product type's name. A type with none is left out. */
const quantities = z.record(z.string(), z.int());

const namedOrder = z.object({
  id: z.int(),
  order_number: z.string(),
  project_name: z.string(),
  customer: z.string(),
  status: z.enum(ORDER_STATUSES),
  due_date: z.string().nullable(),
  /** Says that it is held, or is empty. The reason is left out, since reports are printed. */
  hold: z.string(),
});

const planOrder = namedOrder.extend({ remaining: quantities });
export type PlanOrder = z.infer<typeof planOrder>;

const planRow = z.object({
  kind: z.enum(['overdue', 'week', 'later', 'undated']),
  /** The due dates that it covers, both included. Null where it has no such end. */
  from: z.string().nullable(),
  to: z.string().nullable(),
  remaining: quantities,
  /** The part of `remaining` whose production has not started. */
  unstarted: z.int(),
  orders: z.array(planOrder),
});
export type PlanRow = z.infer<typeof planRow>;

export const productionPlanResponse = z.object({
  today: z.string(),
  product_types: z.array(productType),
  rows: z.array(planRow),
});
export type ProductionPlan = z.infer<typeof productionPlanResponse>;

const flow = z.object({
  ordered: z.int(),
  received: z.int(),
  shipped: z.int(),
  /** Receipts reversed or scrapped, and returns. As in the ledger, neither is taken off the above. */
  reversed: z.int(),
  returned: z.int(),
});
export type Flow = z.infer<typeof flow>;

const monthFigures = flow.extend({
  month: z.string(),
  by_type: z.array(flow.extend(productType.shape)),
  /** In yuan. Absent without `money.view`. */
  money: z.object({ ordered: z.string(), paid: z.string() }).optional(),
});
export type MonthFigures = z.infer<typeof monthFigures>;

const punctuality = z.object({ due: z.int(), on_time: z.int() });
export type Punctuality = z.infer<typeof punctuality>;

const lateOrder = namedOrder.extend({
  days_late: z.int(),
  owed: z.int(),
  waits_for: z.array(z.object({ step: z.string(), who: z.string() })),
});
export type LateOrder = z.infer<typeof lateOrder>;

export const monthlyReportResponse = z.object({
  month: z.string(),
  today: z.string(),
  /** Twelve, oldest first, ending with `month`. */
  months: z.array(monthFigures),
  punctuality,
  punctuality_before: punctuality,
  stages: z.array(
    z.object({ stage: z.enum(STAGES), orders: z.int(), median_days: z.number().nullable() }),
  ),
  top_customers: z.array(
    z.object({ id: z.int(), name: z.string(), ordered: z.int(), shipped: z.int() }),
  ),
  /** As they stand today, whatever the month. */
  late_orders: z.array(lateOrder),
  held_late_orders: z.array(lateOrder),
});
export type MonthlyReport = z.infer<typeof monthlyReportResponse>;
