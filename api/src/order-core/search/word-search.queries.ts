import { characterCount, searchWords } from '../../../contract';
import { allOf, isMysql, joinSql, query, sql, verbatim } from '../../platform/database/rows';
import type { Reader, Sql } from '../../platform/database/rows';
import { UNFINISHED } from '../read/order-filters';
import { prefixesOf } from './tokens';

export type SearchColumn = 'numbers' | 'project' | 'orderer' | 'details' | 'batches';

const WHOLE_ORDER: SearchColumn[] = ['details', 'batches'];
const WORDS_LOOKED_UP = 3;

/** INSTR, unlike LIKE, gives no meaning to % and _. */
const inColumns = (word: string, columns: SearchColumn[]): Sql[] =>
  columns.map((column) => sql`INSTR(search_texts.${verbatim(column)}, ${word}) > 0`);

/** Whether one order's text has the word. For lists that something else keeps short. */
export const orderHasWord = (orderId: Sql, word: string, columns = WHOLE_ORDER): Sql =>
  sql`EXISTS (SELECT 1 FROM search_texts WHERE search_texts.order_id = ${orderId}
    AND (${joinSql(inColumns(word, columns), ' OR ')}))`;

export const everyWord = (text: string, condition: (word: string) => Sql): Sql =>
  allOf(searchWords(text).map(condition));

/** Selects the ids of the orders that may have the word. */
function lookUp(reader: Reader, word: string): Sql {
  const prefixes = prefixesOf(word);
  if (!isMysql(reader)) {
    const expression = prefixes.map((prefix) => `${prefix}*`).join(' AND ');
    return sql`SELECT rowid AS id FROM search_tokens WHERE search_tokens MATCH ${expression}`;
  }
  // An order's tokens lie in several rows there, so two prefixes might not meet in one.
  return sql`SELECT order_id AS id FROM search_tokens
    WHERE MATCH (tokens) AGAINST (${`${prefixes[0]}*`} IN BOOLEAN MODE)`;
}

/** One character occurs in too many orders to narrow a search that has longer words. */
function rarest(words: string[]): string[] {
  const longer = words.filter((word) => characterCount(word) > 1);
  if (longer.length === 0) return words.slice(0, 1);
  return longer.sort((a, b) => b.length - a.length).slice(0, WORDS_LOOKED_UP);
}

interface WordSearch {
  columns?: SearchColumn[];
  /** Statements that select the ids of orders which count as having a word outside their text. */
  elsewhere?: (word: string) => Sql[];
}

/** Selects the ids of the orders that have every word of the text, through the index. */
export function ordersWithWords(
  reader: Reader,
  text: string,
  { columns = WHOLE_ORDER, elsewhere = () => [] }: WordSearch = {},
): Sql {
  const narrowed = rarest(searchWords(text)).map((word) => {
    const candidates = joinSql([lookUp(reader, word), ...elsewhere(word)], ' UNION ');
    return sql`search_texts.order_id IN (SELECT id FROM (${candidates}) candidates)`;
  });
  const confirmed = everyWord(text, (word) =>
    joinSql(
      [
        ...inColumns(word, columns),
        ...elsewhere(word).map((ids) => sql`search_texts.order_id IN (${ids})`),
      ],
      ' OR ',
    ),
  );
  return sql`SELECT search_texts.order_id AS id FROM search_texts WHERE ${allOf([...narrowed, confirmed])}`;
}

export async function openOrdersWithWords(reader: Reader, text: string): Promise<Set<number>> {
  const hasWords = everyWord(text, (word) => orderHasWord(sql`orders.id`, word));
  const rows = await query<{ id: number }>(
    reader,
    sql`SELECT id FROM orders WHERE ${UNFINISHED} AND ${hasWords}`,
  );
  return new Set(rows.map(({ id }) => id));
}

/** For a query in which `batch` is a batch. The order's other batches do not count. */
export const batchHasWord = (word: string): Sql =>
  sql`INSTR(REPLACE(batch.search_number, ' ', ''), ${word}) > 0
    OR ${orderHasWord(sql`batch.order_id`, word, ['details'])}`;

/** `batchHasWord` for an outbound batch, whose vehicle counts too. */
export const shipmentHasWord = (word: string): Sql =>
  sql`${batchHasWord(word)} OR INSTR(LOWER(REPLACE(batch.vehicle, ' ', '')), ${word}) > 0`;

/** What a list of orders sorts a name by. */
export const pinyinKeyOf = (column: 'project_key' | 'orderer_key'): Sql =>
  sql`(SELECT ${verbatim(column)} FROM search_texts WHERE search_texts.order_id = orders.id)`;
