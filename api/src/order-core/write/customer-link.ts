import type { EntityManager } from 'typeorm';
import { can, customerKey } from '@contract';
import { insertRow } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import { digestOf } from '@api/platform/digest';
import { forbidden } from '@api/platform/refusal';
import { CustomerNameRow, CustomerRow } from '../entities';
import { indexCustomers } from '../search/customer-index';
import { lockCustomer, nameByKey } from './customer-link.queries';
import type { OrderWrite } from './order-write';

export const findCustomerName = (reader: Reader, name: string) =>
  nameByKey(reader, digestOf(customerKey(name)));

/** If another writer takes the name first, the unique key makes this transaction run again. */
export async function addCustomerName(transaction: EntityManager, { id, name }: CustomerRow) {
  const search_name = customerKey(name);
  const keys = { search_name, name_key: digestOf(search_name) };
  await insertRow(transaction, CustomerNameRow, { customer_id: id, name, ...keys });
}

export async function addCustomer(transaction: EntityManager, fields: Partial<CustomerRow>) {
  const customer = await insertRow(transaction, CustomerRow, fields);
  await addCustomerName(transaction, customer);
  await indexCustomers(transaction, [customer.id]);
  return customer;
}

async function customerIdFor(write: OrderWrite): Promise<number | null> {
  const { transaction, order } = write;
  const { customer: name, contact, delivery_address } = order;
  if (!customerKey(name)) return null;
  const known = await findCustomerName(transaction, name);
  if (!known) return (await addCustomer(transaction, { name, contact, delivery_address })).id;
  if (known.customer_id === order.customer_id) return known.customer_id;
  // A hold, merge or deletion locks the customer too, so it either sees this order or has ended
  // before.
  return (await lockCustomer(transaction, known.customer_id))?.id ?? customerIdFor(write);
}

/** Links a new order, or one whose customer text has changed, to the customer of that name. */
export async function linkCustomer(write: OrderWrite): Promise<void> {
  const { order, record, actor } = write;
  if (order.customer_id !== null && order.customer === record.order.customer) return;
  const customer_id = await customerIdFor(write);
  const former = record.parts.customer;
  if (former?.hold && customer_id !== former.id && !can(actor, 'orders.hold')) {
    throw forbidden(`客户“${former.name}”已暂停发货，只有财务或管理员可以更换该订单的客户`);
  }
  write.set({ customer_id });
}
