import { query, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

export const revisionsOf = (reader: Reader, orderIds: number[]) =>
  query(reader, sql`SELECT id, revision FROM orders WHERE id IN (${orderIds}) ORDER BY id`);

/**
 * A value that differs whenever a user or a product type is renamed, which moves no order's
 * revision. Types are listed one by one, since in a sum a deletion could cancel out an edit.
 */
export const namesRevision = (reader: Reader) =>
  query(
    reader,
    sql`SELECT 0 AS id, SUM(version) AS version FROM users
        UNION ALL SELECT id, version FROM product_types ORDER BY id`,
  );
