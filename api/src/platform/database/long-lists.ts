import type { Window } from '../paged-lists';
import { isMysql, queryNumber, sql } from './rows';
import type { Reader, Sql } from './rows';

// Ways to read one page of a list that grows with history, without reading all of the list.

/** Counts the rows of `source`, which is what follows FROM. With `most`, it stops at that many. */
export const countRows = (reader: Reader, source: Sql, most?: number): Promise<number> =>
  queryNumber(
    reader,
    most === undefined
      ? sql`SELECT COUNT(*) FROM ${source}`
      : sql`SELECT COUNT(*) FROM (SELECT 1 FROM ${source} LIMIT ${most}) counted`,
  );

/** Rows are sought one by one only while about one in this many passes the filters. */
export const ROWS_PER_MATCH = 20;

/** How many rows at the start of a sort are tried, before all the matches are sorted instead. */
export const reachOf = ({ offset, limit }: Window): number => ROWS_PER_MATCH * (offset + limit);

/** A join that reads its left side first, whatever the database would rather do. */
export const thenJoin = (reader: Reader): Sql =>
  isMysql(reader) ? sql`STRAIGHT_JOIN` : sql`CROSS JOIN`;
