import { Entity, Index } from 'typeorm';
import type { OrderStatus, OrderType } from '@contract';
import {
  Code,
  Flag,
  Id,
  Instant,
  Json,
  NULLABLE,
  Name,
  Reference,
  Text,
  Whole,
} from '@api/platform/database/columns';
import { UserRow } from '@api/users/entities';
import type { StoredHold } from './customer';
import { ProductTypeRow } from './product-type';
import type { StoredProgress } from './progress';

const Someone = () => Reference(() => UserRow, NULLABLE);

export interface OpenMention {
  user_id: number;
  by_id: number;
  created_at: string;
  /** The order's revision when the mention was last made or handed over. If absent, it is 0. */
  sequence?: number;
  /** The person who was first mentioned, if a hand-over has since moved the mention. */
  addressee_id?: number;
  is_approval?: boolean;
}

export interface OpenChangeRequest {
  id: number;
  reason: string;
  user_id: number;
  created_at: string;
}

@Entity('orders')
@Index('orders_number', ['order_number'], { unique: true })
// This index has different columns on each engine; see the first migration.
@Index('orders_created', { synchronize: false })
@Index('orders_updated', ['updated_at', 'id', 'created_at'])
@Index('orders_import_key', ['import_key'], { unique: true })
@Index('orders_unfinished', ['unfinished', 'created_at'])
@Index('orders_creator', ['user_id', 'created_at', 'id', 'deleted'])
@Index('orders_cancelled', ['cancelled', 'created_at', 'user_id'])
@Index('orders_stock_moved', ['stock_moved_until', 'stock_moved_from'])
@Index('orders_customer', ['customer_id', 'created_at', 'id', 'deleted'])
@Index('orders_customer_moved', ['customer_id', 'stock_moved_until'])
@Index('orders_owner', ['owner_id', 'created_at', 'id', 'deleted'])
@Index('orders_lingering', ['lingering', 'revision'])
@Index('orders_status', ['status', 'created_at', 'id', 'deleted'])
@Index('orders_type', ['order_type', 'created_at', 'id', 'deleted'])
@Index('orders_due', ['due_date'])
// These two hold more or less than whole columns; see the migration of list indexes.
@Index('orders_quantity', { synchronize: false })
@Index('orders_held', { synchronize: false })
@Index('orders_deleted', ['deleted'])
@Index('orders_promised', ['promised_date'])
export class OrderRow {
  @Id() id!: number;
  /** Moves with each step, so that a dialog opened before it is refused as stale. */
  @Whole() version = 0;
  /** Moves with every write that bears on the order, its customer's included. Caches go by it. */
  @Whole({ default: 0 }) revision = 0;
  @Code() order_number!: string;
  @Code() status: OrderStatus = 'pending';
  @Reference(() => UserRow) user_id!: number;
  /**
   * This has no foreign key, which SQLite could add only by rebuilding the table. Users are never
   * removed.
   */
  @Whole({ default: 0 }) owner_id!: number;
  @Instant() created_at!: Date;
  @Instant() updated_at!: Date;
  @Instant() status_changed_at!: Date;
  /** A deleted order is hidden everywhere except in the ledger. */
  @Flag() deleted = false;

  // Derived by the write path, so that lists can filter and sort in SQL.
  /** Not finished, cancelled or deleted: the few hundred orders that queues and counts look at. */
  @Flag() unfinished = true;
  /** Cancelled and not deleted. */
  @Flag({ default: false }) cancelled = false;
  /**
   * Set on an order that is over but has a loose end, and so is still a to-do. To-dos look only at
   * these and the `unfinished` ones.
   */
  @Flag({ default: false }) lingering = false;
  /** The earliest and latest of its movements, so that a ledger reads only its period's orders. */
  @Instant(NULLABLE) stock_moved_from: Date | null = null;
  @Instant(NULLABLE) stock_moved_until: Date | null = null;
  @Whole() total_quantity = 0;

  @Name() project_name!: string;
  @Name() ordered_by!: string;
  @Code() order_type!: OrderType;
  @Code(NULLABLE) due_date: string | null = null;
  /** The due date at placement approval or import, by which punctuality is judged. */
  @Code(NULLABLE) promised_date: string | null = null;
  @Name() customer = '';
  /**
   * This has no foreign key, which SQLite could add only by rebuilding the table. `check` verifies
   * it.
   */
  @Whole(NULLABLE) customer_id: number | null = null;
  @Name() delivery_address = '';
  @Name() contact = '';
  @Text() remarks = '';
  /** How many doors the schedule has. Null if there is no schedule, so that no query looks for one. */
  @Whole(NULLABLE) door_count: number | null = null;
  /**
   * Set when the order got its schedule after it had stock, until a recount says which lines hold
   * that stock.
   */
  @Flag({ default: false }) needs_recount = false;
  /** An earlier release guessed which lines hold its stock. A recount clears this too. */
  @Flag({ default: false }) doors_assumed = false;
  /** Whether it has ever had a contract amount, which makes its sales file private. */
  @Flag({ default: false }) has_amount = false;

  @Name() legacy_number = '';
  /** A digest of the old number, so that nothing is imported twice. Deleting the order frees it. */
  @Code(NULLABLE) import_key: string | null = null;
  /** The order's own hold. `OrderRecord.hold` also considers its customer's. */
  @Json(NULLABLE) hold: StoredHold | null = null;
  @Json() change_warnings: string[] = [];
  @Flag({ default: false }) needs_recheck = false;
  /**
   * A copy of the main fields of the open request's row, so that to-dos and lists need no query for
   * them.
   */
  @Json(NULLABLE) open_change_request: OpenChangeRequest | null = null;
  /** One entry for each person who owes a reply. The comments themselves are events. */
  @Json(NULLABLE) open_mentions: OpenMention[] | null = null;

  @Someone() technically_reviewed_by: number | null = null;
  @Instant(NULLABLE) technical_review_date: Date | null = null;
  @Text() technical_review_notes = '';
  @Someone() order_placement_reviewed_by: number | null = null;
  @Instant(NULLABLE) order_placement_review_date: Date | null = null;
  @Text() order_placement_review_notes = '';

  @Someone() production_sheet_uploaded_by: number | null = null;
  @Instant(NULLABLE) production_sheet_uploaded_at: Date | null = null;
  @Text() production_notes = '';
  @Someone() production_started_by: number | null = null;
  @Instant(NULLABLE) production_started_at: Date | null = null;
  /** What the entries of progress add up to. The entries themselves are events. */
  @Json(NULLABLE) progress: StoredProgress | null = null;

  @Someone() inbound_completed_by: number | null = null;
  @Instant(NULLABLE) inbound_completed_at: Date | null = null;
  @Someone() outbound_completed_by: number | null = null;
  @Instant(NULLABLE) outbound_completed_at: Date | null = null;
}

@Entity('order_items')
@Index('order_items_type', ['order_id', 'product_type_id'], { unique: true })
export class OrderItemRow {
  @Id() id!: number;
  @Reference(() => OrderRow) order_id!: number;
  @Reference(() => ProductTypeRow) product_type_id!: number;
  @Whole() quantity!: number;
}

/** The last number given out on each day. Every order takes exactly one. */
@Entity('order_counters')
export class OrderCounterRow {
  @Code({ primary: true }) day!: string;
  @Whole() last_number!: number;
  /** How many of the day's numbers belong to no order, because a restore passed over them. */
  @Whole({ default: 0 }) skipped = 0;
}
