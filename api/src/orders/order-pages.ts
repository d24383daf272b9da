import { totalCap } from '@contract';
import type { OrderFilter } from '@contract';
import { ROWS_PER_MATCH } from '@api/platform/database/long-lists';
import type { Reader } from '@api/platform/database/rows';
import type { PagedRows, Sort, Window } from '@api/platform/paged-lists';
import { countLatest, countMatching } from './order-counts.queries';
import { isOnlyOpenOrders } from './order-lists.queries';
import type { Selection } from './order-lists.queries';
import { UNFINISHED_FIRST, seekAlongSort, sortHitsByAge, sortMatches } from './order-sorts.queries';
import type { ListedOrder } from './order-sorts.queries';

// Chooses how to find a page of orders, so that its cost follows the page and not the years. Every
// way gives the same rows in the same order.

/** Up to this many matches are sorted sooner than they are sought. */
const FEW = 300;

/** How many of the latest orders tell whether a search is for a common word. */
const SAMPLE = 200;

/** The index that finds a filter's orders also holds them in this order. */
const comesSorted = (filters: OrderFilter[], sort: Sort): boolean =>
  (sort === UNFINISHED_FIRST || sort[0] === 'created_at') && !filters.some(({ mine }) => mine);

/** Such lists go to the scanning thread, so that the queues that pages poll never wait behind them. */
export const mayReadHistory = (filters: OrderFilter[], sort: Sort): boolean =>
  filters.some(({ q, order_type, held, mine }) => q || order_type || held || mine) ||
  (!comesSorted(filters, sort) && !filters.some(isOnlyOpenOrders));

/** The word index would list years of orders for a common word, so the latest are tried first. */
async function hasMatches(reader: Reader, { rowByRow }: Selection, count: number) {
  return (await countLatest(reader, rowByRow, count * ROWS_PER_MATCH, count)) === count;
}

const isCommon = (reader: Reader, selection: Selection) =>
  hasMatches(reader, selection, SAMPLE / ROWS_PER_MATCH);

async function pageOfMany(reader: Reader, selection: Selection, sort: Sort, window: Window) {
  const sought = await seekAlongSort(reader, selection.rowByRow, sort, window);
  return sought ?? sortMatches(reader, selection.indexed, sort, window);
}

/** Reads every match once, for both the page and the total. */
const sortAndCount = (reader: Reader, { texts, indexed }: Selection, sort: Sort, window: Window) =>
  texts && sort[0] === 'created_at'
    ? sortHitsByAge(reader, texts, sort, window)
    : sortMatches(reader, indexed, sort, window, { withTotal: true });

/** A page of a search whose total nobody needs. */
export async function findUncounted(
  reader: Reader,
  selection: Selection,
  sort: Sort,
  window: Window,
): Promise<ListedOrder[]> {
  return (await isCommon(reader, selection))
    ? pageOfMany(reader, selection, sort, window)
    : sortAndCount(reader, selection, sort, window);
}

export async function findOrders(
  reader: Reader,
  selection: Selection,
  sort: Sort,
  window: Window,
): Promise<PagedRows<ListedOrder>> {
  const { filters, indexed } = selection;
  const most = filters.some(({ total }) => total) ? totalCap(window) + 1 : undefined;
  const count = () => countMatching(reader, filters, indexed, most);
  const isOpen = filters.some(isOnlyOpenOrders);
  const isSearch = filters.some(({ q }) => q);

  if (isSearch && !isOpen && most && (await isCommon(reader, selection))) {
    if (await hasMatches(reader, selection, most))
      return { rows: await pageOfMany(reader, selection, sort, window), total: most };
  }
  if (isSearch || isOpen) {
    const rows = await sortAndCount(reader, selection, sort, window);
    return { rows, total: rows[0]?.total ?? (window.offset > 0 ? await count() : 0) };
  }
  if (comesSorted(filters, sort)) {
    const rows = await sortMatches(reader, indexed, sort, window);
    const isLastPage = rows.length < window.limit && (rows.length > 0 || window.offset === 0);
    return { rows, total: isLastPage ? window.offset + rows.length : await count() };
  }
  const total = await count();
  const rows =
    total > FEW
      ? await pageOfMany(reader, selection, sort, window)
      : await sortMatches(reader, indexed, sort, window);
  return { rows, total };
}
