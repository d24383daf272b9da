import type { ApprovalStatus } from '../../contract';
import type { AttachmentRow, OrderRow } from '../order-core/entities';
import { query, sql } from '../platform/database/rows';
import type { Reader } from '../platform/database/rows';

export type StoredTime = Date | string;

type Progress = Pick<OrderRow, 'id' | 'technically_reviewed_by' | 'production_sheet_uploaded_by'> &
  Record<
    | 'technical_review_date'
    | 'production_sheet_uploaded_at'
    | 'production_started_at'
    | 'outbound_completed_at',
    StoredTime | null
  > & {
    status_changed_at: StoredTime;
    change_warnings: string;
    needs_recheck: number;
    needs_recount: number;
  };

export const selectProgress = (reader: Reader, ids: number[]) =>
  query<Progress>(
    reader,
    sql`SELECT id, status_changed_at, change_warnings, needs_recheck, needs_recount,
          technically_reviewed_by, technical_review_date, production_sheet_uploaded_by,
          production_sheet_uploaded_at, production_started_at, outbound_completed_at
        FROM orders WHERE id IN (${ids})`,
  );

/** The `+ 0` keeps MySQL off the index of batches, in which most files are alike. */
export const selectFileNames = (reader: Reader, ids: number[]) =>
  query<Pick<AttachmentRow, 'order_id' | 'field' | 'name'>>(
    reader,
    sql`SELECT order_id, field, name FROM attachments
        WHERE order_id IN (${ids}) AND batch_id + 0 IS NULL AND superseded_at IS NULL`,
  );

/** The receipts that are not wholly reversed, oldest first. */
export const selectStandingReceipts = (reader: Reader, ids: number[]) =>
  query<{ order_id: number; user_id: number; inbound_at: StoredTime }>(
    reader,
    sql`SELECT order_id, user_id, inbound_at FROM inbound_batches batch
        WHERE order_id IN (${ids}) AND (SELECT SUM(quantity) FROM stock_movements
          WHERE order_id = batch.order_id AND inbound_batch_id = batch.id) > 0
        ORDER BY order_id, id`,
  );

export const countOutboundBatches = (reader: Reader, ids: number[]) =>
  query<{ order_id: number; approval_status: ApprovalStatus; amount: number }>(
    reader,
    sql`SELECT order_id, approval_status, COUNT(*) AS amount FROM outbound_batches
        WHERE order_id IN (${ids}) GROUP BY order_id, approval_status`,
  );
