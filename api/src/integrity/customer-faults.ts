import type { EntityManager } from 'typeorm';
import { customerKey } from '@contract';
import { CustomerNameRow, CustomerRow } from '@api/order-core/entities';
import { query, sql } from '@api/platform/database/rows';
import { digestOf } from '@api/platform/digest';

/** Each customer's name, and each order's customer text, must lead to that customer. */
export async function customerFaults(view: EntityManager): Promise<string[]> {
  const names = await view.find(CustomerNameRow);
  const idByKey = new Map(names.map((name) => [name.name_key, name.customer_id]));
  const idOf = (name: string) => idByKey.get(digestOf(customerKey(name))) ?? null;
  const customers = await view.find(CustomerRow, { select: { id: true, name: true } });
  // A deleted order may have outlived its customer.
  const links = await query<{ customer: string; customer_id: number | null; example: string }>(
    view,
    sql`SELECT customer, customer_id, MIN(order_number) AS example FROM orders
        WHERE NOT deleted OR customer_id IS NOT NULL GROUP BY customer, customer_id`,
  );
  const isMislinked = ({ customer, customer_id }: (typeof links)[number]) =>
    customer_id !== idOf(customer) || (customer_id === null && customerKey(customer) !== '');
  return [
    ...customers
      .filter(({ id, name }) => idOf(name) !== id)
      .map(({ id, name }) => `Customer ${id} (${name}) cannot be found by its name.`),
    ...links
      .filter(isMislinked)
      .map(
        ({ customer, customer_id, example }) =>
          `Order ${example} has customer_id ${customer_id}, which is not the customer named "${customer}".`,
      ),
  ];
}
