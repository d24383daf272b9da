import { z } from 'zod';
import { blankAsAbsent, instant } from '../common';
import { batchItemResponse, deliveryFields, labelRangeResponse } from '../order-core';
import { periodFilter, reportQuery } from '../reports';
import { labelCode } from './inputs';

export const labelQuery = reportQuery.extend({
  ...periodFilter,
  /** Finds the range that holds this code, whatever the period. */
  code: blankAsAbsent(labelCode),
});
export type LabelQuery = z.output<typeof labelQuery>;

/** A row of the label register. */
export const shippedRangeResponse = labelRangeResponse.extend({
  id: z.int(),
  order_id: z.int(),
  order_number: z.string(),
  project_name: z.string(),
  /** The customer's present name. */
  customer: z.string(),
  /** The order has since been deleted. */
  deleted: z.boolean(),
  batch_id: z.int(),
  batch_number: z.string(),
  ...deliveryFields,
  /** The date of `decided_at` in the factory's time zone. */
  date: z.string(),
  decided_at: instant,
  /** What was returned of the whole batch, not of this range: in all, and by product type. */
  returned_quantity: z.int(),
  returned_items: z.array(batchItemResponse),
});
export type ShippedRange = z.infer<typeof shippedRangeResponse>;
