import { z } from 'zod';
import { instant, messageResponse, pageResponse, personResponse } from '../common';
import { MONEY_ENTRY_KINDS } from './rules';

const yuan = z.string().regex(/^-?\d+\.\d\d$/);

export const paymentResponse = z.object({
  id: z.int(),
  order_id: z.int(),
  label: z.string(),
  /** Negative for a refund, and for the row that voids a payment. */
  amount: yuan,
  /** A row that voids another has that one's day. */
  paid_on: z.string(),
  /** Of a row that voids another, the reason. */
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
  /** Null until one is entered, as is `outstanding`. */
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
  kind: z.enum([...MONEY_ENTRY_KINDS, 'shipment', 'return']),
  label: z.string(),
  date: z.string(),
  order_id: z.int(),
  order_number: z.string(),
  project_name: z.string(),
  deleted: z.boolean(),
  /** Each is null on a row of another kind. */
  ordered: yuan.nullable(),
  paid: yuan.nullable(),
  quantity: z.int().nullable(),
  /** After this row. */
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
  /** All that came in on the last day that anything did, voided payments aside. */
  last_payment: z.object({ paid_on: z.string(), amount: yuan }).nullable(),
});
export type CustomerBalance = z.infer<typeof customerBalanceResponse>;

export const balancesResponse = pageResponse(customerBalanceResponse).extend({
  /** Over all pages. */
  totals: balanceFigures,
});
export type Balances = z.infer<typeof balancesResponse>;
