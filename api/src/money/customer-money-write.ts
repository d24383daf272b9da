import type { EntityManager } from 'typeorm';
import { fenOf } from '@contract';
import type { AllocationInput } from '@contract';
import type { MoneyEntryRow } from '@api/order-core/entities';
import { MoneyEntries, loadMoneyOfOrders } from '@api/order-core/read/money-entries';
import { loadSums } from '@api/order-core/read/money-sums.queries';
import { addEntries, addEntry } from '@api/order-core/write/money-ledger.queries';
import type { NewEntry } from '@api/order-core/write/money-ledger.queries';
import { badField } from '@api/platform/refusal';
import type { Actor } from '@api/users/actor';
import { requireRoom } from './credit-rules';
import type { LockedOrder } from './credit-rules';
import { touchOrdersById } from './customer-money.queries';
import { ordersById } from './dues.queries';

export type EntryFields = Partial<MoneyEntryRow> & Pick<MoneyEntryRow, 'kind' | 'day'>;

/**
 * What a command on a customer's money works with while it holds that customer's lock. Only such a
 * command can lessen the credit, so what it reads there cannot be spent meanwhile.
 */
export class CustomerMoneyWrite {
  constructor(
    readonly transaction: EntityManager,
    readonly customerId: number,
    private readonly actor: Actor,
    private readonly now: Date,
  ) {}

  sums() {
    return loadSums(this.transaction, this.customerId);
  }

  /** Locks the orders, and gives those that are the customer's by their ids. */
  async lockOrders(ids: number[]): Promise<Map<number, LockedOrder>> {
    await touchOrdersById(this.transaction, ids);
    const orders = [...(await ordersById(this.transaction, ids)).values()];
    const money = await loadMoneyOfOrders(this.transaction, ids);
    return new Map(
      orders
        .filter((order) => order.customer_id === this.customerId)
        .map(({ order_id: id, order_number, deleted }) => [
          id,
          {
            id,
            order_number,
            deleted: Boolean(deleted),
            money: money.get(id) ?? new MoneyEntries([]),
          },
        ]),
    );
  }

  /** Locks the orders, checks that each can take or give its amount, and gives the entries to add. */
  async planAllocations(allocations: AllocationInput[], day: string): Promise<EntryFields[]> {
    const orders = await this.lockOrders(allocations.map((one) => one.order_id));
    return allocations.map((allocation) => {
      const order = orders.get(allocation.order_id);
      if (!order || order.deleted) {
        throw badField('allocations', '只能分配给该客户的订单。订单可能已被删除或换了客户，请刷新');
      }
      requireRoom(order, allocation);
      return { kind: 'allocation', order_id: order.id, allocated: fenOf(allocation.amount), day };
    });
  }

  add(entry: EntryFields) {
    return addEntry(this.transaction, this.signed(entry));
  }

  async addAll(entries: EntryFields[]): Promise<void> {
    await addEntries(
      this.transaction,
      entries.map((entry) => this.signed(entry)),
    );
  }

  private signed(entry: EntryFields): NewEntry {
    return { ...entry, customer_id: this.customerId, user_id: this.actor.id, created_at: this.now };
  }
}
