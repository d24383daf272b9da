import { sql, verbatim } from './database/rows';
import type { Sql } from './database/rows';
import type { Asker } from './database/scan-queue';
import { rowsNamed } from './pinyin';

/**
 * Builds a page's rows only if no other request has built them for the same `state`, so they must
 * be the same for everyone. A caller who already has them gets none.
 */
export type PolledRows = <T>(state: unknown, build: () => Promise<T[]>) => Promise<T[]>;

/** Which rows of a list are wanted. */
export interface Window extends Asker {
  offset: number;
  limit: number;
  polledRows?: PolledRows;
}

/** The wanted rows, and the length of the whole list. */
export interface PagedRows<T> {
  rows: T[];
  total: number;
}

export type Sort<Field extends string = string> = readonly [Field, 'ASC' | 'DESC'];

/** The sort that the request asked for, or else the route's default. */
export const sortOf = (
  { sort, order = 'ASC' }: { sort?: string; order?: Sort[1] },
  own: Sort,
): Sort => (sort ? [sort, order] : own);

export const pageOf = <T>(rows: T[], { offset, limit }: Window): PagedRows<T> => ({
  rows: rows.slice(offset, offset + limit),
  total: rows.length,
});

/** Equal rows are sorted by id, so that pages never overlap. The field must come from a fixed list. */
export const orderBy = (table: string, [field, direction]: Sort): Sql =>
  verbatim(`${table}.${field} ${direction}, ${table}.id ${direction}`);

/** SQLite would plan a statement again on every run if its limit were a parameter. */
export const limitTo = ({ offset, limit }: Window): Sql =>
  sql`LIMIT ${verbatim(limit.toFixed())} OFFSET ${offset}`;

let collator: Intl.Collator | undefined;

/** Compares text by pinyin, and anything else by size. */
export const compare = (a: unknown, b: unknown): number =>
  typeof a === 'string' && typeof b === 'string'
    ? (collator ??= new Intl.Collator('zh')).compare(a, b)
    : Number(a) - Number(b);

interface SmallListQuery<Field extends string> {
  filter?: { id?: number[]; q?: string; is_active?: boolean };
  sort?: Sort<Field>;
}

/** Filters and sorts users, roles or product types, which are few enough to handle in memory. */
export async function selectFrom<Field extends string, T extends Record<Field | 'id', unknown>>(
  rows: T[],
  { filter: { id, q, is_active } = {}, sort }: SmallListQuery<Field>,
  searched: (row: T) => string[],
): Promise<T[]> {
  const matching = (q ? await rowsNamed(rows, searched, q) : rows).filter(
    (row) =>
      (!id || id.includes(Number(row.id))) &&
      (is_active === undefined || ('is_active' in row && row.is_active === is_active)),
  );
  if (!sort) return matching;
  const [field, direction] = sort;
  matching.sort((a, b) => compare(a[field], b[field]));
  return direction === 'ASC' ? matching : matching.reverse();
}
