import { z } from 'zod';
import { blankAsAbsent, idField, instant, pageResponse, personResponse } from '../common';
import { MOVEMENT_KINDS, orderNameFields } from '../order-core';
import {
  customerNameFields,
  periodFilter,
  productTypeFilter,
  reportQuery,
  typeNameFields,
} from './parts';

export const ledgerQuery = reportQuery.extend({
  ...periodFilter,
  ...productTypeFilter,
  order_id: blankAsAbsent(idField()),
});
export type LedgerQuery = z.output<typeof ledgerQuery>;

/** closing = opening + inbound − outbound + adjustment */
export const ledgerTotalResponse = z.object({
  ...typeNameFields,
  opening: z.int(),
  inbound: z.int(),
  outbound: z.int(),
  adjustment: z.int(),
  closing: z.int(),
});
export type LedgerTotal = z.infer<typeof ledgerTotalResponse>;

const ledgerLineResponse = ledgerTotalResponse.extend({
  ...orderNameFields,
  ...customerNameFields,
  deleted: z.boolean(),
  /** This is 已删除 for a deleted order, and otherwise empty. */
  remark: z.string(),
});
export type LedgerLine = z.infer<typeof ledgerLineResponse>;

export const ledgerResponse = pageResponse(ledgerLineResponse).extend({
  from: z.string(),
  to: z.string(),
  /** The totals cover all pages. */
  totals: z.array(ledgerTotalResponse),
});
export type Ledger = z.infer<typeof ledgerResponse>;

export const movementResponse = z.object({
  id: z.int(),
  ...orderNameFields,
  ...customerNameFields,
  ...typeNameFields,
  kind: z.enum(MOVEMENT_KINDS),
  label: z.string(),
  /** This is positive into the warehouse, and negative out of it. */
  quantity: z.int(),
  batch_number: z.string(),
  reason: z.string(),
  user: personResponse,
  created_at: instant,
  /**
   * The time that decides the movement's period. A reversal counts at the time of the receipt that
   * it corrects.
   */
  counted_at: instant,
});
export type Movement = z.infer<typeof movementResponse>;
