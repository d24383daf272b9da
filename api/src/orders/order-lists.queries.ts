import { DELIVERED_STATUSES, DUE_SOON_DAYS, WORKFLOW, addDays, hasWords } from '@contract';
import type { DueFilter, OrderFilter, Person, SearchType } from '@contract';
import { OrderRow } from '@api/order-core/entities';
import {
  AT_RISK_NOW,
  HELD,
  HAS_LOOSE_ENDS,
  NOT_FINAL,
  UNFINISHED,
  VISIBLE,
  atStage,
  hasStatus,
  inQueue,
} from '@api/order-core/read/order-filters';
import {
  everyWord,
  ordersWithWords,
  pinyinKeyOf,
} from '@api/order-core/search/word-search.queries';
import type { SearchColumn } from '@api/order-core/search/word-search.queries';
import type { Calendar } from '@api/platform/calendar';
import { allOf, query, selectRows, sql, verbatim } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import { limitTo, orderBy } from '@api/platform/paged-lists';
import type { Sort, Window } from '@api/platform/paged-lists';

export const NEWEST_FIRST: Sort = ['created_at', 'DESC'];
export const OLDEST_FIRST: Sort = ['created_at', 'ASC'];
export const UNFINISHED_FIRST: Sort = ['unfinished', 'DESC'];

/** The time in the JSON is reshaped to compare with a stored one. An import has no start. */
const REPORTED_AT = sql`COALESCE(REPLACE(orders.progress ->> '$.created_at', 'T', ' '),
  orders.production_started_at, orders.created_at)`;

function ordering(sort: Sort): Sql {
  const [field, direction] = sort;
  if (field === 'project_name' || field === 'ordered_by') {
    const key = pinyinKeyOf(field === 'project_name' ? 'project_key' : 'orderer_key');
    return sql`${key} ${verbatim(direction)}, orders.id ${verbatim(direction)}`;
  }
  if (sort === UNFINISHED_FIRST) return sql`unfinished DESC, ${orderBy('orders', NEWEST_FIRST)}`;
  if (field === 'reported_at')
    return sql`${REPORTED_AT} ${verbatim(direction)}, orders.id ${verbatim(direction)}`;
  // Orders with no due date come last, whichever way the others run.
  if (field === 'due_date') return sql`due_date IS NULL, ${orderBy('orders', sort)}`;
  // Sorts by the figure that screens show: the doors if the order has a schedule, and otherwise the
  // parts.
  if (field === 'total_quantity')
    return verbatim(`COALESCE(door_count, total_quantity) ${direction}, orders.id ${direction}`);
  return orderBy('orders', sort);
}

export const selectOrders = (reader: Reader, where: Sql, sort: Sort, window: Window) =>
  selectRows(reader, OrderRow, sql`WHERE ${where} ORDER BY ${ordering(sort)} ${limitTo(window)}`);

/** With `withTotal` it reads every match, and each row tells how many there are. */
export const selectRevisions = (
  reader: Reader,
  where: Sql,
  sort: Sort,
  window: Window,
  withTotal: boolean,
) =>
  query<{ id: number; revision: number; total?: number }>(
    reader,
    sql`SELECT id, revision ${verbatim(withTotal ? ', COUNT(*) OVER () AS total' : '')}
        FROM orders WHERE ${where} ORDER BY ${ordering(sort)} ${limitTo(window)}`,
  );

export const everyone = (reader: Reader, where = sql`TRUE`) =>
  query<Person>(reader, sql`SELECT id, username, full_name FROM users WHERE ${where} ORDER BY id`);

export const everyCreator = (reader: Reader) =>
  everyone(reader, sql`EXISTS (SELECT 1 FROM orders WHERE user_id = users.id AND ${VISIBLE})`);

export const searchesCreators = ({ q, search_type = 'all' }: OrderFilter): boolean =>
  !!q && (search_type === 'all' || search_type === 'user');

const WORD_COLUMNS: Record<SearchType, SearchColumn[] | undefined> = {
  all: undefined,
  order_number: ['numbers'],
  project_name: ['project'],
  ordered_by: ['orderer'],
  user: [],
};

function withWords(
  text: string,
  { reader, creators }: FilterContext,
  type: SearchType = 'all',
): Sql {
  const named = (word: string) =>
    creators
      .filter(({ username, full_name }) => hasWords([username, full_name], word))
      .map(({ id }) => id);
  if (type === 'user') return everyWord(text, (word) => sql`user_id IN (${named(word)})`);
  const byCreator = (word: string) => {
    const ids = type === 'all' ? named(word) : [];
    return ids.length > 0 ? [sql`SELECT id FROM orders WHERE user_id IN (${ids})`] : [];
  };
  return sql`orders.id IN (${ordersWithWords(reader, text, { columns: WORD_COLUMNS[type], alsoIn: byCreator })})`;
}

function isDue(state: DueFilter, today: string): Sql {
  if (state === 'at_risk') return AT_RISK_NOW;
  const when =
    state === 'overdue'
      ? sql`< ${today}`
      : sql`BETWEEN ${today} AND ${addDays(today, DUE_SOON_DAYS)}`;
  return sql`${UNFINISHED} AND status NOT IN (${DELIVERED_STATUSES}) AND due_date ${when}`;
}

const HAS_CHANGE_TO_ACKNOWLEDGE = allOf([
  sql`${UNFINISHED} OR (${HAS_LOOSE_ENDS} AND NOT (${NOT_FINAL}))`,
  hasStatus(WORKFLOW.acknowledgeChange.from),
  sql`change_warnings <> '[]'`,
]);

/** The `mine` filter. Most people are nobody's salesman, and then the owner's index is enough. */
export async function followedBy(reader: Reader, userId: number): Promise<Sql> {
  const customers = sql`SELECT id FROM customers WHERE salesman_id = ${userId}`;
  const isSalesman = (await query(reader, sql`${customers} LIMIT 1`)).length > 0;
  const owned = sql`owner_id = ${userId}`;
  return isSalesman ? sql`${owned} OR customer_id IN (${customers})` : owned;
}

interface FilterContext {
  reader: Reader;
  calendar: Calendar;
  /** The people whose names a search text may match. Needed only if a filter `searchesCreators`. */
  creators: Person[];
}

/** The condition for the orders that are not deleted and pass every filter. */
export function passingAll(filters: OrderFilter[], context: FilterContext): Sql {
  const { calendar } = context;
  const conditions = filters.flatMap((filter) => {
    const { id, status, queue, order_type, user_id, created_from, created_to, due, changed, q } =
      filter;
    return [
      id && sql`orders.id IN (${id})`,
      status?.length ? hasStatus(status) : undefined,
      queue && inQueue(queue),
      order_type && sql`order_type = ${order_type}`,
      user_id !== undefined && sql`user_id = ${user_id}`,
      filter.owner_id !== undefined && sql`owner_id = ${filter.owner_id}`,
      filter.customer_id !== undefined && sql`customer_id = ${filter.customer_id}`,
      filter.stage_id !== undefined && atStage(filter.stage_id),
      filter.held && HELD,
      !!created_from && sql`created_at >= ${calendar.startOf(created_from)}`,
      !!created_to && sql`created_at < ${calendar.endOf(created_to)}`,
      due && isDue(due, calendar.today()),
      changed && HAS_CHANGE_TO_ACKNOWLEDGE,
      !!q && withWords(q, context, filter.search_type),
    ];
  });
  return allOf([...conditions, VISIBLE]);
}
