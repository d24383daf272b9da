import { query, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

export const revisionsOf = (reader: Reader, orderIds: number[]) =>
  query(reader, sql`SELECT id, revision FROM orders WHERE id IN (${orderIds}) ORDER BY id`);

/**
 * A value that differs whenever a user, a product type or a customer is renamed, or a customer is
 * held or released. None of that moves an order's revision. Types are listed one by one, since in a
 * sum a deletion could cancel out an edit. Customers' events are counted too, since on MySQL one
 * with a lower id can be committed later.
 */
export const namesRevision = (reader: Reader) =>
  query(
    reader,
    sql`SELECT 0 AS id, SUM(version) AS version FROM users
        UNION ALL SELECT -1, MAX(id) FROM customer_events
        UNION ALL SELECT -2, COUNT(*) FROM customer_events
        UNION ALL SELECT id, version FROM product_types ORDER BY id`,
  );
