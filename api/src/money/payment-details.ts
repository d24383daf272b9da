import type { EntityManager } from 'typeorm';
import { fenOf } from '@contract';
import type { PaymentInput } from '@contract';
import type { Upload } from '@api/files/upload';
import { SlipRow } from '@api/order-core/entities';
import type { MoneyEntryRow } from '@api/order-core/entities';
import { insertRow } from '@api/platform/database/rows';
import { badField, notFound, wrongState } from '@api/platform/refusal';

// What an order's own payment and a customer's receipt have in common.

export const paymentNotFound = () => notFound('收款记录不存在');

export function paymentFields(input: PaymentInput, today: string) {
  const { amount, paid_on: day = today, account, notes } = input;
  if (day > today) throw badField('paid_on', '收款日期不能晚于今天');
  return { kind: 'payment' as const, paid: fenOf(amount), day, account: account || null, notes };
}

export async function addSlip(transaction: EntityManager, entry_id: number, slip: Upload) {
  const { name, checksum, size } = slip;
  await insertRow(transaction, SlipRow, { entry_id, name, checksum, size });
}

/** The entry that voids a payment. It counts on the payment's day, and so corrects that period. */
export function voidOf(payment: MoneyEntryRow, isReversed: boolean, reason: string) {
  if (payment.kind === 'reversal') throw wrongState('红冲记录不能再红冲，请重新登记这笔款项');
  if (isReversed) throw wrongState('这笔款项已经红冲过了');
  const { id, paid, day } = payment;
  return { kind: 'reversal' as const, paid: -paid, day, reverses_id: id, notes: reason };
}
