import type { LabelQuery } from '@contract';
import type { LabelRangeRow } from '@api/order-core/entities';
import { rangeMeeting } from '@api/order-core/read/labels.queries';
import { isOfCustomer } from '@api/order-core/read/order-filters';
import {
  LISTED_BATCH,
  batchHasWord,
  everyWord,
  rangeHasWord,
} from '@api/order-core/search/word-search.queries';
import type { Period } from '@api/platform/calendar';
import { allOf, query, queryNumber, sql } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import { limitTo } from '@api/platform/paged-lists';
import type { PagedRows, Window } from '@api/platform/paged-lists';

const holds = (code: string): Sql => sql`label.id IN (SELECT id FROM (${rangeMeeting(code)}) met)`;

/** A search for a label's code finds the range that holds it, and not the batch's other ranges. */
const hasWord = (word: string): Sql =>
  batchHasWord(LISTED_BATCH, word, rangeHasWord('id', sql`label.id`, word));

export async function selectShippedRanges(
  reader: Reader,
  { start, end }: Period,
  { code, q, customer_id }: LabelQuery,
  window: Window,
): Promise<PagedRows<LabelRangeRow & { order_id: number }>> {
  const source = sql`label_ranges label JOIN outbound_batches batch ON batch.id = label.batch_id
    WHERE ${allOf([
      // With a code, the COALESCE keeps the database off the status index, which holds all history.
      code
        ? sql`COALESCE(approval_status, '') = 'approved' AND ${holds(code)}`
        : sql`approval_status = 'approved' AND decided_at >= ${start} AND decided_at < ${end}`,
      customer_id !== undefined && isOfCustomer(sql`batch.order_id`, customer_id),
      !!q && everyWord(q, hasWord),
    ])}`;
  return {
    rows: await query(
      reader,
      sql`SELECT label.*, order_id FROM ${source}
          ORDER BY decided_at DESC, batch.id DESC, label.id ${limitTo(window)}`,
    ),
    total: await queryNumber(reader, sql`SELECT COUNT(*) FROM ${source}`),
  };
}
