import type { EntityManager } from 'typeorm';
import { customerKey } from '@contract';
import type { Customer } from '@contract';
import { CustomerNameRow, CustomerRow } from '@api/order-core/entities';
import { loadPeople } from '@api/order-core/read/load-orders';
import { selectByIds } from '@api/platform/database/rows';
import { notFound } from '@api/platform/refusal';

export const customerNotFound = () => notFound('客户不存在，可能已被合并或删除');

/** Presents the customers in the order of the ids, and skips any that no longer exist. */
export async function presentCustomers(manager: EntityManager, ids: number[]): Promise<Customer[]> {
  const rows = await selectByIds(manager, CustomerRow, 'id', ids);
  const names = await selectByIds(manager, CustomerNameRow, 'customer_id', ids);
  const people = await loadPeople(
    manager,
    rows.flatMap((row) => [row.salesman_id, row.hold?.user_id ?? null]),
  );
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ id, version, name, contact, delivery_address, salesman_id, notes, hold }) => {
      const key = customerKey(name);
      const holder = hold && people.get(hold.user_id);
      return {
        id,
        version,
        name,
        former_names: names
          .filter((other) => other.customer_id === id && other.search_name !== key)
          .map((other) => other.name),
        contact,
        delivery_address,
        salesman_id,
        salesman: people.get(salesman_id ?? 0) ?? null,
        notes,
        hold: holder
          ? {
              scope: hold.scope,
              reason: hold.reason,
              user: holder,
              created_at: hold.created_at,
              source: 'customer',
            }
          : null,
      };
    });
}

export async function presentCustomer(manager: EntityManager, id: number): Promise<Customer> {
  const [customer] = await presentCustomers(manager, [id]);
  if (!customer) throw customerNotFound();
  return customer;
}
