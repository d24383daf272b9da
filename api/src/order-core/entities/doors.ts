import { Entity, Index } from 'typeorm';
import type { DoorDescription, MovementKind } from '@contract';
import {
  Code,
  Flag,
  Id,
  Json,
  NULLABLE,
  Name,
  Reference,
  Text,
  Whole,
} from '@api/platform/database/columns';
import { InboundBatchRow, OutboundBatchRow } from './batches';
import { EventRow } from './history';
import { OrderRow } from './order';
import { ProductTypeRow } from './product-type';

/** A line of a door schedule. History refers to lines, so they are marked removed and never deleted. */
@Entity('door_lines')
@Index('door_lines_order', ['order_id', 'removed', 'position'])
export class DoorRow implements DoorDescription {
  @Id() id!: number;
  @Reference(() => OrderRow) order_id!: number;
  @Whole() position!: number;
  @Flag() removed = false;
  @Name() mark!: string;
  @Name() building!: string;
  @Name() rating!: string;
  @Name() hand!: string;
  @Text() remarks!: string;
  @Whole(NULLABLE) width!: number | null;
  @Whole(NULLABLE) height!: number | null;
  @Whole() quantity!: number;
  @Json() product_type_ids!: number[];
}

/** The columns that name a part of a door line, and the batch that the row concerns, if any. */
export abstract class DoorPartRow {
  @Id() id!: number;
  @Reference(() => OrderRow) order_id!: number;
  @Reference(() => DoorRow) door_id!: number;
  @Reference(() => ProductTypeRow) product_type_id!: number;
  @Reference(() => InboundBatchRow, NULLABLE) inbound_batch_id!: number | null;
  @Reference(() => OutboundBatchRow, NULLABLE) outbound_batch_id!: number | null;
}

/** Names one batch, by the column that refers to it. */
export type BatchLink = { inbound_batch_id: number } | { outbound_batch_id: number };

/** The door parts that a batch holds. A pending batch's rows reserve those parts. */
@Entity('batch_doors')
@Index('batch_doors_inbound', ['inbound_batch_id'])
@Index('batch_doors_outbound', ['outbound_batch_id'])
export class BatchDoorRow extends DoorPartRow {
  @Whole() quantity!: number;
  /**
   * The line's description when the batch was received or approved. Until then, the line's current
   * one is shown.
   */
  @Json() description!: DoorDescription;
}

/**
 * These rows are never changed or removed. A line's quantities are sums over them, as an order's
 * are over its stock movements. The ledger does not read them.
 */
@Entity('door_movements')
@Index('door_movements_order', ['order_id', 'door_id', 'product_type_id'])
export class DoorMovementRow extends DoorPartRow {
  /**
   * `opening` is the stock that an order had when it was given its schedule. `remake` moves no
   * stock: it marks that the parts shipped until then were made to the line's earlier description.
   */
  @Code() kind!: MovementKind | 'opening' | 'recount' | 'remake';
  /** What it adds to the part's received and shipped quantities. */
  @Whole() inbound!: number;
  @Whole() outbound!: number;
}

/**
 * A door line that an event touched. Two thousand of them would not fit the event's own row on
 * MySQL.
 */
@Entity('event_doors')
@Index('event_doors_event', ['event_id'])
export class EventDoorRow {
  @Id() id!: number;
  @Reference(() => EventRow) event_id!: number;
  @Text() label!: string;
  @Text() text_before!: string;
  @Text() text_after!: string;
}
