import { Entity, Index } from 'typeorm';
import type { CustomerEventType, HoldScope } from '@contract';
import type { Cleared } from '@api/platform/cleared-fields';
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

/** A hold in force, on an order or a customer. Earlier ones are in the timeline or the history. */
export interface StoredHold {
  scope: HoldScope;
  reason: string;
  user_id: number;
  created_at: string;
}

@Entity('customers')
// This index differs on each engine; see the migration of list indexes.
@Index('customers_held', { synchronize: false })
export class CustomerRow {
  @Id() id!: number;
  @Whole() version = 1;
  @Name() name!: string;
  @Name() contact = '';
  @Name() delivery_address = '';
  @Reference(() => UserRow, NULLABLE) salesman_id: number | null = null;
  @Text() notes = '';
  @Json(NULLABLE) cleared: Cleared = null;
  @Json(NULLABLE) hold: StoredHold | null = null;
}

/** Every name that leads to a customer: its present one, former ones, and those merged into it. */
@Entity('customer_names')
@Index('customer_names_key', ['name_key'], { unique: true })
@Index('customer_names_customer', ['customer_id'])
export class CustomerNameRow {
  @Id() id!: number;
  @Reference(() => CustomerRow) customer_id!: number;
  @Name() name!: string;
  /** A digest of `search_name`, which may be too long to index. */
  @Code() name_key!: string;
  @Text() search_name!: string;
}

@Entity('customer_events')
@Index('customer_events_customer', ['customer_id'])
@Index('customer_events_merged', ['merged_id'])
export class CustomerEventRow {
  @Id() id!: number;
  @Reference(() => CustomerRow) customer_id!: number;
  @Code() type!: CustomerEventType;
  @Text() notes!: string;
  /**
   * The id of the customer that a merge removed. A later merge moves this event to the remaining
   * customer.
   */
  @Whole(NULLABLE) merged_id: number | null = null;
  @Reference(() => UserRow) user_id!: number;
  @Instant() created_at!: Date;
}
