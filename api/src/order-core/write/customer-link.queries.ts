import type { EntityManager } from 'typeorm';
import { query, selectRows, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import { CustomerNameRow, CustomerRow } from '../entities';

export const nameByKey = async (reader: Reader, key: string) =>
  (await selectRows(reader, CustomerNameRow, sql`WHERE name_key = ${key}`))[0];

/** Gives the customer as it stands under the lock, unless it has been merged away or deleted. */
export async function lockCustomer(transaction: EntityManager, id: number) {
  await query(transaction, sql`UPDATE customers SET version = version WHERE id = ${id}`);
  return (await selectRows(transaction, CustomerRow, sql`WHERE id = ${id}`))[0];
}
