import { query, queryNumber, selectRows, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import { BatchDoorRow, DoorRow } from '../entities';
import type { BatchLink } from '../entities';

export interface PartSums {
  door_id: number;
  product_type_id: number;
  /** MySQL gives a sum as text. */
  inbound: number | string;
  outbound: number | string;
  reserved: number | string;
}

export const currentLines = (reader: Reader, orderId: number) =>
  selectRows(reader, DoorRow, sql`WHERE order_id = ${orderId} AND removed = 0 ORDER BY position`);

/**
 * Sums each part's stock, in up to two rows. It is one statement, so that a batch approved
 * meanwhile counts once: as reserved or as shipped.
 */
export const partSums = (reader: Reader, orderId: number) =>
  query<PartSums>(
    reader,
    sql`SELECT door_id, product_type_id, SUM(inbound) AS inbound, SUM(outbound) AS outbound, 0 AS reserved
          FROM door_movements WHERE order_id = ${orderId} GROUP BY door_id, product_type_id
        UNION ALL
        SELECT door_id, product_type_id, 0, 0, SUM(quantity)
          FROM outbound_batches JOIN batch_doors ON outbound_batch_id = outbound_batches.id
          WHERE outbound_batches.order_id = ${orderId} AND approval_status = 'pending'
          GROUP BY door_id, product_type_id`,
  );

export const ofBatch = (link: BatchLink) =>
  'inbound_batch_id' in link
    ? sql`inbound_batch_id = ${link.inbound_batch_id}`
    : sql`outbound_batch_id = ${link.outbound_batch_id}`;

export const heldByBatch = (reader: Reader, link: BatchLink) =>
  selectRows(reader, BatchDoorRow, sql`WHERE ${ofBatch(link)} ORDER BY id`);

/** What a batch's reversals or returns took from each part, as negative numbers. */
export const undoneOfBatch = (reader: Reader, orderId: number, link: BatchLink) =>
  query<{ door_id: number; product_type_id: number; quantity: number | string }>(
    reader,
    sql`SELECT door_id, product_type_id, SUM(inbound + outbound) AS quantity FROM door_movements
          WHERE order_id = ${orderId} AND ${ofBatch(link)} AND kind IN ('reversal', 'return')
          GROUP BY door_id, product_type_id`,
  );

export const wasRecountedAfter = async (reader: Reader, orderId: number, link: BatchLink) =>
  (await queryNumber(
    reader,
    sql`SELECT COUNT(*) FROM door_movements WHERE order_id = ${orderId} AND kind = 'recount'
          AND id > (SELECT MIN(id) FROM door_movements WHERE order_id = ${orderId} AND ${ofBatch(link)})`,
  )) > 0;

/** The parts that were remade after this batch was received or shipped. A batch without lines is older than any remake. */
export const remadeSince = (reader: Reader, orderId: number, link: BatchLink) =>
  query<{ door_id: number; product_type_id: number }>(
    reader,
    sql`SELECT door_id, product_type_id FROM door_movements
          WHERE order_id = ${orderId} AND kind = 'remake' AND id > (
            SELECT COALESCE(MAX(id), 0) FROM door_movements
              WHERE order_id = ${orderId} AND ${ofBatch(link)} AND kind IN ('receipt', 'shipment'))`,
  );
