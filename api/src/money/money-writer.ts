import { Injectable } from '@nestjs/common';
import { DELETION_WOULD_CLEAR_DEBT, NO_AMOUNT_REASON, fenOf, stockTotals } from '@contract';
import { NO_CUSTOMER_ID } from '@api/order-core/entities';
import type { MoneyEntryRow } from '@api/order-core/entities';
import { loadMoneyEntries } from '@api/order-core/read/money-entries';
import { linkCustomer } from '@api/order-core/write/customer-link';
import { addEntry } from '@api/order-core/write/money-ledger.queries';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { Calendar } from '@api/platform/calendar';
import { badField, wrongState } from '@api/platform/refusal';

/** Writes money for a command that holds its order's lock. None of it enters the timeline. */
@Injectable()
export class MoneyWriter {
  constructor(private readonly calendar: Calendar) {}

  /** Adds a money entry, which is dated today unless it has a `day`. */
  async add(write: OrderWrite, entry: Partial<MoneyEntryRow> & Pick<MoneyEntryRow, 'kind'>) {
    const { transaction, order, actor, now } = write;
    // A new order would otherwise get its customer only when it is saved.
    await linkCustomer(write);
    return addEntry(transaction, {
      ...entry,
      order_id: order.id,
      customer_id: order.customer_id ?? NO_CUSTOMER_ID,
      day: entry.day ?? this.calendar.dayOf(now),
      user_id: actor.id,
      created_at: now,
    });
  }

  /** Sets the contract amount, and returns whether it differs from the one before. */
  async setAmount(write: OrderWrite, yuan: string, reason = ''): Promise<boolean> {
    const { amount } = await loadMoneyEntries(write.transaction, write.order.id);
    if (amount === fenOf(yuan)) return false;
    if (amount !== null && !reason) throw badField('reason', NO_AMOUNT_REASON);
    await this.add(write, { kind: 'amount', ordered: fenOf(yuan) - (amount ?? 0), notes: reason });
    write.set({ has_amount: true });
    return true;
  }

  /** Makes a cancelled or deleted order's amount 0 from today. Earlier statements stay as they were. */
  async cancelAmount(write: OrderWrite, reason: string): Promise<void> {
    const { amount, paid } = await loadMoneyEntries(write.transaction, write.order.id);
    if (write.order.deleted && paid !== 0) {
      throw wrongState(
        '该订单还有收款，不能删除。请先登记退款、转为客户的预收款，或红冲录错的收款',
      );
    }
    if (write.order.deleted && amount && stockTotals(write.record.stock).outbound_quantity > 0) {
      throw wrongState(DELETION_WOULD_CLEAR_DEBT);
    }
    if (amount) await this.add(write, { kind: 'cancellation', ordered: -amount, notes: reason });
  }
}
