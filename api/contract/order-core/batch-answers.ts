import { z } from 'zod';
import { fileUrl, instant, personResponse } from '../common';
import { holdResponse } from './hold-answer';
import { productTypeResponse } from './product-type-answer';
import { APPROVAL_STATUSES, ORDER_STATUSES } from './statuses';

export const batchItemResponse = z.object({
  product_type_name: z.string(),
  product_type: productTypeResponse,
  quantity: z.int(),
});
export type BatchItem = z.infer<typeof batchItemResponse>;

const orderBriefResponse = z.object({
  id: z.int(),
  order_number: z.string(),
  project_name: z.string(),
  customer: z.string(),
  status: z.enum(ORDER_STATUSES),
  outbound_completed: z.boolean(),
  due_date: z.string().nullable(),
  customer_id: z.int().nullable(),
  hold: holdResponse.nullable(),
  door_count: z.int().nullable(),
  total_quantity: z.int(),
  total_inbound_quantity: z.int(),
  total_outbound_quantity: z.int(),
  remaining_outbound_quantity: z.int(),
});
export type OrderBrief = z.infer<typeof orderBriefResponse>;

const correctionResponse = z.object({
  reason: z.string(),
  user: personResponse,
  created_at: instant,
});
export type Correction = z.infer<typeof correctionResponse>;

const batchResponse = z.object({
  id: z.int(),
  order_id: z.int(),
  order: orderBriefResponse,
  batch_number: z.string(),
  quantity: z.int(),
  notes: z.string(),
  batch_items: z.array(batchItemResponse),
  /**
   * The batch's door lines are certain, since its maker chose them or no others were possible. It
   * prints by line.
   */
  doors_named: z.boolean(),
  /**
   * An earlier release guessed the batch's door lines from its product types, so it prints by type.
   */
  doors_assumed: z.boolean(),
  /** Who made the batch. */
  user: personResponse,
});

export const inboundBatchResponse = batchResponse.extend({
  inbound_by: z.string(),
  inbound_at: instant,
  /** This is true only once the whole receipt is reversed. */
  reversed: z.boolean(),
  /** One entry for each product type of each reversal. */
  reversals: z.array(batchItemResponse.extend(correctionResponse.shape)),
  reversed_quantity: z.int(),
});
export type InboundBatch = z.infer<typeof inboundBatchResponse>;

export const labelRangeResponse = z.object({
  first: z.string(),
  last: z.string(),
  model: z.string(),
});

export const deliveryFields = {
  vehicle: z.string(),
  /**
   * This and `contact` follow the order until the batch is approved, and are fixed from then on.
   */
  delivery_address: z.string(),
  contact: z.string(),
};

export const outboundBatchResponse = batchResponse.extend({
  ...deliveryFields,
  ranges: z.array(labelRangeResponse),
  version: z.int(),
  /** Who may resubmit or withdraw the batch. That is its maker, until it is handed over. */
  owner: personResponse,
  outbound_file: fileUrl.nullable(),
  outbound_file_name: z.string().nullable(),
  outbound_by: z.string(),
  /** When the batch was last submitted. `created_at` is when it was first submitted. */
  outbound_at: instant,
  created_at: instant,
  approval_status: z.enum(APPROVAL_STATUSES),
  approval_notes: z.string(),
  decided_by: personResponse.nullable(),
  decided_at: instant.nullable(),
  withdrawal: correctionResponse.nullable(),
  /** One entry for each product type of each return. */
  returns: z.array(
    batchItemResponse.extend({ ...correctionResponse.shape, scrapped: z.boolean() }),
  ),
  returned_quantity: z.int(),
  /** The delivery note as the customer signed it. */
  signed_note: fileUrl.nullable(),
  signed_note_name: z.string().nullable(),
});
export type OutboundBatch = z.infer<typeof outboundBatchResponse>;
