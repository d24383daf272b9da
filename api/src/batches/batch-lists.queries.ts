import { foldText } from '../../contract';
import type { BatchFilter } from '../../contract';
import { DELETED_IDS, idsOfCustomer } from '../order-core/read/order-filters';
import { batchHasWord, everyWord, ordersWithWords } from '../order-core/search/word-search.queries';
import type { Period } from '../platform/calendar';
import { allOf, query, queryNumber, sql, verbatim } from '../platform/database/rows';
import type { Reader, Sql } from '../platform/database/rows';
import { limitTo, orderBy } from '../platform/paged-lists';
import type { PagedRows, Sort, Window } from '../platform/paged-lists';

export type BatchTable = 'inbound_batches' | 'outbound_batches';

export interface BatchSelection {
  filter?: BatchFilter;
  /** The batches that the filter's `duty` stands for. */
  among?: number[];
  decidedIn?: Period;
  customerId?: number;
  sort?: Sort;
}

function ordering(sort: Sort): Sql {
  if (sort[0] !== 'due_date') return orderBy('batch', sort);
  const dueDate = sql`(SELECT due_date FROM orders WHERE orders.id = order_id)`;
  return sql`${dueDate} IS NULL, ${dueDate} ${verbatim(sort[1])}, batch.id`;
}

export async function findBatches(
  reader: Reader,
  table: BatchTable,
  { filter = {}, among, decidedIn, customerId, sort }: BatchSelection & { sort: Sort },
  window: Window,
): Promise<PagedRows<{ id: number; order_id: number }>> {
  const { id, q, order_id, approval_status, user_id } = filter;
  const text = q && !filter.match && foldText(q);
  const source = sql`${verbatim(table)} batch WHERE ${allOf([
    sql`order_id NOT IN (${DELETED_IDS})`,
    id && sql`batch.id IN (${id})`,
    among && sql`batch.id IN (${among})`,
    decidedIn && sql`decided_at >= ${decidedIn.start} AND decided_at < ${decidedIn.end}`,
    customerId !== undefined && sql`order_id IN (${idsOfCustomer(customerId)})`,
    order_id !== undefined && sql`batch.order_id = ${order_id}`,
    user_id !== undefined && sql`batch.user_id = ${user_id}`,
    filter.owner_id !== undefined && sql`batch.owner_id = ${filter.owner_id}`,
    approval_status?.length ? sql`batch.approval_status IN (${approval_status})` : undefined,
    !!q &&
      filter.match &&
      sql`order_id IN (${ordersWithWords(reader, q)}) AND ${everyWord(q, batchHasWord)}`,
    !!text &&
      sql`INSTR(batch.search_number, ${text}) > 0 OR
            (SELECT INSTR(search_all, ${text}) FROM orders WHERE orders.id = order_id) > 0`,
  ])}`;
  return {
    rows: await query(
      reader,
      sql`SELECT batch.id, order_id FROM ${source} ORDER BY ${ordering(sort)} ${limitTo(window)}`,
    ),
    total: await queryNumber(reader, sql`SELECT COUNT(*) FROM ${source}`),
  };
}
