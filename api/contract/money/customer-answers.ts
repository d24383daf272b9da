import { z } from 'zod';
import { fileUrl, instant, messageResponse, pageResponse, personResponse } from '../common';
import { ORDER_STATUSES, orderNameFields } from '../order-core';
import { amountChangeResponse, lastPaymentResponse, lastTermsResponse, yuan } from './answers';

const receiptResponse = z.object({
  /** Receipts and orders' own payments share one series of ids. */
  id: z.int(),
  customer_id: z.int().nullable(),
  customer: z.string(),
  /** This is set for a payment that was recorded on an order itself, which has no allocations. */
  order: z.object({ ...orderNameFields, deleted: z.boolean() }).nullable(),
  label: z.string(),
  /** This is negative for a refund. */
  amount: yuan,
  paid_on: z.string(),
  account: z.string(),
  notes: z.string(),
  slip: fileUrl.nullable(),
  slip_name: z.string(),
  /** How it was spread when it was recorded, without orders that have left the customer since. */
  allocations: z.array(z.object({ ...orderNameFields, amount: yuan })),
  reversed: z.boolean(),
  reversal: z.object({ reason: z.string(), user: personResponse, created_at: instant }).nullable(),
  user: personResponse,
  created_at: instant,
});
export type CustomerReceipt = z.infer<typeof receiptResponse>;

export const receiptActionResponse = messageResponse.extend({ receipt: receiptResponse });
export type ReceiptActionResult = z.infer<typeof receiptActionResponse>;

export const customerReceiptsResponse = pageResponse(receiptResponse);

export const receiptReportResponse = pageResponse(receiptResponse).extend({
  from: z.string(),
  to: z.string(),
  /** The totals cover all pages. amount = received − refunded */
  totals: z.object({
    amount: yuan,
    received: yuan,
    refunded: yuan,
    accounts: z.array(z.object({ account: z.string(), count: z.int(), amount: yuan })),
  }),
});
export type ReceiptReport = z.infer<typeof receiptReportResponse>;

/** The accounts that receipts have named, the last used first. */
export const bankAccountsResponse = z.object({ accounts: z.array(z.string()) });
export type BankAccounts = z.infer<typeof bankAccountsResponse>;

const orderFiguresResponse = z.object({
  order_id: z.int(),
  /** This and `outstanding` are null until an amount is entered. */
  amount: yuan.nullable(),
  paid: yuan,
  outstanding: yuan.nullable(),
  due: yuan,
});
export type OrderFigures = z.infer<typeof orderFiguresResponse>;

export const ordersFiguresResponse = z.object({ results: z.array(orderFiguresResponse) });
export type OrdersFigures = z.infer<typeof ordersFiguresResponse>;

const unpaidOrderResponse = z.object({
  ...orderNameFields,
  status: z.enum(ORDER_STATUSES),
  created_at: instant,
  amount: yuan,
  paid: yuan,
  outstanding: yuan,
  due: yuan,
  due_since: z.string().nullable(),
});
export type UnpaidOrder = z.infer<typeof unpaidOrderResponse>;

/** balance = the orders' outstanding − credit − overpaid */
export const customerMoneyResponse = z.object({
  balance: yuan,
  /** This is negative while part of the opening debt is unpaid. */
  credit: yuan,
  due: yuan,
  due_since: z.string().nullable(),
  /** What the customer's orders are paid beyond their amounts. */
  overpaid: yuan,
  last_payment: lastPaymentResponse,
  /** This is null until one is entered, and negative if the customer had prepaid. */
  opening_balance: yuan.nullable(),
  opening_history: z.array(amountChangeResponse),
  /** The orders that are not wholly paid, the oldest first. */
  orders: z.array(unpaidOrderResponse),
  last_terms: lastTermsResponse,
});
export type CustomerMoney = z.infer<typeof customerMoneyResponse>;

export const customerMoneyActionResponse = customerMoneyResponse.extend(messageResponse.shape);
