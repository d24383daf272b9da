import type { EntityManager } from 'typeorm';
import { MONEY_ENTRY_LABELS, sumBy } from '@contract';
import { selectByIds } from '@api/platform/database/rows';
import { MoneyEntryRow } from '../entities';

export function labelOf({ kind, paid }: Pick<MoneyEntryRow, 'kind' | 'paid'>): string {
  if (kind === 'reversal') return paid < 0 ? '收款红冲' : '退款红冲';
  return paid < 0 ? '退款' : MONEY_ENTRY_LABELS[kind];
}

/** An order's money entries, oldest first, and their sums in fen. */
export class MoneyEntries {
  constructor(readonly all: MoneyEntryRow[]) {}

  get amountChanges(): MoneyEntryRow[] {
    return this.all.filter(({ kind }) => kind === 'amount' || kind === 'cancellation');
  }

  get payments(): MoneyEntryRow[] {
    return this.all.filter(({ kind }) => kind === 'payment' || kind === 'reversal');
  }

  /** The payments and refunds that have not been voided. */
  get standingPayments(): MoneyEntryRow[] {
    return this.all.filter(({ kind, id }) => kind === 'payment' && !this.isReversed(id));
  }

  /** The contract amount, or null if none has been entered. */
  get amount(): number | null {
    return this.amountChanges.length > 0 ? sumBy(this.all, (entry) => entry.ordered) : null;
  }

  get paid(): number {
    return sumBy(this.all, (entry) => entry.paid);
  }

  /**
   * The largest refund that can be dated on this day without any statement, then or later, showing
   * a negative total paid.
   */
  refundableOn(day: string): number {
    const days = [day, ...this.payments.map((entry) => entry.day).filter((later) => later > day)];
    const paidBy = (end: string) => sumBy(this.payments, (one) => (one.day <= end ? one.paid : 0));
    return Math.min(...days.map(paidBy));
  }

  isReversed(paymentId: number): boolean {
    return this.all.some((entry) => entry.reverses_id === paymentId);
  }
}

export const loadMoneyEntries = async (manager: EntityManager, orderId: number) =>
  new MoneyEntries(await selectByIds(manager, MoneyEntryRow, 'order_id', [orderId]));
