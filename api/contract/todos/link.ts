import { ORDER_LIST } from '../order-core';
import type { TodoKind } from './kinds';

/**
 * The address that lists exactly the reader's to-dos of these kinds. All the kinds must belong to
 * `page`.
 */
export const todoLink = (page: string, kinds: TodoKind[]): string =>
  page === ORDER_LIST
    ? `${page}?filter=${encodeURIComponent(JSON.stringify({ duty: kinds }))}`
    : `${page}?duty=${kinds.join()}`;
