import { z } from 'zod';
import {
  LIMITS,
  blankAsAbsent,
  calendarDay,
  idField,
  ids,
  jsonText,
  optionalText,
  pageQuery,
  requiredText,
  searchText,
  sumBy,
  versionField,
} from '../common';
import { ledgerQuery } from '../reports';
import { fenOf, readAmount, yuanOf } from './amounts';

/** Accepts an amount in any way that `readAmount` does, and gives yuan with two decimals. */
export const moneyField = (label: string) =>
  z
    .union([z.string(), z.number()], `请填写${label}`)
    .transform((given, context) => {
      const { fen, problem } = readAmount(String(given));
      if (fen !== undefined) return yuanOf(fen);
      context.addIssue(given === '' ? `请填写${label}` : `${label}${problem}`);
      return z.NEVER;
    })
    // The OpenAPI document cannot be made without a declared result.
    .pipe(z.string());

export const amountField = moneyField('合同金额').refine(
  (yuan) => fenOf(yuan) >= 0,
  '合同金额不能是负数',
);

export const amountInput = z.object({
  amount: amountField,
  /** A reason is needed to replace an earlier amount. */
  reason: optionalText('原因', LIMITS.longText),
  version: versionField,
});
export type AmountInput = z.output<typeof amountInput>;

const nonZeroAmount = (label: string) =>
  moneyField(label).refine((yuan) => fenOf(yuan) !== 0, `${label}不能为 0`);

const bankAccountField = optionalText('收款账户', LIMITS.name);

const seenYuan = blankAsAbsent(z.string('核对金额无效').regex(/^-?\d+\.\d\d$/, '核对金额无效'));

/**
 * The customer's figures as the sender saw them. A customer's money has no version, so these keep
 * two people from recording the same transfer, or moving the same credit, at the same time.
 */
const expectedFigures = z.object({
  expected_balance: seenYuan,
  expected_credit: seenYuan,
});
export type ExpectedFigures = z.output<typeof expectedFigures>;

export const paymentInput = expectedFigures.extend({
  /** A refund is negative. */
  amount: nonZeroAmount('金额'),
  /** It defaults to today. */
  paid_on: blankAsAbsent(calendarDay('收款日期')),
  /** The factory's bank account or till that took the money. */
  account: bankAccountField,
  notes: optionalText('备注', LIMITS.batchNotes),
});
export type PaymentInput = z.output<typeof paymentInput>;

const allocationField = z.object(
  { order_id: idField('订单编号无效'), amount: nonZeroAmount('分配金额') },
  '每一项分配都要有订单和金额',
);
export type AllocationInput = z.output<typeof allocationField>;

const MAX_ALLOCATIONS = 1000;

const allocationList = z
  .array(allocationField, '分配必须是订单和金额的列表')
  .max(MAX_ALLOCATIONS, `一次最多分配给 ${MAX_ALLOCATIONS} 个订单`)
  .refine(
    (all) => new Set(all.map(({ order_id }) => order_id)).size === all.length,
    '同一个订单只能分配一次',
  );

export const receiptInput = paymentInput
  .extend({ allocations: blankAsAbsent(jsonText(allocationList)) })
  .superRefine(({ amount, allocations = [] }, context) => {
    const shares = allocations.map((one) => fenOf(one.amount));
    const refuse = (message: string) =>
      context.addIssue({ code: 'custom', path: ['allocations'], message });
    if (shares.length === 0) return;
    if (fenOf(amount) < 0) refuse('退款只能退未分配的预收款，不能分配给订单');
    else if (shares.some((fen) => fen < 0)) refuse('分配金额必须大于 0');
    else if (sumBy(shares, (fen) => fen) > fenOf(amount)) refuse('分配的合计不能超过收款金额');
  });
export type ReceiptInput = z.output<typeof receiptInput>;

export const allocationsInput = expectedFigures.extend({
  /** A negative amount moves money from the order back to credit. */
  allocations: jsonText(allocationList.min(1, '请至少填写一个订单的分配金额')),
});
export type AllocationsInput = z.output<typeof allocationsInput>;

export const openingBalanceInput = z.object({
  /** This is negative if the customer had prepaid. */
  amount: moneyField('期初欠款'),
  /** A reason is needed to replace an earlier one. */
  reason: optionalText('原因', LIMITS.longText),
});
export type OpeningBalanceInput = z.output<typeof openingBalanceInput>;

export const paymentReversalInput = z.object({ reason: requiredText('原因', LIMITS.longText) });
export type PaymentReversalInput = z.output<typeof paymentReversalInput>;

export const statementQuery = ledgerQuery.pick({ from: true, to: true });
export type StatementQuery = z.output<typeof statementQuery>;

const customersQuery = pageQuery.extend({
  q: searchText,
  customer_id: blankAsAbsent(idField('客户编号无效')),
});
export type CustomersQuery = z.output<typeof customersQuery>;

export const balanceQuery = customersQuery.extend({
  /** Leaves out the customers whose statement from this day on would be blank. */
  active_since: blankAsAbsent(calendarDay('起始日期')),
});
export type BalanceQuery = z.output<typeof balanceQuery>;

export const receiptReportQuery = customersQuery.extend({
  ...statementQuery.shape,
  account: bankAccountField,
});
export type ReceiptReportQuery = z.output<typeof receiptReportQuery>;

export const orderFiguresQuery = z.object({ id: ids });
export type OrderFiguresQuery = z.output<typeof orderFiguresQuery>;
