import type { OrderRow } from '@api/order-core/entities';
import { isMysql, query, sql } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';

type Stored = Pick<
  OrderRow,
  | 'id'
  | 'version'
  | 'order_number'
  | 'legacy_number'
  | 'project_name'
  | 'ordered_by'
  | 'order_type'
  | 'status'
  | 'user_id'
  | 'owner_id'
  | 'due_date'
  | 'customer'
  | 'customer_id'
  | 'total_quantity'
  | 'door_count'
>;

/** A quantity of one product type, after what it is a quantity of. */
export type Counted<Key> = [key: Key, productTypeId: number, quantity: number];

/** Times and JSON are as the driver gives them: converting every column is most of a full row's cost. */
export type SummaryRow = Stored &
  Record<'created_at' | 'updated_at', Date | string> &
  Record<'hold' | 'customer_hold' | 'progress', string | null> &
  Record<'inbound_completed' | 'outbound_completed', number> &
  /** JSON lists of `Counted`, by item's id, by kind of movement and by pending batch's id. */
  Record<'items' | 'movements' | 'reserved', string | null>;

/**
 * An order's lines come packed in its row, since the driver takes longer to hand over a row than
 * the database to find it. The COALESCE keeps the database on the index that begins with the order.
 */
export function selectSummaries(reader: Reader, ids: number[]) {
  const packed = (columns: Sql) =>
    isMysql(reader)
      ? sql`CAST(JSON_ARRAYAGG(JSON_ARRAY(${columns})) AS CHAR)`
      : sql`json_group_array(json_array(${columns}))`;
  return query<SummaryRow>(
    reader,
    sql`SELECT id, version, order_number, legacy_number, project_name, ordered_by, order_type, status,
          user_id, owner_id, due_date, customer_id, total_quantity, door_count, created_at,
          COALESCE((SELECT name FROM customers WHERE id = customer_id), customer) AS customer,
          updated_at, progress, hold, (SELECT hold FROM customers WHERE id = customer_id) AS customer_hold,
          inbound_completed_at IS NOT NULL AS inbound_completed,
          outbound_completed_at IS NOT NULL AS outbound_completed,
          (SELECT ${packed(sql`id, product_type_id, quantity`)}
            FROM order_items WHERE order_id = orders.id) AS items,
          (SELECT ${packed(sql`kind, product_type_id, quantity`)}
            FROM stock_movements WHERE order_id = orders.id) AS movements,
          (SELECT ${packed(sql`batch.id, line.product_type_id, line.quantity`)}
            FROM outbound_batches batch JOIN outbound_items line ON line.batch_id = batch.id
            WHERE batch.order_id = orders.id AND COALESCE(approval_status, '') = 'pending') AS reserved
        FROM orders WHERE id IN (${ids})`,
  );
}
