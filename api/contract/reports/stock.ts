import { z } from 'zod';
import { blankAsAbsent, idField, pageResponse } from '../common';
import { orderNameFields } from '../order-core';
import { customerNameFields, productTypeFilter, reportQuery, typeNameFields } from './parts';

export const stockQuery = reportQuery.extend({
  ...productTypeFilter,
  /**
   * The default, `owed`, lists all lines. `started` leaves out the orders whose production has not
   * started.
   */
  show: blankAsAbsent(
    z.enum(
      ['on_hand', 'owed', 'started'],
      '只能查看在库（on_hand）、欠货（owed）或已开工的欠货（started）',
    ),
  ),
  min_idle_days: blankAsAbsent(idField('天数必须是正整数')),
});
export type StockQuery = z.output<typeof stockQuery>;

const stockTotalResponse = z.object({
  ...typeNameFields,
  quantity: z.int(),
  inbound_quantity: z.int(),
  outbound_quantity: z.int(),
  reserved_quantity: z.int(),
  on_hand: z.int(),
  owed: z.int(),
});
export type StockTotal = z.infer<typeof stockTotalResponse>;

const stockLineResponse = stockTotalResponse.extend({
  ...orderNameFields,
  ...customerNameFields,
  due_date: z.string().nullable(),
  /** Whether the order's production has started. */
  started: z.boolean(),
  /** The age of the oldest door on hand, assuming that the first doors in are the first out. */
  age_days: z.int().nullable(),
  /** The days since anything of this order last shipped. */
  days_since_shipment: z.int().nullable(),
  /** The larger of `age_days` and `days_since_shipment`. The list is sorted by it. */
  idle_days: z.int(),
});
export type StockReportLine = z.infer<typeof stockLineResponse>;

/** The totals cover all pages. */
export const stockReportResponse = pageResponse(stockLineResponse).extend({
  totals: z.array(stockTotalResponse),
});
