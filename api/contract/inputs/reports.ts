import { z } from 'zod';
import { LIMITS } from '../limits';
import { MONTHLY_FIGURES } from '../monthly';
import { blankAsAbsent, calendarDay, idField, optionalText } from './fields';
import { labelCode } from './labels';
import { pageQuery, searchText } from './lists';

const reportQuery = pageQuery.extend({
  q: searchText,
  customer_id: blankAsAbsent(idField('客户编号无效')),
});
const productType = { product_type_name: optionalText('产品类型', LIMITS.name) };

/** Whole days, both included. `to` defaults to today, and `from` to the first of its month. */
const period = {
  from: blankAsAbsent(calendarDay('开始日期')),
  to: blankAsAbsent(calendarDay('结束日期')),
};

export const ledgerQuery = reportQuery.extend({
  ...period,
  ...productType,
  order_id: blankAsAbsent(idField()),
});
export type LedgerQuery = z.output<typeof ledgerQuery>;

export const stockQuery = reportQuery.extend({
  ...productType,
  /** Left out, it is `owed`, which lists all lines. `started` leaves out orders not yet started. */
  show: blankAsAbsent(
    z.enum(
      ['on_hand', 'owed', 'started'],
      '只能查看在库（on_hand）、欠货（owed）或已开工的欠货（started）',
    ),
  ),
  min_idle_days: blankAsAbsent(idField('天数必须是正整数')),
});
export type StockQuery = z.output<typeof stockQuery>;

export const decisionQuery = reportQuery.extend({
  ...period,
  approval_status: blankAsAbsent(z.enum(['approved', 'rejected'], '审批结果只能是通过或拒绝')),
});
export type DecisionQuery = z.output<typeof decisionQuery>;

const BAD_MONTH = '月份格式应为 2026-03';

/** By default, this month so far. */
export const monthlyQuery = z.object({
  month: blankAsAbsent(z.string(BAD_MONTH).regex(/^2\d{3}-(0[1-9]|1[0-2])$/, BAD_MONTH)),
});
export type MonthlyQuery = z.output<typeof monthlyQuery>;

export const monthlyOrdersQuery = pageQuery.extend({
  ...monthlyQuery.shape,
  figure: z.enum(MONTHLY_FIGURES, '经营月报里没有这项指标'),
  customer_id: reportQuery.shape.customer_id,
  ...productType,
});
export type MonthlyOrdersQuery = z.output<typeof monthlyOrdersQuery>;

export const labelQuery = reportQuery.extend({
  ...period,
  /** Finds the range that holds this code, whatever the period. */
  code: blankAsAbsent(labelCode),
});
export type LabelQuery = z.output<typeof labelQuery>;
