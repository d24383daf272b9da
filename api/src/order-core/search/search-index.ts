import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { keysOf } from '@contract';
import type { Database } from '@api/platform/database/database';
import { insertMany } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import { indexCustomers } from './customer-index';
import {
  deleteIndexed,
  idsWithTokens,
  countRowsUpTo,
  indexExtent,
  lockRowsAfter,
  selectIndexed,
  selectSources,
  storeTokens,
} from './search-index.queries';
import { indexedFormOf } from './search-text';
import type { SearchText } from './search-text';
import { tokensOf } from './tokens';

const ROWS_AT_A_TIME = 1000;
const ROWS_PER_REPORT = 10 * ROWS_AT_A_TIME;

const tokensIn = (text?: SearchText) => tokensOf(text ? `${text.details}\n${text.batches}` : '');

/** Returns the right index entries for those of these orders whose stored entries differ. */
async function outdatedAmong(reader: Reader, ids: number[]) {
  const stored = await selectIndexed(reader, ids);
  const forms = await Promise.all((await selectSources(reader, ids)).map(indexedFormOf));
  return forms
    .filter((form) => !isDeepStrictEqual(form, stored.get(form.text.order_id)))
    .map((form) => ({ ...form, earlier: stored.get(form.text.order_id)?.text }));
}

/** Brings the index up to date with these orders. Call it with their locks held. */
export async function indexOrders(transaction: EntityManager, ids: number[]): Promise<void> {
  for (let start = 0; start < ids.length; start += ROWS_AT_A_TIME) {
    const outdated = await outdatedAmong(transaction, ids.slice(start, start + ROWS_AT_A_TIME));
    const texts = outdated.map(({ text }) => text);
    await deleteIndexed(
      transaction,
      texts.map((text) => text.order_id),
    );
    await insertMany(transaction, 'search_texts', texts);
    await insertMany(
      transaction,
      'search_batches',
      outdated.flatMap(({ batches }) => batches),
    );
    const tokens = outdated.map(({ text, earlier }) => {
      const [all, known] = [[...tokensIn(text)], tokensIn(earlier)];
      return { order_id: text.order_id, all, added: all.filter((token) => !known.has(token)) };
    });
    await storeTokens(transaction, tokens);
  }
}

/** How to index some rows of each table, whatever the index held of them. */
const INDEX_AFRESH = {
  customers: indexCustomers,
  orders: async (transaction: EntityManager, ids: number[]) => {
    await deleteIndexed(transaction, ids);
    await indexOrders(transaction, ids);
  },
};

export async function indexIsComplete(reader: Reader): Promise<boolean> {
  for (const table of keysOf(INDEX_AFRESH)) {
    const { indexed, last } = await indexExtent(reader, table);
    if (indexed < last) return false;
  }
  return true;
}

/**
 * Indexes the customers and orders that a migration, a restore or a bulk load left out, or with
 * `afresh` all of them. It commits in order of id, so after being cut off it goes on where it stopped.
 */
export async function buildIndex(
  database: Database,
  report: (line: string) => void,
  { afresh = false } = {},
): Promise<void> {
  for (const table of keysOf(INDEX_AFRESH)) {
    const { indexed, last } = await indexExtent(database.read, table);
    let done = afresh ? 0 : indexed;
    // The rows are counted, since ids skip far ahead after a restore and cannot measure progress.
    const [before, total] = await countRowsUpTo(database.read, table, done);
    for (let count = 0; done < last; count += ROWS_AT_A_TIME) {
      if (count % ROWS_PER_REPORT === 0) {
        report(`Indexing ${table} for search: ${before + count} of ${total}`);
      }
      done = await database.write(async (transaction) => {
        const ids = await lockRowsAfter(transaction, table, done, ROWS_AT_A_TIME);
        await INDEX_AFRESH[table](transaction, ids);
        return ids.at(-1) ?? last;
      });
    }
  }
}

/** Finds which of these orders a search could miss. The ids must be in ascending order. */
export async function wronglyIndexed(reader: Reader, ids: number[]): Promise<number[]> {
  const outdated = (await outdatedAmong(reader, ids)).map(({ text }) => text.order_id);
  const withTokens = await idsWithTokens(reader, ids);
  return ids.filter((id) => outdated.includes(id) || !withTokens.has(id));
}
