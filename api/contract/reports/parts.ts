import { z } from 'zod';
import {
  LIMITS,
  blankAsAbsent,
  calendarDay,
  idField,
  optionalText,
  pageQuery,
  searchText,
} from '../common';
import { ORDER_STATUSES } from '../order-core';

export const reportQuery = pageQuery.extend({
  q: searchText,
  customer_id: blankAsAbsent(idField('客户编号无效')),
});
export const productTypeFilter = { product_type_name: optionalText('产品类型', LIMITS.name) };

/**
 * The period includes both days. `to` defaults to today, and `from` to the first day of `to`'s
 * month.
 */
export const periodFilter = {
  from: blankAsAbsent(calendarDay('开始日期')),
  to: blankAsAbsent(calendarDay('结束日期')),
};

export const namedProductType = z.object({ name: z.string(), label: z.string() });

export const namedOrder = z.object({
  id: z.int(),
  order_number: z.string(),
  project_name: z.string(),
  customer: z.string(),
  status: z.enum(ORDER_STATUSES),
  due_date: z.string().nullable(),
  /**
   * A sentence that says that the order is held, or an empty string. The reason is left out, since
   * reports are printed.
   */
  hold: z.string(),
});

/** The customer's present name, so that a report can be summed by it. */
export const customerNameFields = { customer_id: z.int().nullable(), customer: z.string() };

export const typeNameFields = { product_type_name: z.string(), product_type_label: z.string() };
