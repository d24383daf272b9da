import { MoneyEntryRow, UnpaidOrderRow } from '@api/order-core/entities';
import { inParts, query, selectRows, sql } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import type { OrderStatus } from '@contract';

export const ofCustomer = (id: number) => sql`customer_id = ${id}`;

/** The oldest first. */
export const selectUnpaid = (reader: Reader, where: Sql) =>
  selectRows(reader, UnpaidOrderRow, sql`WHERE ${where} ORDER BY order_id`);

export const unpaidWithTerms = (reader: Reader) => selectUnpaid(reader, sql`terms IS NOT NULL`);

/** Every entry that has set these customers' opening balances, the oldest first. */
export async function selectOpenings(reader: Reader, customerIds: number[]) {
  const where = sql`WHERE customer_id IN (${customerIds}) AND kind = 'opening'`;
  return (await selectRows(reader, MoneyEntryRow, where)).sort((a, b) => a.id - b.id);
}

const TERMS_LOOKED_AT = 50;

/** The terms that were last set on a customer's orders, the newest first. */
export const latestTerms = (reader: Reader, customerId: number) =>
  selectRows(
    reader,
    MoneyEntryRow,
    sql`WHERE customer_id = ${customerId} AND kind = 'terms'
        ORDER BY day DESC, id DESC LIMIT ${TERMS_LOOKED_AT}`,
  );

export interface OrderFound {
  order_id: number;
  order_number: string;
  project_name: string;
  status: OrderStatus;
  deleted: number;
  created_at: Date | string;
  customer_id: number | null;
}

/** What money's answers say of each order, by its id. Deleted orders are included. */
export async function ordersById(reader: Reader, ids: number[]) {
  const orders = await inParts([...new Set(ids)], (some) =>
    query<OrderFound>(
      reader,
      sql`SELECT id AS order_id, order_number, project_name, status, deleted, created_at, customer_id
          FROM orders WHERE id IN (${some})`,
    ),
  );
  return new Map(orders.map((order) => [order.order_id, order]));
}
