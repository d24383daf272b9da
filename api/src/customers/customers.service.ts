import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type {
  CorrectionInput,
  CreateCustomerInput,
  Customer,
  MergeCustomerInput,
  UpdateCustomerInput,
} from '@contract';
import { CustomerNameRow } from '@api/order-core/entities';
import type { CustomerRow } from '@api/order-core/entities';
import {
  addCustomer,
  addCustomerName,
  findCustomerName,
} from '@api/order-core/write/customer-link';
import { lockCustomer } from '@api/order-core/write/customer-link.queries';
import { queueCustomerMessages } from '@api/order-core/write/outbox';
import { Database } from '@api/platform/database/database';
import { updateRow } from '@api/platform/database/rows';
import { RecordClock } from '@api/platform/record-clock';
import { badField, wrongState } from '@api/platform/refusal';
import { loadMembers } from '@api/users/members';
import { writeOnce } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { CustomerChange } from './customer-write';
import { countOrders } from './customers.queries';
import { mergeCustomers } from './merge-customers';
import { presentCustomer } from './present-customers';

/** Gives the name's row if it is the customer's own, present or former. */
async function requireFreeName(transaction: EntityManager, name: string, ownId?: number) {
  const known = await findCustomerName(transaction, name);
  if (!known || known.customer_id === ownId) return known;
  const owner = await presentCustomer(transaction, known.customer_id);
  const problem = owner.former_names.includes(known.name)
    ? `该名称是客户“${owner.name}”的曾用名`
    : `客户“${owner.name}”已存在`;
  throw badField('name', problem, 'name_taken');
}

async function requireSalesman(transaction: EntityManager, id?: number | null) {
  if (!id || (await loadMembers(transaction, id))[0]?.is_active) return;
  throw badField('salesman_id', '该销售员不存在或已停用');
}

async function rename(change: CustomerChange, customer: CustomerRow, name: string) {
  const { transaction } = change;
  const own = await requireFreeName(transaction, name, customer.id);
  if (own) await updateRow(transaction, CustomerNameRow, own.id, { name });
  else await addCustomerName(transaction, { ...customer, name });
  await change.log(customer, 'renamed', `${customer.name} → ${name}`);
}

async function deleteCustomer(change: CustomerChange, id: number): Promise<Customer> {
  const { transaction } = change;
  await change.lock(id);
  const count = await countOrders(transaction, id);
  if (count > 0) throw wrongState(`该客户有 ${count} 个订单，不能删除。重复的客户请合并`);
  const customer = await presentCustomer(transaction, id);
  await change.remove(customer, null);
  return customer;
}

@Injectable()
export class CustomersService {
  constructor(
    private readonly database: Database,
    private readonly clock: RecordClock,
  ) {}

  create(actor: Requester, input: CreateCustomerInput) {
    return this.command(actor, async ({ transaction }) => {
      await requireFreeName(transaction, input.name);
      await requireSalesman(transaction, input.salesman_id);
      return (await addCustomer(transaction, input)).id;
    });
  }

  update(actor: Requester, id: number, { version, ...fields }: UpdateCustomerInput) {
    return this.command(actor, async (change) => {
      const customer = await change.lock(id, version);
      const { name = customer.name, salesman_id } = fields;
      if (name !== customer.name) await rename(change, customer, name);
      if (salesman_id !== customer.salesman_id)
        await requireSalesman(change.transaction, salesman_id);
      await change.save(customer, fields);
      return id;
    });
  }

  hold(actor: Requester, id: number, { reason, version }: CorrectionInput) {
    return this.command(actor, async (change) => {
      const customer = await change.lock(id, version);
      const who = { user_id: actor.id, created_at: change.now.toISOString() };
      await change.save(customer, { hold: { scope: 'shipping', reason, ...who } });
      await change.log(customer, 'held', reason);
      await queueCustomerMessages(change, 'held', customer);
      return id;
    });
  }

  release(actor: Requester, id: number, { reason, version }: CorrectionInput) {
    return this.command(actor, async (change) => {
      const customer = await change.lock(id, version);
      if (!customer.hold) throw wrongState('该客户没有被暂停');
      await change.save(customer, { hold: null });
      await change.log(customer, 'released', reason);
      await queueCustomerMessages(change, 'released', customer);
      return id;
    });
  }

  /** Gives the customer that remains. */
  merge(actor: Requester, id: number, { into_id, version }: MergeCustomerInput) {
    return this.command(actor, async (change) => {
      const from = await change.lock(id, version);
      if (into_id === id) throw badField('into_id', '不能把客户并入自己');
      const into = await lockCustomer(change.transaction, into_id);
      if (!into) throw badField('into_id', '要并入的客户不存在');
      await mergeCustomers(change, from, into);
      return into_id;
    });
  }

  /** Its deleted orders keep the name as it was typed. A retry finds no customer, and gets 404. */
  delete(actor: Requester, id: number): Promise<Customer> {
    return this.inTurn(actor, (change) =>
      writeOnce(change.transaction, actor, change.now, {
        kind: 'customer',
        apply: () => deleteCustomer(change, id),
      }),
    );
  }

  /** Safe to retry, as an order's command is. `apply` gives the id of the customer to answer with. */
  private command(actor: Requester, apply: (change: CustomerChange) => Promise<number>) {
    return this.inTurn(actor, (change) =>
      writeOnce(change.transaction, actor, change.now, {
        kind: 'customer',
        apply: async (transaction) => presentCustomer(transaction, await apply(change)),
        again: presentCustomer,
      }),
    );
  }

  private inTurn<T>(actor: Requester, work: (change: CustomerChange) => Promise<T>): Promise<T> {
    return this.database.writeInTurn('customers', async (transaction) =>
      work(new CustomerChange(transaction, actor, await this.clock.now(transaction))),
    );
  }
}
