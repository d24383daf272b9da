import type { Person } from '@contract';
import { query, selectRows, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import { ProductTypeRow } from '../entities';
import { HAS_LOOSE_ENDS, UNFINISHED } from './order-filters';

export const peopleByIds = (reader: Reader, ids: (number | null)[]) =>
  query<Person>(reader, sql`SELECT id, username, full_name FROM users WHERE id IN (${ids})`);

export const allProductTypes = (reader: Reader) =>
  selectRows(reader, ProductTypeRow, sql`ORDER BY id`);

export const openRevisions = (reader: Reader) =>
  query<{ id: number; revision: number }>(
    reader,
    sql`SELECT id, revision FROM orders WHERE ${UNFINISHED}
        UNION ALL SELECT id, revision FROM orders WHERE ${HAS_LOOSE_ENDS}`,
  );
