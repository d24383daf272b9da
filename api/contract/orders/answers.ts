import { z } from 'zod';
import { keysOf, personResponse } from '../common';
import { APPROVAL_STATUSES, SEARCH_TYPE_LABELS, orderResponse } from '../order-core';

/** The short row that a list gives for `view=summary`. */
export const orderSummaryResponse = orderResponse.pick({
  id: true,
  version: true,
  order_number: true,
  project_name: true,
  ordered_by: true,
  order_type: true,
  status: true,
  created_at: true,
  updated_at: true,
  user: true,
  owner: true,
  due_date: true,
  customer: true,
  customer_id: true,
  hold: true,
  progress: true,
  unseen_risk: true,
  imported: true,
  legacy_number: true,
  total_quantity: true,
  door_count: true,
  order_items: true,
  total_inbound_quantity: true,
  total_outbound_quantity: true,
  inbound_completed: true,
  outbound_completed: true,
});
export type OrderSummary = z.infer<typeof orderSummaryResponse>;

/** The short row of a queue, whose pages show more of an order than the order list does. */
export const queueRowResponse = orderSummaryResponse.extend({
  ...orderResponse.pick({
    status_changed_at: true,
    change_warnings: true,
    needs_recheck: true,
    needs_recount: true,
    order_file_name: true,
    priced_sheets: true,
    technical_cutting_sheet_name: true,
    production_sheet_name: true,
    technically_reviewed_by: true,
    technical_review_date: true,
    production_sheet_uploaded_by: true,
    production_sheet_uploaded_at: true,
    production_started_at: true,
    inbound_at: true,
    outbound_completed_at: true,
  }).shape,
  /** The person whose name the full order gives as `inbound_by`. */
  last_receiver: personResponse.nullable(),
  outbound_batch_counts: z.record(z.enum(APPROVAL_STATUSES), z.int()),
});
export type QueueRow = z.infer<typeof queueRowResponse>;

export const orderRowResponse = z.union([orderResponse, queueRowResponse, orderSummaryResponse]);

export const suggestionResponse = z.object({
  type: z.enum(keysOf(SEARCH_TYPE_LABELS)),
  label: z.string(),
  value: z.string(),
});
export type Suggestion = z.infer<typeof suggestionResponse>;
