import { Entity, Index } from 'typeorm';
import type { MoneyEntryKind } from '@contract';
import {
  Code,
  Fen,
  Id,
  Instant,
  NULLABLE,
  Reference,
  Text,
  Whole,
} from '@api/platform/database/columns';
import { UserRow } from '@api/users/entities';
import { OrderRow } from './order';

/**
 * These rows are never changed or removed. An order's amount is the sum of `ordered`, and what is
 * paid is the sum of `paid`. `OrderRecord` leaves them out, so that no order's answer or robot's
 * message can show them.
 */
@Entity('money_entries')
@Index('money_entries_order', ['order_id'])
@Index('money_entries_day', ['day'])
@Index('money_entries_reverses', ['reverses_id'], { unique: true })
export class MoneyEntryRow {
  @Id() id!: number;
  @Reference(() => OrderRow) order_id!: number;
  @Code() kind!: MoneyEntryKind;
  @Fen() ordered = 0;
  @Fen() paid = 0;
  /** The day on which a statement counts the entry. A void counts on the day of its payment. */
  @Code() day!: string;
  @Text() notes = '';
  /** This has no foreign key, so that a restore may load the rows in any order. `check` verifies it. */
  @Whole(NULLABLE) reverses_id: number | null = null;
  @Reference(() => UserRow) user_id!: number;
  @Instant() created_at!: Date;
}
