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
import { clearedAfter } from '@api/platform/cleared-fields';
import { Database } from '@api/platform/database/database';
import { updateRow } from '@api/platform/database/rows';
import { RecordClock } from '@api/platform/record-clock';
import { badField, wrongState } from '@api/platform/refusal';
import { loadMembers } from '@api/users/members';
import { writeOnce } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { CustomerWrite } from './customer-write';
import { countOrders, hasMoney } from './customers.queries';
import { mergeCustomers } from './merge-customers';
import { presentCustomer } from './present-customers';

/**
 * Refuses a name that belongs to another customer. Returns the name's row if this customer has or
 * had it.
 */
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

async function rename(write: CustomerWrite, customer: CustomerRow, name: string) {
  const { transaction } = write;
  const own = await requireFreeName(transaction, name, customer.id);
  if (own) await updateRow(transaction, CustomerNameRow, own.id, { name });
  else await addCustomerName(transaction, { ...customer, name });
  await write.log(customer, 'renamed', `${customer.name} → ${name}`);
}

async function deleteCustomer(write: CustomerWrite, id: number): Promise<Customer> {
  const { transaction } = write;
  await write.lock(id);
  const count = await countOrders(transaction, id);
  if (count > 0) throw wrongState(`该客户有 ${count} 个订单，不能删除。重复的客户请合并`);
  if (await hasMoney(transaction, id))
    throw wrongState('该客户有收款或期初欠款的记录，不能删除。重复的客户请合并');
  const customer = await presentCustomer(transaction, id);
  await write.remove(customer, null);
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
    return this.command(actor, async (write) => {
      const customer = await write.lock(id, version);
      const { name = customer.name, salesman_id } = fields;
      if (name !== customer.name) await rename(write, customer, name);
      if (salesman_id !== customer.salesman_id)
        await requireSalesman(write.transaction, salesman_id);
      await write.save(customer, { ...fields, cleared: clearedAfter(customer, fields) });
      return id;
    });
  }

  hold(actor: Requester, id: number, { reason, version }: CorrectionInput) {
    return this.command(actor, async (write) => {
      const customer = await write.lock(id, version);
      const who = { user_id: actor.id, created_at: write.now.toISOString() };
      await write.save(customer, { hold: { scope: 'shipping', reason, ...who } });
      await write.log(customer, 'held', reason);
      await queueCustomerMessages(write, 'held', customer);
      return id;
    });
  }

  release(actor: Requester, id: number, { reason, version }: CorrectionInput) {
    return this.command(actor, async (write) => {
      const customer = await write.lock(id, version);
      if (!customer.hold) throw wrongState('该客户没有被暂停');
      await write.save(customer, { hold: null });
      await write.log(customer, 'released', reason);
      await queueCustomerMessages(write, 'released', customer);
      return id;
    });
  }

  /** Gives the customer that remains. */
  merge(actor: Requester, id: number, { into_id, version }: MergeCustomerInput) {
    return this.command(actor, async (write) => {
      const from = await write.lock(id, version);
      if (into_id === id) throw badField('into_id', '不能把客户并入自己');
      const into = await lockCustomer(write.transaction, into_id);
      if (!into) throw badField('into_id', '要并入的客户不存在');
      await mergeCustomers(write, from, into);
      return into_id;
    });
  }

  /**
   * The customer's deleted orders keep the name as it was typed. A retry finds no customer, and
   * gets 404.
   */
  delete(actor: Requester, id: number): Promise<Customer> {
    return this.inTurn(actor, (write) =>
      writeOnce(write.transaction, actor, write.now, {
        kind: 'customer',
        apply: () => deleteCustomer(write, id),
      }),
    );
  }

  /**
   * Runs a command so that it is safe to retry. `apply` returns the id of the customer to answer
   * with.
   */
  private command(actor: Requester, apply: (write: CustomerWrite) => Promise<number>) {
    return this.inTurn(actor, (write) =>
      writeOnce(write.transaction, actor, write.now, {
        kind: 'customer',
        apply: async (transaction) => presentCustomer(transaction, await apply(write)),
        again: presentCustomer,
      }),
    );
  }

  private inTurn<T>(actor: Requester, work: (write: CustomerWrite) => Promise<T>): Promise<T> {
    return this.database.writeInTurn('customers', async (transaction) =>
      work(new CustomerWrite(transaction, actor, await this.clock.now(transaction))),
    );
  }
}
