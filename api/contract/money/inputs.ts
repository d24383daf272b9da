import { z } from 'zod';
import {
  LIMITS,
  blankAsAbsent,
  calendarDay,
  idField,
  optionalText,
  pageQuery,
  requiredText,
  searchText,
  versionField,
} from '../common';
import { ledgerQuery } from '../reports';
import { fenOf, readAmount, yuanOf } from './amounts';

/** Accepts an amount in any way that `readAmount` does, and gives yuan with two decimals. */
const moneyField = (label: string) =>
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

export const paymentInput = z.object({
  /** A refund is negative. */
  amount: moneyField('金额').refine((yuan) => fenOf(yuan) !== 0, '金额不能为 0'),
  /** It defaults to today. */
  paid_on: blankAsAbsent(calendarDay('收款日期')),
  notes: optionalText('备注', LIMITS.batchNotes),
});
export type PaymentInput = z.output<typeof paymentInput>;

export const paymentReversalInput = z.object({ reason: requiredText('原因', LIMITS.longText) });
export type PaymentReversalInput = z.output<typeof paymentReversalInput>;

export const statementQuery = ledgerQuery.pick({ from: true, to: true });
export type StatementQuery = z.output<typeof statementQuery>;

export const balanceQuery = pageQuery.extend({
  q: searchText,
  customer_id: blankAsAbsent(idField('客户编号无效')),
});
export type BalanceQuery = z.output<typeof balanceQuery>;
