import { DELIVERED_STATUSES, DUE_SOON_DAYS, QUEUES, WORKFLOW, addDays, hasWords } from '@contract';
import type { DueFilter, OrderFilter, Person, SearchType } from '@contract';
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
  indexedAs,
} from '@api/order-core/read/order-filters';
import {
  everyWord,
  orderHasWord,
  ordersOfTexts,
  textsWithWords,
} from '@api/order-core/search/word-search.queries';
import type { SearchColumn } from '@api/order-core/search/word-search.queries';
import type { Calendar } from '@api/platform/calendar';
import { allOf, query, sql } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';

export const everyone = (reader: Reader, where = sql`TRUE`) =>
  query<Person>(reader, sql`SELECT id, username, full_name FROM users WHERE ${where} ORDER BY id`);

/** With EXISTS, MySQL would first collect the creators of all orders. */
export const everyCreator = (reader: Reader) =>
  everyone(reader, sql`(SELECT 1 FROM orders WHERE user_id = users.id AND ${VISIBLE} LIMIT 1)`);

export const searchesCreators = ({ q, search_type = 'all' }: OrderFilter): boolean =>
  !!q && (search_type === 'all' || search_type === 'user');

const WORD_COLUMNS: Record<SearchType, SearchColumn[] | undefined> = {
  all: undefined,
  order_number: ['numbers'],
  project_name: ['project'],
  ordered_by: ['orderer'],
  user: [],
};

/** The same search twice: through the word index, and as a test of one order at a time. */
function withWords(
  text: string,
  { reader, creators }: FilterContext,
  type: SearchType = 'all',
): Conditions {
  const named = (word: string) =>
    creators
      .filter(({ username, full_name }) => hasWords([username, full_name], word))
      .map(({ id }) => id);
  if (type === 'user') {
    const byCreator = everyWord(text, (word) => sql`user_id IN (${named(word)})`);
    return { indexed: byCreator, rowByRow: byCreator };
  }
  const columns = WORD_COLUMNS[type];
  const creatorsOf = (word: string) => (type === 'all' ? named(word) : []);
  const alsoIn = (word: string) => {
    const ids = creatorsOf(word);
    return ids.length > 0 ? [sql`SELECT id FROM orders WHERE user_id IN (${ids})`] : [];
  };
  const texts = textsWithWords(reader, text, { columns, alsoIn });
  return {
    texts,
    indexed: sql`orders.id IN (${ordersOfTexts(texts)})`,
    rowByRow: everyWord(
      text,
      (word) =>
        sql`user_id + 0 IN (${creatorsOf(word)}) OR ${orderHasWord(sql`orders.id`, word, columns)}`,
    ),
  };
}

function isDue(state: DueFilter, today: string): Sql {
  if (state === 'at_risk') return AT_RISK_NOW;
  const when =
    state === 'overdue'
      ? sql`< ${today}`
      : sql`BETWEEN ${today} AND ${addDays(today, DUE_SOON_DAYS)}`;
  // The two functions keep the database off the indexes that hold all history.
  return sql`${UNFINISHED} AND COALESCE(status, '') NOT IN (${DELIVERED_STATUSES})
    AND NULLIF(due_date, '') ${when}`;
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

interface Conditions {
  /** Lets the database find all the matches by an index. */
  indexed: Sql;
  /** The same condition, for orders that something else has found. */
  rowByRow: Sql;
  /** The same condition on `search_texts`, deleted orders aside, if words are all that it asks for. */
  texts?: Sql;
}

export interface Selection extends Conditions {
  filters: OrderFilter[];
}

/** Whether the filter leaves only the few hundred orders that are under way or have a loose end. */
export const isOnlyOpenOrders = ({ duty, queue, due, stage_id, changed, status }: OrderFilter) =>
  Boolean(
    duty?.length ||
    (queue && QUEUES[queue].finished === false) ||
    (status?.length && indexedAs(status) === UNFINISHED) ||
    (due ?? stage_id ?? changed),
  );

const hasIndexOfItsOwn = (filter: OrderFilter): boolean =>
  isOnlyOpenOrders(filter) ||
  Boolean(filter.q || (filter.status?.length && indexedAs(filter.status))) ||
  (['id', 'user_id', 'owner_id', 'mine', 'customer_id', 'held'] as const).some(
    (name) => filter[name] !== undefined,
  );

/**
 * One status or type may be most of history, so its index is offered only when no other could be
 * used. SQLite, which keeps no statistics, would otherwise pick either.
 */
function lastResort(filters: OrderFilter[]): Sql | undefined {
  if (filters.some(hasIndexOfItsOwn)) return undefined;
  const status = filters.find((filter) => filter.status?.length === 1)?.status;
  if (status) return sql`orders.status IN (${status})`;
  const type = filters.find(({ order_type }) => order_type)?.order_type;
  return type && sql`order_type = ${type}`;
}

/** Selects the orders that are not deleted and pass every filter, and `also`. */
export function passingAll(filters: OrderFilter[], context: FilterContext, also?: Sql): Selection {
  const { calendar } = context;
  const conditions = filters.flatMap((filter) => {
    const { id, status, queue, order_type, user_id, created_from, created_to, due, changed } =
      filter;
    return [
      id && sql`orders.id IN (${id})`,
      status?.length ? hasStatus(status) : undefined,
      queue && inQueue(queue),
      order_type && sql`COALESCE(order_type, '') = ${order_type}`,
      user_id !== undefined && sql`user_id = ${user_id}`,
      filter.owner_id !== undefined && sql`owner_id = ${filter.owner_id}`,
      filter.customer_id !== undefined && sql`customer_id = ${filter.customer_id}`,
      filter.stage_id !== undefined && atStage(filter.stage_id),
      filter.held && HELD,
      !!created_from && sql`created_at >= ${calendar.startOf(created_from)}`,
      !!created_to && sql`created_at < ${calendar.endOf(created_to)}`,
      due && isDue(due, calendar.today()),
      changed && HAS_CHANGE_TO_ACKNOWLEDGE,
    ];
  });
  const plain = allOf([...conditions, also, VISIBLE]);
  const searches = filters.flatMap(({ q, search_type }) =>
    q ? withWords(q, context, search_type) : [],
  );
  const rowByRow = allOf([plain, ...searches.map((search) => search.rowByRow)]);
  // The COALESCE leaves the database no index but that of the words, whose hits it must list anyway.
  const beside = searches.some(({ texts }) => texts) ? sql`COALESCE(${plain}, FALSE)` : plain;
  const indexed = filters.some(isOnlyOpenOrders)
    ? rowByRow
    : allOf([beside, lastResort(filters), ...searches.map((search) => search.indexed)]);
  const isSearchAlone = searches.length === 1 && !also && !conditions.some(Boolean);
  return { filters, indexed, rowByRow, texts: isSearchAlone ? searches[0]?.texts : undefined };
}
