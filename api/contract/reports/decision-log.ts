import { z } from 'zod';
import { blankAsAbsent, instant, pageResponse, personResponse } from '../common';
import { batchItemResponse, outboundBatchResponse } from '../order-core';
import { periodFilter, reportQuery, typeNameFields } from './parts';

export const decisionQuery = reportQuery.extend({
  ...periodFilter,
  approval_status: blankAsAbsent(z.enum(['approved', 'rejected'], '审批结果只能是通过或拒绝')),
});
export type DecisionQuery = z.output<typeof decisionQuery>;

/** One approval or rejection, with the batch as it stood at that moment. */
export const outboundDecisionResponse = outboundBatchResponse
  .pick({
    order_id: true,
    order: true,
    batch_number: true,
    quantity: true,
    batch_items: true,
    user: true,
    outbound_at: true,
    approval_notes: true,
    returned_quantity: true,
  })
  .extend({
    id: z.int(),
    returned_items: z.array(batchItemResponse),
    batch_id: z.int(),
    approval_status: z.enum(['approved', 'rejected']),
    decided_by: personResponse,
    decided_at: instant,
    /** The customer's present name. */
    customer: z.string(),
    /** The order has since been deleted. */
    deleted: z.boolean(),
  });
export type OutboundDecision = z.infer<typeof outboundDecisionResponse>;

const decisionTotalResponse = z.object({ ...typeNameFields, approved: z.int(), rejected: z.int() });
export type DecisionTotal = z.infer<typeof decisionTotalResponse>;

/** The totals cover all pages. */
export const decisionLogResponse = pageResponse(outboundDecisionResponse).extend({
  totals: z.array(decisionTotalResponse),
});
