import type { EntityManager } from 'typeorm';
import type { CustomerEventType } from '../../contract';
import { CustomerEventRow, CustomerRow } from '../order-core/entities';
import { indexOrders } from '../order-core/search/search-index';
import { lockCustomer } from '../order-core/write/customer-link.queries';
import { insertRow, updateRow } from '../platform/database/rows';
import { requireCurrent } from '../platform/refusal';
import type { Actor } from '../users/actor';
import { orderIdsOf, touchOrders } from './customers.queries';
import { customerNotFound } from './present-customers';

/** What a command on customers works with, inside its transaction. */
export class CustomerChange {
  constructor(
    readonly transaction: EntityManager,
    readonly actor: Actor,
    readonly now: Date,
  ) {}

  /** An order that joins the customer takes this lock too, so none slips past the command. */
  async lock(id: number, seenVersion?: number): Promise<CustomerRow> {
    const customer = await lockCustomer(this.transaction, id);
    if (!customer) throw customerNotFound();
    requireCurrent('该客户', customer.version, seenVersion);
    return customer;
  }

  async save({ id, version }: CustomerRow, fields: Partial<CustomerRow>): Promise<void> {
    await updateRow(this.transaction, CustomerRow, id, { ...fields, version: version + 1 });
    if (fields.name === undefined) await touchOrders(this.transaction, id);
    else await this.moveOrders(id, id);
  }

  /** A search finds orders by their customer's present name, so they are indexed again. */
  async moveOrders(from: number, to: number | null): Promise<void> {
    const ids = await orderIdsOf(this.transaction, from);
    await touchOrders(this.transaction, from, to);
    await indexOrders(this.transaction, ids);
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
