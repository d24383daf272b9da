import type { LabelCodes, LabelRange } from '@contract';
import { query, queryNumber, sql } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';

/**
 * Selects a stored range that overlaps `first` to `last`. Stored ranges never overlap each other,
 * so the only candidate is the last one that starts at or before `last`, and the index finds it in
 * one step.
 */
export const rangeMeeting = (first: string, last = first): Sql =>
  sql`SELECT * FROM (SELECT * FROM label_ranges
        WHERE code_length = ${first.length} AND first_code <= ${last}
        ORDER BY first_code DESC LIMIT 1) nearest
      WHERE last_code >= ${first}`;

export const orderWithCode = (code: string): Sql =>
  sql`SELECT batch.order_id AS id FROM (${rangeMeeting(code)}) met
      JOIN outbound_batches batch ON batch.id = met.batch_id`;

interface Holder extends LabelCodes {
  order_number: string;
  project_name: string;
  batch_number: string;
}

export async function holderOf(reader: Reader, { first, last }: LabelRange) {
  const rows = await query<Holder>(
    reader,
    sql`SELECT first_code AS \`first\`, last_code AS \`last\`, order_number, project_name, batch_number
        FROM (${rangeMeeting(first, last)}) met
        JOIN outbound_batches batch ON batch.id = met.batch_id
        JOIN orders ON orders.id = batch.order_id`,
  );
  return rows.at(0);
}

/** Reads the table, since a batch that is just being requested is not in its order's record yet. */
export const quantityOfBatch = (reader: Reader, batchId: number) =>
  queryNumber(reader, sql`SELECT SUM(quantity) FROM outbound_items WHERE batch_id = ${batchId}`);
