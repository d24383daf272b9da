import type { SortPayload } from 'react-admin';
import { z } from 'zod';
import { checkInput, orderListQuery } from '@contract';
import type { OrderFilter } from '@contract';
import { formatDateTime } from '@/shared/text/dates';

// Not in react-admin's store, which is wiped at logout.
const STORAGE_KEY = 'orderSearchHistory';
const KEPT = 5;

const savedSearch = z.object({
  id: z.number(),
  name: z.string(),
  /**
   * The user who saved the search. An older search has none, and goes to the next user who changes
   * their list.
   */
  userId: z.number().optional(),
  searchTerm: z.string(),
  searchType: z.string(),
  statusFilter: z.string(),
  queueFilter: z.string().default(''),
  dueFilter: z.string().default(''),
  changedFilter: z.string().default(''),
  /** Browsers have stored searches under this name, so it stays. */
  dutyFilter: z.string().default(''),
  mineFilter: z.string().default(''),
  customerFilter: z.string().default(''),
  heldFilter: z.string().default(''),
  dateRange: z.object({ start: z.string(), end: z.string() }),
  orderTypeFilter: z.string(),
  userFilter: z.string(),
  sortBy: z.string(),
  sortOrder: z.enum(['ASC', 'DESC']),
});
export type SavedSearch = z.infer<typeof savedSearch>;

/** Reads the saved searches, newest first. Anything else that the storage holds is ignored. */
function readAll(): SavedSearch[] {
  try {
    const stored = z.array(z.unknown()).parse(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? ''));
    return stored.flatMap((entry) => savedSearch.safeParse(entry).data ?? []);
  } catch {
    return [];
  }
}

const isFor = (reader: number, { userId = reader }: SavedSearch) => userId === reader;

export const readSearches = (userId: number) =>
  readAll()
    .filter((search) => isFor(userId, search))
    .slice(0, KEPT);

function store(userId: number, searches: SavedSearch[]) {
  const own = searches.slice(0, KEPT).map((search) => ({ ...search, userId }));
  const colleagues = readAll().filter((search) => !isFor(userId, search));
  localStorage.setItem(STORAGE_KEY, JSON.stringify([...own, ...colleagues]));
}

export const forgetSearch = (userId: number, id: number) =>
  store(
    userId,
    readSearches(userId).filter((old) => old.id !== id),
  );

/** The search is parsed, so that its fields always come in the same order. */
const criteriaOf = (search: SavedSearch) =>
  JSON.stringify(savedSearch.parse({ ...search, id: 0, name: '', userId: 0 }));

/** Saving the same search again moves it to the top rather than pushing out another. */
export function saveSearch(userId: number, filter: OrderFilter, sort: SortPayload): void {
  const now = new Date();
  const search: SavedSearch = {
    id: now.getTime(),
    name: `搜索 ${formatDateTime(now)}`,
    searchTerm: filter.q ?? '',
    searchType: filter.search_type ?? 'all',
    statusFilter: filter.status?.join() ?? '',
    queueFilter: filter.queue ?? '',
    dueFilter: filter.due ?? '',
    changedFilter: String(filter.changed ?? ''),
    dutyFilter: filter.duty?.join() ?? '',
    mineFilter: String(filter.mine ?? ''),
    customerFilter: String(filter.customer_id ?? ''),
    heldFilter: String(filter.held ?? ''),
    dateRange: { start: filter.created_from ?? '', end: filter.created_to ?? '' },
    orderTypeFilter: filter.order_type ?? '',
    userFilter: String(filter.user_id ?? ''),
    sortBy: sort.field,
    sortOrder: sort.order === 'ASC' ? 'ASC' : 'DESC',
  };
  store(userId, [
    search,
    ...readSearches(userId).filter((old) => criteriaOf(old) !== criteriaOf(search)),
  ]);
}

export const filterOf = (search: SavedSearch): OrderFilter =>
  checkInput(orderListQuery, {
    q: search.searchTerm,
    search_type: search.searchType === 'all' ? '' : search.searchType,
    status: search.statusFilter && search.statusFilter.split(','),
    queue: search.queueFilter,
    due: search.dueFilter,
    changed: search.changedFilter,
    duty: search.dutyFilter && search.dutyFilter.split(','),
    mine: search.mineFilter,
    customer_id: search.customerFilter,
    held: search.heldFilter,
    order_type: search.orderTypeFilter,
    user_id: search.userFilter,
    created_from: search.dateRange.start,
    created_to: search.dateRange.end,
  }).data ?? {};
