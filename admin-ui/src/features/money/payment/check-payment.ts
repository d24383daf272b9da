import {
  checkInput,
  fenOf,
  overCreditMessage,
  overRefundMessage,
  paymentInput,
  receiptInput,
  yuanOf,
} from '@contract';
import type { Checked, CustomerMoney, OrderMoney, PaymentInput, ReceiptInput } from '@contract';
import { readSpread } from './spread';
import type { TypedShares } from './spread';

export interface PaymentValues {
  amount: string | null;
  paid_on: string;
  account: string;
  notes: string | null;
  slip: File | null;
  allocations: TypedShares;
}

/**
 * Payments and refunds are both typed with no sign, so that a stray minus cannot turn one into the
 * other.
 */
function checkUnsigned(values: PaymentValues, isRefund: boolean): Checked<PaymentInput> {
  const checked = checkInput(paymentInput, values);
  if (checked.errors) return checked;
  const fen = fenOf(checked.data.amount);
  if (fen < 0)
    return { errors: { amount: isRefund ? '退款金额不用写负号' : '退款请用“登记退款”' } };
  if (!values.paid_on) return { errors: { paid_on: '请填写日期' } };
  return { data: { ...checked.data, amount: yuanOf(isRefund ? -fen : fen) } };
}

export function checkOrderPayment(values: PaymentValues, isRefund: boolean, money?: OrderMoney) {
  const checked = checkUnsigned(values, isRefund);
  if (checked.data && money && -fenOf(checked.data.amount) > fenOf(money.paid)) {
    return { errors: { amount: overRefundMessage(money.paid) } };
  }
  return checked;
}

export function checkReceipt(
  values: PaymentValues,
  isRefund: boolean,
  money: CustomerMoney,
): Checked<ReceiptInput> {
  const checked = checkUnsigned(values, isRefund);
  if (checked.errors) return checked;
  const { amount } = checked.data;
  const credit = Math.max(0, fenOf(money.credit));
  if (-fenOf(amount) > credit) {
    return { errors: { amount: overCreditMessage('退款', yuanOf(credit)) } };
  }
  const { allocations, problem } = readSpread(values.allocations, amount, money);
  if (problem) return { errors: { allocations: problem } };
  return checkInput(receiptInput, { ...checked.data, allocations });
}
