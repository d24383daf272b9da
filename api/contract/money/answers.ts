import { z } from 'zod';
import { fileUrl, instant, messageResponse, pageResponse, personResponse } from '../common';
import { orderNameFields } from '../order-core';
import { instalmentResponse } from './terms';

export const yuan = z.string().regex(/^-?\d+\.\d\d$/);

export const paymentResponse = z.object({
  id: z.int(),
  order_id: z.int(),
  label: z.string(),
  /** This is negative for a refund, and for the row that voids a payment. */
  amount: yuan,
  /** A row that voids a payment has that payment's date. */
  paid_on: z.string(),
  account: z.string(),
  slip: fileUrl.nullable(),
  slip_name: z.string(),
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

export const amountChangeResponse = z.object({
  id: z.int(),
  label: z.string(),
  previous: yuan.nullable(),
  amount: yuan,
  reason: z.string(),
  user: personResponse,
  created_at: instant,
});
export type AmountChange = z.infer<typeof amountChangeResponse>;

/** Money that moved between a customer and one of its orders. */
const allocationResponse = z.object({
  id: z.int(),
  label: z.string(),
  /** This is negative when money went back to credit. */
  amount: yuan,
  date: z.string(),
  /** The receipt that it was part of. This is null when credit was moved later. */
  receipt_id: z.int().nullable(),
  /** Whether that receipt has been voided. */
  reversed: z.boolean(),
  user: personResponse,
  created_at: instant,
});
export type Allocation = z.infer<typeof allocationResponse>;

const instalmentStandingResponse = instalmentResponse.extend({
  /** This and `unpaid` are 0 until the order has an amount. */
  amount: yuan,
  unpaid: yuan,
  /** This is null while its event has not happened. */
  due_on: z.string().nullable(),
  /** Whether it has fallen due and is not wholly paid. */
  is_due: z.boolean(),
});
export type OrderInstalment = z.infer<typeof instalmentStandingResponse>;

/** The terms of the customer's latest other order that has any. */
export const lastTermsResponse = z
  .object({ ...orderNameFields, instalments: z.array(instalmentResponse) })
  .nullable();
export type LastTerms = z.infer<typeof lastTermsResponse>;

export const orderMoneyResponse = z.object({
  /** The contract amount. It and `outstanding` are null until an amount is entered. */
  amount: yuan.nullable(),
  /** This includes `allocated`. */
  paid: yuan,
  /** What came from the customer's receipts. It is negative if the order's own payments went to credit. */
  allocated: yuan,
  outstanding: yuan.nullable(),
  due: yuan,
  due_since: z.string().nullable(),
  /** This is empty for an order without terms, which falls due whole when it has all shipped. */
  instalments: z.array(instalmentStandingResponse),
  last_terms: lastTermsResponse,
  payments: z.array(paymentResponse),
  allocations: z.array(allocationResponse),
  history: z.array(amountChangeResponse),
  /** The order's customer, with its figures over all its orders. */
  customer: z
    .object({ id: z.int(), name: z.string(), balance: yuan, credit: yuan, due: yuan })
    .nullable(),
});
export type OrderMoney = z.infer<typeof orderMoneyResponse>;

export const moneyInUseResponse = z.object({ in_use: z.boolean() });

export const amountActionResponse = orderMoneyResponse.extend(messageResponse.shape);

const statementRowResponse = z.object({
  kind: z.enum(['amount', 'cancellation', 'payment', 'reversal', 'shipment', 'return']),
  label: z.string(),
  date: z.string(),
  /** A receipt that was recorded on the customer has no order, and so an empty number and name. */
  order_id: z.int().nullable(),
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
  /** As of `to`. The two add up to `closing`, or to 0 if that is negative. */
  due: yuan,
  not_yet_due: yuan,
  rows: z.array(statementRowResponse),
});
export type Statement = z.infer<typeof statementResponse>;

/** balance = opening + ordered − paid */
const balanceFigures = z.object({
  opening: yuan,
  ordered: yuan,
  paid: yuan,
  balance: yuan,
  due: yuan,
});

/** The last day on which the customer paid, with that day's total. Voided payments do not count. */
export const lastPaymentResponse = z.object({ paid_on: z.string(), amount: yuan }).nullable();

const customerBalanceResponse = balanceFigures.extend({
  customer_id: z.int().nullable(),
  name: z.string(),
  held: z.boolean(),
  credit: yuan,
  due_since: z.string().nullable(),
  last_payment: lastPaymentResponse,
});
export type CustomerBalance = z.infer<typeof customerBalanceResponse>;

export const balancesResponse = pageResponse(customerBalanceResponse).extend({
  /** The totals cover all pages. */
  totals: balanceFigures,
});
export type Balances = z.infer<typeof balancesResponse>;
