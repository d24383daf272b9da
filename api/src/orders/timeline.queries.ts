import type { EventType } from '@contract';
import { EventRow } from '@api/order-core/entities';
import { allOf, selectRows, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

/**
 * An order's events, oldest first. Joining the type to nothing keeps both databases off the index
 * of types, which holds the events of every order.
 */
export function selectEvents(read: Reader, orderId: number, types?: EventType[]) {
  const wanted = allOf([sql`order_id = ${orderId}`, types && sql`CONCAT(type, '') IN (${types})`]);
  return selectRows(read, EventRow, sql`WHERE ${wanted} ORDER BY order_id, id`);
}
