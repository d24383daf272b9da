import { MOVEMENT_KIND, MOVEMENT_KINDS } from '@contract';
import type { OrderItem } from '@contract';
import type { OrderRow } from '@api/order-core/entities';
import { query, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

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

/** Times and JSON are as the driver gives them: converting every column is most of a full row's cost. */
export type SummaryRow = Stored &
  Record<'created_at' | 'updated_at', Date | string> &
  Record<'hold' | 'customer_hold' | 'progress', string | null> &
  Record<'inbound_completed' | 'outbound_completed', number>;

export const selectSummaries = (reader: Reader, ids: number[]) =>
  query<SummaryRow>(
    reader,
    sql`SELECT id, version, order_number, legacy_number, project_name, ordered_by, order_type, status,
          user_id, owner_id, due_date, customer_id, total_quantity, door_count, created_at,
          COALESCE((SELECT name FROM customers WHERE id = customer_id), customer) AS customer,
          updated_at, progress, hold, (SELECT hold FROM customers WHERE id = customer_id) AS customer_hold,
          inbound_completed_at IS NOT NULL AS inbound_completed,
          outbound_completed_at IS NOT NULL AS outbound_completed
        FROM orders WHERE id IN (${ids})`,
  );

const moved = (total: 'inbound' | 'outbound') => sql`(
  SELECT COALESCE(SUM(quantity), 0) FROM stock_movements
  WHERE order_id = item.order_id AND product_type_id + 0 = item.product_type_id
    AND kind IN (${MOVEMENT_KINDS.filter((kind) => MOVEMENT_KIND[kind].total === total)}))`;

type SummedItem = Omit<OrderItem, 'product_type'> & { order_id: number; product_type_id: number };

/** The `+ 0` and the COALESCE keep the database on the indexes that begin with the order. */
export const selectSummedItems = (reader: Reader, ids: number[]) =>
  query<SummedItem>(
    reader,
    sql`SELECT id, order_id, product_type_id, quantity,
          ${moved('inbound')} AS inbound_quantity, 0 - ${moved('outbound')} AS outbound_quantity,
          (SELECT COALESCE(SUM(line.quantity), 0) FROM outbound_batches batch
            JOIN outbound_items line ON line.batch_id = batch.id
            WHERE batch.order_id = item.order_id AND COALESCE(approval_status, '') = 'pending'
              AND line.product_type_id + 0 = item.product_type_id) AS reserved_quantity
        FROM order_items item WHERE order_id IN (${ids}) ORDER BY order_id, id`,
  );
