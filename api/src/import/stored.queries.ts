import type { EntityManager } from 'typeorm';
import {
  BEFORE_ALL_PERIODS,
  CustomerNameRow,
  CustomerSumsRow,
  OrderRow,
} from '@api/order-core/entities';
import { query, selectRows, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

export const namesByKeys = (reader: Reader, keys: string[]) =>
  selectRows(reader, CustomerNameRow, sql`WHERE name_key IN (${keys})`);

export const ordersByKeys = async (reader: Reader, keys: string[]) =>
  (await selectRows(reader, OrderRow, sql`WHERE import_key IN (${keys})`)).sort(
    (a, b) => a.id - b.id,
  );

export const sumsOfCustomers = (reader: Reader, ids: number[]) =>
  selectRows(reader, CustomerSumsRow, sql`WHERE customer_id IN (${ids})`);

export const importedUnpaidOf = (reader: Reader, ids: number[]) =>
  query<{ customer_id: number; unpaid: number }>(
    reader,
    sql`SELECT customer_id, SUM(ordered) - SUM(paid) AS unpaid FROM money_entries
        WHERE customer_id IN (${ids}) AND day = ${BEFORE_ALL_PERIODS} AND order_id IS NOT NULL
        GROUP BY customer_id`,
  );

export const lockCustomers = (transaction: EntityManager, ids: number[]) =>
  query(transaction, sql`UPDATE customers SET version = version WHERE id IN (${ids})`);

export const lockOrders = (transaction: EntityManager, ids: number[]) =>
  query(transaction, sql`UPDATE orders SET version = version WHERE id IN (${ids})`);
