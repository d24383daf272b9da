import { queryNumber, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import { notFound } from '@api/platform/refusal';

/** The id of a customer, or of the one that it was merged into, so that an old link still works. */
export async function currentCustomerId(reader: Reader, id: number): Promise<number> {
  const current = await queryNumber(
    reader,
    sql`SELECT id FROM customers WHERE id = ${id}
        UNION ALL SELECT customer_id FROM customer_events WHERE merged_id = ${id}`,
  );
  if (!current) throw notFound('客户不存在，或已并入其他客户');
  return current;
}
