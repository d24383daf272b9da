import type { OrderStatus } from '@contract';
import { CANCELLED, UNFINISHED, VISIBLE } from '@api/order-core/read/order-filters';
import { ALL_VISIBLE } from '@api/orders/order-counts.queries';
import { query, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

export interface StatusCount {
  /** Null on the one row that counts all orders, finished ones included. */
  status: OrderStatus | null;
  amount: number;
}

/** Unfinished and cancelled orders by status, of everyone or of one creator, in one statement. */
export function countByStatus(reader: Reader, creatorId?: number): Promise<StatusCount[]> {
  const [total, where] =
    creatorId === undefined
      ? [ALL_VISIBLE, sql`TRUE`]
      : [
          sql`SELECT COUNT(*) FROM orders WHERE user_id = ${creatorId} AND ${VISIBLE}`,
          // The `+ 0` stops the database using the creator's index, which holds their whole history.
          sql`user_id + 0 = ${creatorId}`,
        ];
  return query(
    reader,
    sql`SELECT status, COUNT(*) AS amount FROM orders WHERE ${UNFINISHED} AND ${where} GROUP BY status
        UNION ALL SELECT 'cancelled', COUNT(*) FROM orders WHERE ${CANCELLED} AND ${where}
        UNION ALL SELECT NULL, (${total})`,
  );
}
