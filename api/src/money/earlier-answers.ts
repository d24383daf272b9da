import { z } from 'zod';
import { instant, messageResponse, pageResponse, personResponse } from '@contract';

const yuan = z.string().regex(/^-?\d+\.\d\d$/);

export const paymentResponse = z.object({
  id: z.int(),
  order_id: z.int(),
  label: z.string(),
  /** This is negative for a refund, and for the row that voids a payment. */
  amount: yuan,
  /** A row that voids a payment has that payment's date. */
  paid_on: z.string(),
  /** On a row that voids a payment, this is the reason. */
  notes: z.string(),
  reversed: z.boolean(),
  /** The row that this one voids. */
  reverses_id: z.int().nullable(),
  user: personResponse,
  created_at: instant,
});
export type Payment = z.infer<typeof paymentResponse>;

export const paymentActionResponse = messageResponse.extend({ payment: paymentResponse });
export type PaymentActionResult = z.infer<typeof paymentActionResponse>;

const amountChangeResponse = z.object({
  id: z.int(),
  label: z.string(),
  previous: yuan.nullable(),
  amount: yuan,
  reason: z.string(),
  user: personResponse,
  created_at: instant,
});
export type AmountChange = z.infer<typeof amountChangeResponse>;

export const orderMoneyResponse = z.object({
  /** The contract amount. It and `outstanding` are null until an amount is entered. */
  amount: yuan.nullable(),
  paid: yuan,
  outstanding: yuan.nullable(),
  payments: z.array(paymentResponse),
  history: z.array(amountChangeResponse),
  /** The order's customer, with what is unpaid over all their orders. */
  customer: z.object({ id: z.int(), name: z.string(), balance: yuan }).nullable(),
});
export type OrderMoney = z.infer<typeof orderMoneyResponse>;

export const moneyInUseResponse = z.object({ in_use: z.boolean() });

export const amountActionResponse = orderMoneyResponse.extend(messageResponse.shape);

const statementRowResponse = z.object({
  kind: z.enum(['amount', 'cancellation', 'payment', 'reversal', 'shipment', 'return']),
  label: z.string(),
  date: z.string(),
  order_id: z.int(),
  order_number: z.string(),
  project_name: z.string(),
  deleted: z.boolean(),
  /**
   * `ordered`, `paid` and `quantity` are each null on the kinds of row to which they do not apply.
   */
  ordered: yuan.nullable(),
  paid: yuan.nullable(),
  quantity: z.int().nullable(),
  /** The balance after this row. */
  balance: yuan,
  batch_number: z.string(),
  /** What was shipped or returned, in words. */
  goods: z.string(),
  notes: z.string(),
});
export type StatementRow = z.infer<typeof statementRowResponse>;

/** closing = opening + ordered − paid */
export const statementResponse = z.object({
  /** `id` is null for the orders that have no customer. */
  customer: z.object({ id: z.int().nullable(), name: z.string(), contact: z.string() }),
  from: z.string(),
  to: z.string(),
  opening: yuan,
  ordered: yuan,
  paid: yuan,
  closing: yuan,
  rows: z.array(statementRowResponse),
});
export type Statement = z.infer<typeof statementResponse>;

const balanceFigures = z.object({ ordered: yuan, paid: yuan, balance: yuan });

const customerBalanceResponse = balanceFigures.extend({
  customer_id: z.int().nullable(),
  name: z.string(),
  held: z.boolean(),
  /**
   * The last day on which the customer paid, with that day's total. Voided payments do not count.
   */
  last_payment: z.object({ paid_on: z.string(), amount: yuan }).nullable(),
});
export type CustomerBalance = z.infer<typeof customerBalanceResponse>;

export const balancesResponse = pageResponse(customerBalanceResponse).extend({
  /** The totals cover all pages. */
  totals: balanceFigures,
});
export type Balances = z.infer<typeof balancesResponse>;
