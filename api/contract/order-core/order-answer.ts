import { z } from 'zod';
import { fileUrl, instant, personResponse } from '../common';
import { inboundBatchResponse, outboundBatchResponse } from './batch-answers';
import { SHEET_FIELDS } from './files';
import { holdResponse } from './hold-answer';
import { openMentionResponse } from './mention-answer';
import { ORDER_TYPES } from './order-fields';
import { productTypeResponse } from './product-type-answer';
import { progressResponse } from './progress';
import { ORDER_STATUSES } from './statuses';

const orderItemResponse = z.object({
  id: z.int(),
  product_type: productTypeResponse,
  quantity: z.int(),
  inbound_quantity: z.int(),
  outbound_quantity: z.int(),
  reserved_quantity: z.int(),
});
export type OrderItem = z.infer<typeof orderItemResponse>;

const person = personResponse.nullable();
const when = instant.nullable();
const file = fileUrl.nullable();
const fileName = z.string().nullable();

export const orderResponse = z.object({
  id: z.int(),
  version: z.int(),
  order_number: z.string(),
  project_name: z.string(),
  ordered_by: z.string(),
  order_type: z.enum(ORDER_TYPES),
  status: z.enum(ORDER_STATUSES),
  created_at: instant,
  updated_at: instant,
  status_changed_at: instant,
  /** The person who created the order. */
  user: personResponse,
  /** The order's owner (跟单员). That is its creator, until the order is handed over. */
  owner: personResponse,
  /**
   * The mentions that are neither answered nor dismissed. Someone who was asked by two people has
   * two rows.
   */
  open_mentions: z.array(openMentionResponse),
  /** A day on the factory's calendar: `2026-03-01`. */
  due_date: z.string().nullable(),
  /** The name that the customer has today. */
  customer: z.string(),
  /** The customer's name as it was entered. Renaming or merging the customer does not alter it. */
  customer_as_typed: z.string(),
  customer_id: z.int().nullable(),
  hold: holdResponse.nullable(),
  delivery_address: z.string(),
  contact: z.string(),
  remarks: z.string(),
  imported: z.boolean(),
  /** The factory's old number, if the order was imported. */
  legacy_number: z.string(),
  /**
   * What was edited after the production sheet was uploaded. The list empties when the warehouse
   * acknowledges it.
   */
  change_warnings: z.array(z.string()),
  /**
   * The order was edited after technical approval, and no technician has confirmed its sheets
   * since.
   */
  needs_recheck: z.boolean(),
  open_change_request: z
    .object({ id: z.int(), reason: z.string(), user: personResponse, created_at: instant })
    .nullable(),

  total_quantity: z.int(),
  door_quantity: z.int(),
  /** The number of doors in the order's door schedule, or null if it has no schedule. */
  door_count: z.int().nullable(),
  /**
   * The door schedule was added after the order had stock. Until a recount, the lines' stock is
   * unknown and none can move.
   */
  needs_recount: z.boolean(),
  /** An earlier release guessed which lines hold the order's stock, and nobody has recounted it. */
  doors_assumed: z.boolean(),
  order_items: z.array(orderItemResponse),
  /** Each key is a product type's `name`. The `name` inside is that type's display name. */
  product_type_quantities: z.record(z.string(), z.object({ name: z.string(), quantity: z.int() })),

  sales_file: file,
  sales_file_name: fileName,
  order_file: file,
  order_file_name: fileName,
  priced_sheets: z
    .array(z.enum(SHEET_FIELDS))
    .describe(
      'The sheets that are also the sales file of an order with an amount, and so are money',
    ),
  technical_cutting_sheet: file,
  technical_cutting_sheet_name: fileName,
  production_sheet: file,
  production_sheet_name: fileName,

  technically_reviewed_by: person,
  technical_review_date: when,
  technical_review_notes: z.string(),
  order_placement_reviewed_by: person,
  order_placement_review_date: when,
  order_placement_review_notes: z.string(),
  /** These three fields describe the latest review, whether technical or placement. */
  reviewed_by: person,
  review_date: when,
  review_notes: z.string(),

  production_sheet_uploaded_by: person,
  production_sheet_uploaded_at: when,
  production_notes: z.string(),
  production_started_by: person,
  production_started_at: when,
  /** This is null until progress is recorded, and again once all is received or the order ends. */
  progress: progressResponse.nullable(),
  /** The order has become at risk, and its owner has not acknowledged that. */
  unseen_risk: z.boolean(),

  inbound_batches: z.array(inboundBatchResponse),
  total_inbound_quantity: z.int(),
  remaining_inbound_quantity: z.int(),
  /** `inbound_at` and `inbound_by` describe the latest receipt. */
  inbound_at: when,
  inbound_by: z.string().nullable(),
  can_complete_inbound: z.boolean(),
  inbound_completed: z.boolean(),
  inbound_completed_by: person,
  inbound_completed_at: when,

  outbound_batches: z.array(outboundBatchResponse),
  total_outbound_quantity: z.int(),
  remaining_outbound_quantity: z.int(),
  can_complete_outbound: z.boolean(),
  outbound_completed: z.boolean(),
  outbound_completed_by: person,
  outbound_completed_at: when,
});
export type Order = z.infer<typeof orderResponse>;

export const orderActionResponse = z.object({ message: z.string(), order: orderResponse });
export type OrderActionResult = z.infer<typeof orderActionResponse>;

export const orderNameFields = {
  order_id: z.int(),
  order_number: z.string(),
  project_name: z.string(),
};
