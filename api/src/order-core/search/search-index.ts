import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { keysOf } from '@contract';
import type { Database } from '@api/platform/database/database';
import { insertMany } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import { progressTimer } from '@api/platform/progress';
import { indexCustomers } from './customer-index';
import {
  deleteIndexed,
  idsWithTokens,
  countRowsUpTo,
  indexExtent,
  lockRowsAfter,
  readableTokens,
  selectIndexed,
  selectSources,
  storeTokens,
} from './search-index.queries';
import type { IndexedTable, OrderTokens } from './search-index.queries';
import { indexedFormOf } from './search-text';
import type { IndexedOrder, SearchText } from './search-text';
import { tokensOf } from './tokens';

const ROWS_AT_A_TIME = 1000;

const tokensIn = (text?: SearchText) => tokensOf(text ? `${text.details}\n${text.batches}` : '');

/** The right index entries of these orders, each with what the index holds of it now. */
async function entriesOf(reader: Reader, ids: number[]) {
  const stored = await selectIndexed(reader, ids);
  const forms = await Promise.all((await selectSources(reader, ids)).map(indexedFormOf));
  return forms.map((form) => {
    const earlier = stored.get(form.text.order_id);
    return { ...form, earlier: earlier?.text, isOutdated: !isDeepStrictEqual(form, earlier) };
  });
}

const outdatedAmong = async (reader: Reader, ids: number[]) =>
  (await entriesOf(reader, ids)).filter(({ isOutdated }) => isOutdated);

async function storeTexts(transaction: EntityManager, entries: IndexedOrder[]): Promise<void> {
  const texts = entries.map(({ text }) => text);
  await deleteIndexed(
    transaction,
    texts.map((text) => text.order_id),
  );
  await insertMany(transaction, 'search_texts', texts);
  await insertMany(
    transaction,
    'search_batches',
    entries.flatMap(({ batches }) => batches),
  );
}

function tokensBeyond(known: Set<string> | undefined, text: SearchText): OrderTokens {
  const all = [...tokensIn(text)];
  return { order_id: text.order_id, all, added: all.filter((token) => !known?.has(token)) };
}

/** Brings the index up to date with these orders. Call it with their locks held. */
export async function indexOrders(transaction: EntityManager, ids: number[]): Promise<void> {
  for (let start = 0; start < ids.length; start += ROWS_AT_A_TIME) {
    const outdated = await outdatedAmong(transaction, ids.slice(start, start + ROWS_AT_A_TIME));
    await storeTexts(transaction, outdated);
    await storeTokens(
      transaction,
      outdated.map(({ text, earlier }) => tokensBeyond(tokensIn(earlier), text)),
    );
  }
}

/** Unlike `indexOrders`, this does not trust that a stored text has its tokens. */
async function indexOrdersAfresh(transaction: EntityManager, ids: number[]): Promise<void> {
  const entries = await entriesOf(transaction, ids);
  await storeTexts(
    transaction,
    entries.filter(({ isOutdated }) => isOutdated),
  );
  const stored = await readableTokens(transaction, ids);
  await storeTokens(
    transaction,
    entries.map(({ text }) => tokensBeyond(stored.get(text.order_id), text)),
  );
}

/** How to index some rows of each table, whatever the index held of them. */
const INDEX_AFRESH = { customers: indexCustomers, orders: indexOrdersAfresh };

export async function indexIsComplete(reader: Reader): Promise<boolean> {
  for (const table of keysOf(INDEX_AFRESH)) {
    const { indexed, last } = await indexExtent(reader, table);
    if (indexed < last) return false;
  }
  return true;
}

/** A transaction takes `rows` at a time, and goes on until it has lasted `ms`. */
interface Turn {
  rows: number;
  ms: number;
}

/** Nobody waits for a write while the index is being completed, since the server has not started. */
const LONG_TURN: Turn = { rows: ROWS_AT_A_TIME, ms: 0 };
const SHORT_TURN: Turn = { rows: 10, ms: 25 };

/** Indexes the rows that follow an id. Returns how many it took, and the last one's id. */
async function takeTurn(
  transaction: EntityManager,
  table: IndexedTable,
  after: number,
  turn: Turn,
) {
  const end = performance.now() + turn.ms;
  const taken: number[] = [];
  do {
    const ids = await lockRowsAfter(transaction, table, taken.at(-1) ?? after, turn.rows);
    if (ids.length === 0) break;
    await INDEX_AFRESH[table](transaction, ids);
    taken.push(...ids);
  } while (performance.now() < end);
  return { count: taken.length, lastId: taken.at(-1) };
}

/**
 * Yields after each transaction, and at times with a line of progress. A row's entries are replaced
 * under its lock and in one transaction, so a search never misses it, even if this is cut off.
 */
async function* indexInTurns(database: Database, turn: Turn, { afresh }: { afresh: boolean }) {
  for (const table of keysOf(INDEX_AFRESH)) {
    const { indexed, last } = await indexExtent(database.read, table);
    let done = afresh ? 0 : indexed;
    // The rows are counted, since ids skip far ahead after a restore and cannot measure progress.
    const [before, total] = await countRowsUpTo(database.read, table, done);
    const isDue = progressTimer();
    for (let count = 0; done < last;) {
      if (count === 0 || isDue())
        yield `Indexing ${table} for search: ${before + count} of ${total}`;
      const taken = await database.write((transaction) => takeTurn(transaction, table, done, turn));
      count += taken.count;
      done = taken.lastId ?? last;
      yield;
    }
  }
}

/**
 * Indexes the customers and orders that a migration, a restore or a bulk load left out. It commits
 * in order of id, so after being cut off it goes on where it stopped.
 */
export async function buildIndex(database: Database, report: (line: string) => void) {
  for await (const line of indexInTurns(database, LONG_TURN, { afresh: false })) {
    if (line) report(line);
  }
}

/** Indexes everything again, in turns so short that a running server's writes can go between them. */
export const reindexInTurns = (database: Database) =>
  indexInTurns(database, SHORT_TURN, { afresh: true });

/** Finds which of these orders a search could miss. The ids must be in ascending order. */
export async function wronglyIndexed(reader: Reader, ids: number[]): Promise<number[]> {
  const outdated = (await outdatedAmong(reader, ids)).map(({ text }) => text.order_id);
  const withTokens = await idsWithTokens(reader, ids);
  return ids.filter((id) => outdated.includes(id) || !withTokens.has(id));
}
