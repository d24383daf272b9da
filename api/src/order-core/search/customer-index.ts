import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { searchLines } from '@contract';
import { insertMany, query, selectByIds, sql } from '@api/platform/database/rows';
import { withInitials } from '@api/platform/pinyin';
import { CustomerNameRow, CustomerRow } from '../entities';
import { groupedBy } from '../read/load-orders';

// A customer's names are indexed once, and not with each of its orders, so a rename writes one row.

/** A row of `search_customers`. */
interface CustomerText {
  customer_id: number;
  /** The customer's present and former names, with their pinyin initials. */
  names: string;
  name_count: number;
  contact: string;
}

/** Builds the indexed text of each of these customers that still exists. */
async function textsOf(manager: EntityManager, ids: number[]): Promise<CustomerText[]> {
  const customers = await selectByIds(manager, CustomerRow, 'id', ids);
  const allNames = await selectByIds(manager, CustomerNameRow, 'customer_id', ids);
  const namesOf = groupedBy(allNames, 'customer_id');
  const texts: CustomerText[] = [];
  for (const { id, contact } of customers) {
    const names = namesOf(id).map(({ name }) => name);
    texts.push({
      customer_id: id,
      names: searchLines(await withInitials(names)),
      name_count: names.length,
      contact: searchLines([contact]),
    });
  }
  return texts;
}

/** Brings the index up to date with these customers, or their removal. Call it with their locks held. */
export async function indexCustomers(transaction: EntityManager, ids: number[]): Promise<void> {
  await query(transaction, sql`DELETE FROM search_customers WHERE customer_id IN (${ids})`);
  await insertMany(transaction, 'search_customers', await textsOf(transaction, ids));
}

/** How many customers a search could miss. */
export async function countUnfindableCustomers(view: EntityManager): Promise<number> {
  const customers = await query<{ id: number }>(view, sql`SELECT id FROM customers`);
  const rows = await query<CustomerText>(view, sql`SELECT * FROM search_customers`);
  const stored = new Map(rows.map((row) => [row.customer_id, { ...row }]));
  const texts = await textsOf(
    view,
    customers.map(({ id }) => id),
  );
  return texts.filter((text) => !isDeepStrictEqual(text, stored.get(text.customer_id))).length;
}
