import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import type { Database } from '../../platform/database/database';
import { insertMany } from '../../platform/database/rows';
import type { Reader } from '../../platform/database/rows';
import {
  deleteTexts,
  idsWithTokens,
  indexExtent,
  lockOrdersAfter,
  selectSources,
  selectTexts,
  storeTokens,
} from './search-index.queries';
import { searchTextOf } from './search-text';
import type { SearchText } from './search-text';
import { tokensOf } from './tokens';

const ORDERS_AT_A_TIME = 1000;
const ORDERS_PER_REPORT = 10 * ORDERS_AT_A_TIME;

const tokensIn = (text?: SearchText) => tokensOf(text ? `${text.details}\n${text.batches}` : '');

/** The texts that these orders should have, where the stored ones differ. */
async function outdatedTexts(reader: Reader, ids: number[]) {
  const stored = await selectTexts(reader, ids);
  const texts = await Promise.all((await selectSources(reader, ids)).map(searchTextOf));
  return texts
    .map((text) => ({ text, earlier: stored.get(text.order_id) }))
    .filter(({ text, earlier }) => !isDeepStrictEqual(text, { ...earlier }));
}

/** Brings the index up to date with these orders. Call it with their locks held. */
export async function indexOrders(transaction: EntityManager, ids: number[]): Promise<void> {
  for (let start = 0; start < ids.length; start += ORDERS_AT_A_TIME) {
    const outdated = await outdatedTexts(transaction, ids.slice(start, start + ORDERS_AT_A_TIME));
    await deleteTexts(
      transaction,
      outdated.flatMap(({ earlier }) => earlier?.order_id ?? []),
    );
    await insertMany(
      transaction,
      'search_texts',
      outdated.map(({ text }) => text),
    );
    const tokens = outdated.map(({ text, earlier }) => {
      const [all, known] = [[...tokensIn(text)], tokensIn(earlier)];
      return { order_id: text.order_id, all, added: all.filter((token) => !known.has(token)) };
    });
    await storeTokens(transaction, tokens);
  }
}

export async function indexIsComplete(reader: Reader): Promise<boolean> {
  const { indexed, last } = await indexExtent(reader);
  return indexed >= last;
}

/**
 * Indexes the orders that a migration, a restore or a bulk load left out, or with `afresh` all of
 * them. It commits in order of id, so after being cut off it goes on where it stopped.
 */
export async function buildIndex(
  database: Database,
  report: (line: string) => void,
  { afresh = false } = {},
): Promise<void> {
  const { indexed, last } = await indexExtent(database.read);
  let done = afresh ? 0 : indexed;
  for (let count = 0; done < last; count += ORDERS_AT_A_TIME) {
    if (count % ORDERS_PER_REPORT === 0) report(`Indexing orders for search: ${done} of ${last}`);
    done = await database.write(async (transaction) => {
      const ids = await lockOrdersAfter(transaction, done, ORDERS_AT_A_TIME);
      if (afresh) await deleteTexts(transaction, ids);
      await indexOrders(transaction, ids);
      return ids.at(-1) ?? last;
    });
  }
}

/** Those of these orders, given in order of id, that a search could miss. */
export async function wronglyIndexed(reader: Reader, ids: number[]): Promise<number[]> {
  const outdated = (await outdatedTexts(reader, ids)).map(({ text }) => text.order_id);
  const withTokens = await idsWithTokens(reader, ids);
  return ids.filter((id) => outdated.includes(id) || !withTokens.has(id));
}
