import { Entity, Index } from 'typeorm';
import type { ApprovalStatus } from '@contract';
import {
  Code,
  Id,
  Instant,
  NULLABLE,
  Reference,
  Text,
  Whole,
} from '@api/platform/database/columns';
import { UserRow } from '@api/users/entities';
import { OrderRow } from './order';
import { ProductTypeRow } from './product-type';

export abstract class BatchRow {
  @Id() id!: number;
  @Reference(() => OrderRow) order_id!: number;
  @Code() batch_number!: string;
  @Text() notes = '';
  @Reference(() => UserRow) user_id!: number;
  /**
   * How the batch's door lines were chosen: `assumed` ones were guessed by an earlier release. Null
   * if the order had no schedule then.
   */
  @Code(NULLABLE) door_choice: 'named' | 'assumed' | null = null;
}

/** An inbound batch has no items of its own. Its quantities are its stock movements. */
@Entity('inbound_batches')
@Index('inbound_batches_number', ['order_id', 'batch_number'], { unique: true })
export class InboundBatchRow extends BatchRow {
  @Instant() inbound_at!: Date;
}

@Entity('outbound_batches')
@Index('outbound_batches_number', ['order_id', 'batch_number'], { unique: true })
@Index('outbound_batches_status', ['approval_status', 'decided_at'])
@Index('outbound_batches_created', ['created_at'])
@Index('outbound_batches_creator', ['user_id', 'id', 'order_id'])
@Index('outbound_batches_owner', ['owner_id', 'id', 'order_id'])
export class OutboundBatchRow extends BatchRow {
  @Whole({ default: 0 }) owner_id!: number;
  @Whole() version = 1;
  @Instant() created_at!: Date;
  @Instant() outbound_at!: Date;
  @Code() approval_status: ApprovalStatus = 'pending';
  @Text() approval_notes = '';
  @Reference(() => UserRow, NULLABLE) decided_by: number | null = null;
  @Instant(NULLABLE) decided_at: Date | null = null;
  @Reference(() => UserRow, NULLABLE) withdrawn_by: number | null = null;
  @Instant(NULLABLE) withdrawn_at: Date | null = null;
  @Text() withdrawal_reason = '';
  @Text(NULLABLE) vehicle: string | null = null;
  /** The order's address and contact at approval. */
  @Text(NULLABLE) approved_address: string | null = null;
  @Text(NULLABLE) approved_contact: string | null = null;
}

/** What a batch asks to ship. Stock moves only when it is approved. */
@Entity('outbound_items')
@Index('outbound_items_batch', ['batch_id'])
export class OutboundItemRow {
  @Id() id!: number;
  @Reference(() => OutboundBatchRow) batch_id!: number;
  @Reference(() => ProductTypeRow) product_type_id!: number;
  @Whole() quantity!: number;
}
