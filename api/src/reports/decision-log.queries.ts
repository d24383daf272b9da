import type { DecisionQuery, EventType } from '@contract';
import { EventRow } from '@api/order-core/entities';
import { isOfCustomer } from '@api/order-core/read/order-filters';
import {
  batchHasWord,
  batchTextHasWord,
  everyWord,
} from '@api/order-core/search/word-search.queries';
import type { Period } from '@api/platform/calendar';
import { allOf, query, selectRows, sql } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import { limitTo } from '@api/platform/paged-lists';
import type { Window } from '@api/platform/paged-lists';

const DECISIONS: EventType[] = ['outbound_approved', 'outbound_rejected'];
const SUBMISSIONS: EventType[] = ['outbound_requested', 'outbound_resubmitted'];

/** A resubmission may rename a batch, so both its number then and its number now are searched. */
function withWord(word: string): Sql {
  const orderId = sql`order_events.order_id`;
  const id = sql`JSON_EXTRACT(order_events.details, '$.batch.id') + 0`;
  return sql`${batchHasWord({ kind: 'outbound', orderId, id }, word)}
    OR ${batchTextHasWord({ kind: 'rejection', orderId, id: sql`order_events.id` }, word)}`;
}

const matching = (
  { start, end }: Period,
  { q, approval_status, customer_id }: DecisionQuery,
): Sql =>
  sql`WHERE ${allOf([
    sql`type IN (${approval_status ? [`outbound_${approval_status}`] : DECISIONS})`,
    sql`created_at >= ${start} AND created_at < ${end}`,
    customer_id !== undefined && isOfCustomer(sql`order_events.order_id`, customer_id),
    !!q && everyWord(q, withWord),
  ])}`;

export function selectDecisions(
  reader: Reader,
  period: Period,
  filter: DecisionQuery,
  window: Window,
) {
  const page = sql`ORDER BY created_at DESC, id DESC ${limitTo(window)}`;
  return selectRows(reader, EventRow, sql`${matching(period, filter)} ${page}`);
}

/** Each decision's outcome, and the lines that its batch had then, as JSON. */
export const selectDecidedLines = (reader: Reader, period: Period, filter: DecisionQuery) =>
  query<{ type: EventType; batch_lines: string }>(
    reader,
    sql`SELECT type, CAST(JSON_EXTRACT(details, '$.batch.lines') AS CHAR) AS batch_lines
        FROM order_events ${matching(period, filter)}`,
  );

/** Every request to ship on these orders, oldest first. */
export async function selectSubmissions(reader: Reader, orderIds: number[]): Promise<EventRow[]> {
  // The COALESCE keeps the database off the index of types, which holds all history.
  const where = sql`WHERE order_id IN (${orderIds}) AND COALESCE(type, '') IN (${SUBMISSIONS})`;
  return selectRows(reader, EventRow, sql`${where} ORDER BY order_id, id`);
}
