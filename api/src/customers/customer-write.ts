import type { EntityManager } from 'typeorm';
import type { CustomerEventType } from '@contract';
import {
  CustomerEventRow,
  CustomerNameRow,
  CustomerRow,
  NO_CUSTOMER_ID,
} from '@api/order-core/entities';
import { indexCustomers } from '@api/order-core/search/customer-index';
import { lockCustomer } from '@api/order-core/write/customer-link.queries';
import { moveEntries } from '@api/order-core/write/money-ledger.queries';
import { insertRow, updateRow } from '@api/platform/database/rows';
import { requireCurrent } from '@api/platform/refusal';
import type { Actor } from '@api/users/actor';
import { lockOrders, moveOrders } from './customers.queries';
import { customerNotFound } from './present-customers';

/** What a command on customers works with, inside its transaction. */
export class CustomerWrite {
  constructor(
    readonly transaction: EntityManager,
    readonly actor: Actor,
    readonly now: Date,
  ) {}

  /**
   * Locks the customer. An order that joins the customer takes this lock too, so the command misses
   * no order.
   */
  async lock(id: number, seenVersion?: number): Promise<CustomerRow> {
    const customer = await lockCustomer(this.transaction, id);
    if (!customer) throw customerNotFound();
    requireCurrent('该客户', customer.version, seenVersion);
    return customer;
  }

  /**
   * Writes to none of the customer's orders. They show its name and hold, so `log` any change to
   * those, which tells cached orders and pages to be read again.
   */
  async save({ id, version }: CustomerRow, fields: Partial<CustomerRow>): Promise<void> {
    await updateRow(this.transaction, CustomerRow, id, { ...fields, version: version + 1 });
    if ('hold' in fields) await lockOrders(this.transaction, id);
    await indexCustomers(this.transaction, [id]);
  }

  /**
   * Removes a customer, and gives its orders, money, names and history to the heir. With no heir, the
   * orders lose their link.
   */
  async remove({ id }: Pick<CustomerRow, 'id'>, heir: CustomerRow | null): Promise<void> {
    const { transaction } = this;
    await moveOrders(transaction, id, heir?.id ?? null);
    await moveEntries(transaction, { from: id, to: heir?.id ?? NO_CUSTOMER_ID });
    for (const table of [CustomerNameRow, CustomerEventRow]) {
      if (heir) await transaction.update(table, { customer_id: id }, { customer_id: heir.id });
      else await transaction.delete(table, { customer_id: id });
    }
    await transaction.delete(CustomerRow, id);
    await indexCustomers(transaction, heir ? [id, heir.id] : [id]);
  }

  async log(
    { id }: CustomerRow,
    type: CustomerEventType,
    notes: string,
    merged_id: number | null = null,
  ): Promise<void> {
    const who = { user_id: this.actor.id, created_at: this.now };
    await insertRow(this.transaction, CustomerEventRow, {
      customer_id: id,
      type,
      notes,
      merged_id,
      ...who,
    });
  }
}
