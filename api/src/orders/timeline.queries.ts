import type { FieldEdit, TimelineQuery } from '@contract';
import { EventDoorRow, EventRow } from '@api/order-core/entities';
import { DOOR_LINE } from '@api/order-core/write/event-doors';
import { allOf, query, queryNumber, selectRows, sql, verbatim } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import { limitTo } from '@api/platform/paged-lists';
import type { PagedRows, Window } from '@api/platform/paged-lists';

/**
 * A page of an order's events. Joining the type to nothing keeps both databases off the index of
 * types, which holds the events of every order.
 */
export async function selectEvents(
  read: Reader,
  orderId: number,
  { type, order = 'ASC' }: TimelineQuery,
  window: Window,
): Promise<PagedRows<EventRow>> {
  const wanted = allOf([sql`order_id = ${orderId}`, type && sql`CONCAT(type, '') IN (${type})`]);
  const sorted = verbatim(`ORDER BY order_id ${order}, id ${order}`);
  return {
    rows: await selectRows(read, EventRow, sql`WHERE ${wanted} ${sorted} ${limitTo(window)}`),
    total: await queryNumber(read, sql`SELECT COUNT(*) FROM order_events WHERE ${wanted}`),
  };
}

/** A page of the door lines that an event touched. */
export async function selectLines(
  read: Reader,
  eventId: number,
  window: Window,
): Promise<PagedRows<FieldEdit>> {
  const own = sql`WHERE event_id = ${eventId}`;
  const page = sql`${own} ORDER BY event_id, id ${limitTo(window)}`;
  return {
    rows: (await selectRows(read, EventDoorRow, page)).map((row) => ({
      field: DOOR_LINE,
      label: row.label,
      before: row.text_before,
      after: row.text_after,
    })),
    total: await queryNumber(read, sql`SELECT COUNT(*) FROM event_doors ${own}`),
  };
}

/** A deleted order's events are hidden with it. */
export async function isVisibleEvent(read: Reader, eventId: number): Promise<boolean> {
  const rows = await query(
    read,
    sql`SELECT 1 FROM order_events JOIN orders ON orders.id = order_events.order_id
        WHERE order_events.id = ${eventId} AND orders.deleted = 0`,
  );
  return rows.length > 0;
}
