import { z } from 'zod';
import { blankAsAbsent, calendarDay, pageQuery, pageResponse } from '../common';
import { MONTHLY_FIGURES, PHASES } from './monthly-figures';
import { namedOrder, namedProductType, productTypeFilter, reportQuery } from './parts';

const BAD_MONTH = '月份格式应为 2026-03';

/** The month defaults to the present one, up to today. */
export const monthlyQuery = z.object({
  month: blankAsAbsent(z.string(BAD_MONTH).regex(/^2\d{3}-(0[1-9]|1[0-2])$/, BAD_MONTH)),
});
export type MonthlyQuery = z.output<typeof monthlyQuery>;

export const monthlyOrdersQuery = pageQuery.extend({
  ...monthlyQuery.shape,
  /** Counts this one day, in place of a month. */
  day: blankAsAbsent(calendarDay('日期')),
  figure: z.enum(MONTHLY_FIGURES, '经营月报里没有这项指标'),
  customer_id: reportQuery.shape.customer_id,
  ...productTypeFilter,
});
export type MonthlyOrdersQuery = z.output<typeof monthlyOrdersQuery>;

/** Quantities in the order of the product types. A type whose quantity is 0 is left out. */
const typeQuantities = z.array(namedProductType.extend({ quantity: z.int() }));
export type TypeQuantities = z.infer<typeof typeQuantities>;

/**
 * Except in `by_type`, these add up the pieces of all product types, so they are not numbers of
 * doors.
 */
const flow = z.object({
  ordered: z.int(),
  /** What was received, less the reversals of those receipts. */
  received: z.int(),
  shipped: z.int(),
  /** As in the ledger, scrap and returns are not subtracted from `received` and `shipped`. */
  scrapped: z.int(),
  returned: z.int(),
});
export type Flow = z.infer<typeof flow>;

const monthFigures = flow.extend({
  month: z.string(),
  by_type: z.array(flow.extend(namedProductType.shape)),
  /** The amounts are in yuan. Only a reader with `money.view` gets them. */
  money: z.object({ ordered: z.string(), paid: z.string() }).optional(),
});
export type MonthFigures = z.infer<typeof monthFigures>;

const punctuality = z.object({ due: z.int(), on_time: z.int() });
export type Punctuality = z.infer<typeof punctuality>;

const lateOrder = namedOrder.extend({
  days_late: z.int(),
  /** This counts the pieces of all product types. */
  owed: z.int(),
  owed_by_type: typeQuantities,
  waits_for: z.array(z.object({ step: z.string(), who: z.string() })),
});
export type LateOrder = z.infer<typeof lateOrder>;

export const monthlyReportResponse = z.object({
  month: z.string(),
  today: z.string(),
  /** Twelve months, oldest first, ending with `month`. */
  months: z.array(monthFigures),
  punctuality,
  punctuality_before: punctuality,
  /** The phases of the workflow, under their released name. They are not the workshop's stages. */
  stages: z.array(
    z.object({ stage: z.enum(PHASES), orders: z.int(), median_days: z.number().nullable() }),
  ),
  top_customers: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      /** This counts the pieces of all product types. Customers are ranked by it. */
      ordered: z.int(),
      shipped: z.int(),
      ordered_by_type: typeQuantities,
      shipped_by_type: typeQuantities,
    }),
  ),
  /** The orders that are late today, whichever month was asked for. */
  late_orders: z.array(lateOrder),
  held_late_orders: z.array(lateOrder),
});
export type MonthlyReport = z.infer<typeof monthlyReportResponse>;

/**
 * An order, with what it adds to one figure of the report. It has only the fields that suit that
 * figure.
 */
const countedOrder = namedOrder
  .pick({ id: true, order_number: true, project_name: true, customer: true })
  .extend({
    deleted: z.boolean(),
    quantities: typeQuantities.optional(),
    /** The amount is in yuan. */
    amount: z.string().optional(),
    promised_date: z.string().optional(),
    on_time: z.boolean().optional(),
    days: z.number().optional(),
  });
export type CountedOrder = z.infer<typeof countedOrder>;

export const monthlyOrdersResponse = pageResponse(countedOrder).extend({
  /** The totals cover all pages. */
  totals: countedOrder.pick({ quantities: true, amount: true }).extend({
    /** The part of the month's receipts that was not allocated to any order when it came in. */
    unallocated: z.string().optional(),
  }),
});
export type MonthlyOrders = z.infer<typeof monthlyOrdersResponse>;
