import { ORDER_LIST } from '../order-core';
import type { TodoKind } from './kinds';

/** The address that lists exactly the reader's to-dos of these kinds, all of them on that page. */
export const todoLink = (page: string, duties: TodoKind[]): string =>
  page === ORDER_LIST
    ? `${page}?filter=${encodeURIComponent(JSON.stringify({ duty: duties }))}`
    : `${page}?duty=${duties.join()}`;
