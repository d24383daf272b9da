import { MONEY_ENTRY_LABELS, sumBy } from '@contract';
import type { Instalment } from '@contract';
import { selectByIds } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import { BEFORE_ALL_PERIODS, MoneyEntryRow } from '../entities';

export function labelOf({ kind, paid, day }: Pick<MoneyEntryRow, 'kind' | 'paid' | 'day'>): string {
  if (kind === 'reversal') return paid < 0 ? '收款红冲' : '退款红冲';
  if (kind === 'payment' && day === BEFORE_ALL_PERIODS) return '期初已收';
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

  get allocations(): MoneyEntryRow[] {
    return this.all.filter(({ kind }) => kind === 'allocation');
  }

  get terms(): Instalment[] {
    return this.all.findLast(({ kind }) => kind === 'terms')?.terms ?? [];
  }

  /** The contract amount, or null if none has been entered. */
  get amount(): number | null {
    return this.amountChanges.length > 0 ? sumBy(this.all, (entry) => entry.ordered) : null;
  }

  get paid(): number {
    return this.paidItself + this.allocated;
  }

  /** The order's own payments, less its refunds. */
  get paidItself(): number {
    return sumBy(this.all, (entry) => entry.paid);
  }

  /** This is negative while some of the order's own payments are in its customer's credit. */
  get allocated(): number {
    return sumBy(this.all, (entry) => entry.allocated);
  }

  /** The entries as they stood at the end of a day. */
  until(day: string): MoneyEntries {
    return new MoneyEntries(this.all.filter((entry) => entry.day <= day));
  }

  /**
   * The largest refund that can be dated on this day without any statement, then or later, showing
   * a negative total paid.
   */
  refundableOn(day: string): number {
    const days = [day, ...this.payments.map((entry) => entry.day).filter((later) => later > day)];
    // Moving a payment to credit changes no statement.
    const paidBy = (end: string) => {
      const { paidItself, allocated } = this.until(end);
      return paidItself + Math.max(0, allocated);
    };
    return Math.min(...days.map(paidBy));
  }

  isReversed(paymentId: number): boolean {
    return this.all.some((entry) => entry.reverses_id === paymentId);
  }
}

export const loadMoneyEntries = async (manager: Reader, orderId: number) =>
  new MoneyEntries(await selectByIds(manager, MoneyEntryRow, 'order_id', [orderId]));

/** The entries of each of these orders that has any. */
export async function loadMoneyOfOrders(reader: Reader, orderIds: readonly number[]) {
  const byOrder = new Map<number, MoneyEntries>();
  for (const entry of await selectByIds(reader, MoneyEntryRow, 'order_id', orderIds)) {
    const id = entry.order_id ?? 0;
    const entries = byOrder.get(id) ?? new MoneyEntries([]);
    entries.all.push(entry);
    byOrder.set(id, entries);
  }
  return byOrder;
}
