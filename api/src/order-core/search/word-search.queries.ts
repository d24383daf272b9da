import { characterCount, isLabelCode, searchWords, spellingsOf, storedCode } from '@contract';
import { allOf, isMysql, joinSql, query, sql, verbatim } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import { orderWithCode, rangeMeeting } from '../read/labels.queries';
import { UNFINISHED } from '../read/order-filters';
import type { BatchText } from './search-text';
import { prefixesOf } from './tokens';

// The contract's `hasWords` as SQL, for orders, batches and customers.

export type SearchColumn = 'numbers' | 'project' | 'orderer' | 'details' | 'batches';

const WHOLE_ORDER: SearchColumn[] = ['details', 'batches'];
const WORDS_LOOKED_UP = 3;

const anyOf = (conditions: Sql[]): Sql => sql`(${joinSql(conditions, ' OR ')})`;

export const everyWord = (text: string, condition: (word: string) => Sql): Sql =>
  allOf(searchWords(text).map(condition));

/** INSTR, unlike LIKE, gives no meaning to % and _. */
const inColumns = (word: string, table: string, columns: string[]): Sql =>
  anyOf(
    columns.flatMap((column) =>
      spellingsOf(word).map(
        (spelling) => sql`INSTR(${verbatim(`${table}.${column}`)}, ${spelling}) > 0`,
      ),
    ),
  );

/** Selects the ids of the customers that have every word, in any name that they have had or in the contact. */
export const customersWithWords = (
  text: string,
  columns: ('names' | 'contact')[] = ['names', 'contact'],
): Sql =>
  sql`SELECT customer_id FROM search_customers
    WHERE ${everyWord(text, (word) => inColumns(word, 'search_customers', columns))}`;

/**
 * Selects the orders of customers that have the word in a name. An order's own text has the name
 * that was typed, so only customers with several names are searched.
 */
const ordersOfRenamed = (word: string): Sql =>
  sql`SELECT renamed.id FROM search_customers CROSS JOIN orders renamed
    ON renamed.customer_id = search_customers.customer_id
    WHERE name_count > 1 AND ${inColumns(word, 'search_customers', ['names'])}`;

/** Returns the word as a label's code, or an empty list if it cannot be one. */
const codesIn = (word: string): string[] => [storedCode(word)].filter(isLabelCode);

/** Statements that select the ids of orders which have the word outside their own text. */
const outsideText = (word: string, columns: SearchColumn[]): Sql[] => [
  ...(columns.includes('details') ? [ordersOfRenamed(word)] : []),
  ...(columns.includes('batches') ? codesIn(word).map(orderWithCode) : []),
];

const textHasWord = (word: string, columns: SearchColumn[], elsewhere: Sql[]): Sql =>
  anyOf([
    inColumns(word, 'search_texts', columns),
    ...elsewhere.map((ids) => sql`search_texts.order_id IN (${ids})`),
  ]);

/**
 * Whether one order has the word. It uses no word index, so it suits only lists that another
 * condition keeps short.
 */
export const orderHasWord = (orderId: Sql, word: string, columns = WHOLE_ORDER): Sql =>
  sql`EXISTS (SELECT 1 FROM search_texts WHERE search_texts.order_id = ${orderId}
    AND ${textHasWord(word, columns, outsideText(word, columns))})`;

/** Selects the ids of the orders whose text may have the word. */
function lookUp(reader: Reader, word: string): Sql {
  const prefixes = prefixesOf(word);
  if (!isMysql(reader)) {
    const expression = prefixes.map((prefix) => `${prefix}*`).join(' AND ');
    return sql`SELECT rowid AS id FROM search_tokens WHERE search_tokens MATCH ${expression}`;
  }
  // On MySQL an order's tokens lie in several rows, so no single row may have both prefixes.
  return sql`SELECT order_id AS id FROM search_tokens
    WHERE MATCH (tokens) AGAINST (${`${prefixes[0]}*`} IN BOOLEAN MODE)`;
}

/**
 * Picks the words to look up. A single character is in too many orders to help if there are longer
 * words.
 */
function rarest(words: string[]): string[] {
  const longer = words.filter((word) => characterCount(word) > 1);
  if (longer.length === 0) return words.slice(0, 1);
  return longer.sort((a, b) => b.length - a.length).slice(0, WORDS_LOOKED_UP);
}

interface WordSearch {
  columns?: SearchColumn[];
  /** Statements that select the ids of further orders which count as having a word. */
  alsoIn?: (word: string) => Sql[];
}

/** Finds the rows of `search_texts` whose orders have every word of the text, through the index. */
export function textsWithWords(
  reader: Reader,
  text: string,
  { columns = WHOLE_ORDER, alsoIn = () => [] }: WordSearch = {},
): Sql {
  const elsewhere = (word: string) => [...outsideText(word, columns), ...alsoIn(word)];
  const narrowed = rarest(searchWords(text)).map((word) => {
    const indexed = spellingsOf(word).map((spelling) => lookUp(reader, spelling));
    const candidates = joinSql([...indexed, ...elsewhere(word)], ' UNION ALL ');
    return sql`search_texts.order_id IN (SELECT id FROM (${candidates}) candidates)`;
  });
  const confirmed = everyWord(text, (word) => textHasWord(word, columns, elsewhere(word)));
  return allOf([...narrowed, confirmed]);
}

export const ordersOfTexts = (texts: Sql): Sql =>
  sql`SELECT search_texts.order_id AS id FROM search_texts WHERE ${texts}`;

export async function openOrdersWithWords(reader: Reader, text: string): Promise<Set<number>> {
  const hasWords = everyWord(text, (word) => orderHasWord(sql`orders.id`, word));
  const rows = await query<{ id: number }>(
    reader,
    sql`SELECT id FROM orders WHERE ${UNFINISHED} AND ${hasWords}`,
  );
  return new Set(rows.map(({ id }) => id));
}

/** Which row of `search_batches` a query's row stands for. */
export interface BatchKey {
  kind: BatchText['kind'];
  orderId: Sql;
  id: Sql;
}

export const batchTextHasWord = ({ kind, orderId, id }: BatchKey, word: string): Sql =>
  sql`EXISTS (SELECT 1 FROM search_batches own
    WHERE own.order_id = ${orderId} AND own.kind = ${kind} AND own.id = ${id}
      AND ${inColumns(word, 'own', ['words'])})`;

/**
 * Conditions for a word that is a label's code: the range that holds the code has this value in
 * `column`.
 */
export const rangeHasWord = (column: 'id' | 'batch_id', value: Sql, word: string): Sql[] =>
  codesIn(word).map(
    (code) => sql`${value} IN (SELECT ${verbatim(column)} FROM (${rangeMeeting(code)}) met)`,
  );

/**
 * Whether a batch has the word, in its own text or its order's but not in another batch's.
 * `inRanges` says which labels count: by default all of an outbound batch's.
 */
export const batchHasWord = (
  batch: BatchKey,
  word: string,
  inRanges = batch.kind === 'outbound' ? rangeHasWord('batch_id', batch.id, word) : [],
): Sql =>
  anyOf([
    batchTextHasWord(batch, word),
    orderHasWord(batch.orderId, word, ['details']),
    ...inRanges,
  ]);

/** For a query in which `batch` is a row of the inbound or the outbound batches. */
export const LISTED_BATCH: BatchKey = {
  kind: 'outbound',
  orderId: sql`batch.order_id`,
  id: sql`batch.id`,
};
