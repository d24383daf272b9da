import { Entity, Index } from 'typeorm';
import type { ChangeRequestStatus, DoorLine, OrderField } from '@contract';
import { Code, Id, Instant, Json, NULLABLE, Reference, Text } from '@api/platform/database/columns';
import { UserRow } from '@api/users/entities';
import { OrderRow } from './order';

@Entity('change_requests')
@Index('change_requests_order', ['order_id'])
export class ChangeRequestRow {
  @Id() id!: number;
  @Reference(() => OrderRow) order_id!: number;
  @Code() approval_status: ChangeRequestStatus = 'pending';
  @Text() reason!: string;
  @Reference(() => UserRow) user_id!: number;
  @Instant() created_at!: Date;
  @Text() approval_notes = '';
  @Reference(() => UserRow, NULLABLE) closed_by: number | null = null;
  @Instant(NULLABLE) closed_at: Date | null = null;
}

export type Difference =
  | { kind: 'field'; field: OrderField; before: string | null; after: string | null }
  | { kind: 'quantity'; type: string; before: number; after: number }
  /** A replaced file. `before` and `after` are ids of attachments. */
  | { kind: 'file'; field: 'order_file' | 'sales_file'; before: number | null; after: number }
  /**
   * Whether the order has a schedule before and after. It is present whenever one of the kinds
   * below is.
   */
  | { kind: 'schedule'; before: boolean; after: boolean }
  | { kind: 'added'; after: DoorLine; position: number }
  | { kind: 'changed'; before: DoorLine; after: DoorLine; hadStock: boolean }
  | { kind: 'removed'; before: DoorLine }
  /** The ids of the lines that stay, in their old and new order. */
  | { kind: 'sequence'; before: number[]; after: number[] };

/** Each difference has its own row, since 2,000 changed lines would not fit one MySQL TEXT column. */
@Entity('change_request_differences')
@Index('change_request_differences_request', ['request_id'])
@Index('change_request_differences_kind', ['request_id', 'kind'])
export class DifferenceRow {
  @Id() id!: number;
  @Reference(() => ChangeRequestRow) request_id!: number;
  @Json() difference!: Difference;
  /** Repeats the difference's kind, so that lines can be counted without being read. */
  @Code(NULLABLE) kind!: Difference['kind'];
}
