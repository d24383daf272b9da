import { Entity, Index } from 'typeorm';
import type { FieldEdit, EventType, FileField, MovementKind, OrderStatus } from '@contract';
import {
  Code,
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
import { InboundBatchRow, OutboundBatchRow } from './batches';
import { OrderRow } from './order';
import { ProductTypeRow } from './product-type';

// Rows in these tables are never removed.

export interface TypeQuantity {
  product_type_id: number;
  quantity: number;
}

/** These rows are never changed either. Every quantity of an order is a sum over them. */
@Entity('stock_movements')
@Index('stock_movements_order', ['order_id'])
@Index('stock_movements_time', ['created_at'])
@Index('stock_movements_counted', ['counted_at'])
export class MovementRow {
  @Id() id!: number;
  @Reference(() => OrderRow) order_id!: number;
  @Reference(() => ProductTypeRow) product_type_id!: number;
  @Code() kind!: MovementKind;
  /** Positive into the warehouse, negative out of it. */
  @Whole() quantity!: number;
  @Reference(() => InboundBatchRow, NULLABLE) inbound_batch_id: number | null = null;
  @Reference(() => OutboundBatchRow, NULLABLE) outbound_batch_id: number | null = null;
  @Text() reason = '';
  @Reference(() => UserRow) user_id!: number;
  @Instant() created_at!: Date;
  /**
   * The time at which reports count a reversal, since it corrects an earlier day. Null for any
   * other kind.
   */
  @Instant(NULLABLE) counted_at: Date | null = null;
}

/** One version of one of an order's files. */
@Entity('attachments')
@Index('attachments_order', ['order_id'])
export class AttachmentRow {
  @Id() id!: number;
  @Reference(() => OrderRow) order_id!: number;
  @Code() field!: FileField;
  @Reference(() => OutboundBatchRow, NULLABLE) batch_id: number | null = null;
  @Name() name!: string;
  @Code() checksum!: string;
  @Whole() size!: number;
  @Instant(NULLABLE) superseded_at: Date | null = null;
}

export interface EventDetails {
  changes?: FieldEdit[];
  /** Set when the event's edits of door lines are stored in `event_doors`. */
  has_door_lines?: boolean;
  file_ids?: number[];
  /** The batch as it stood at the time of the event. */
  batch?: {
    id: number;
    direction: 'inbound' | 'outbound';
    batch_number: string;
    lines: TypeQuantity[];
  };
  self_approved?: boolean;
  despite_hold?: boolean;
  mention_ids?: number[];
}

@Entity('order_events')
@Index('order_events_order', ['order_id'])
@Index('order_events_type', ['type', 'created_at'])
export class EventRow {
  @Id() id!: number;
  @Reference(() => OrderRow) order_id!: number;
  @Code() type!: EventType;
  @Code(NULLABLE) from_status!: OrderStatus | null;
  @Code() to_status!: OrderStatus;
  @Text() notes!: string;
  @Json() details!: EventDetails;
  @Reference(() => UserRow) user_id!: number;
  @Instant() created_at!: Date;
}
