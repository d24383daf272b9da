import { z } from 'zod';
import { pageResponse } from '../common';
import { inboundBatchResponse, orderActionResponse, outboundBatchResponse } from '../order-core';

/** The short row that a list gives for `view=summary`. */
export const outboundSummaryResponse = outboundBatchResponse.pick({
  id: true,
  version: true,
  order_id: true,
  order: true,
  batch_number: true,
  quantity: true,
  batch_items: true,
  notes: true,
  vehicle: true,
  user: true,
  owner: true,
  created_at: true,
  outbound_at: true,
  approval_status: true,
  approval_notes: true,
  decided_at: true,
  withdrawal: true,
  outbound_file_name: true,
  signed_note_name: true,
});
export type OutboundSummary = z.infer<typeof outboundSummaryResponse>;

export const outboundRowResponse = z.union([outboundBatchResponse, outboundSummaryResponse]);

export const approvalQueueResponse = pageResponse(outboundRowResponse).extend({
  /** The ids of each truck's waiting batches, on whichever page they are. */
  trucks: z.array(z.array(z.int())),
});
export type ApprovalQueue = z.infer<typeof approvalQueueResponse>;

export const inboundActionResponse = orderActionResponse.extend({ batch: inboundBatchResponse });
export type InboundActionResult = z.infer<typeof inboundActionResponse>;

export const outboundActionResponse = orderActionResponse.extend({ batch: outboundBatchResponse });
export type OutboundActionResult = z.infer<typeof outboundActionResponse>;
