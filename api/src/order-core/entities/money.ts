import { Entity, Index } from 'typeorm';
import type { Instalment, MoneyEntryKind } from '@contract';
import {
  Code,
  Fen,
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
import { OrderRow } from './order';

/** Money's tables keep the orders that have no customer under this id. */
export const NO_CUSTOMER_ID = 0;

/**
 * The day of opening balances, and of imported amounts and payments. No period can include it, so
 * they are in the opening of every statement, and in no month's figures.
 */
export const BEFORE_ALL_PERIODS = '1969-12-31';

/**
 * The ledger. Its rows are never removed, and only their customer ever changes. A balance is the
 * sum of `ordered` less that of `paid`, and an order is paid its `paid` and `allocated`.
 * `OrderRecord` leaves them out, so that no order's answer or robot's message can show them.
 */
@Entity('money_entries')
@Index('money_entries_order', ['order_id'])
@Index('money_entries_day', ['day'])
@Index('money_entries_reverses', ['reverses_id'], { unique: true })
@Index('money_entries_customer', ['customer_id', 'kind', 'day'])
@Index('money_entries_receipt', ['receipt_id'])
@Index('money_entries_account', ['account'])
export class MoneyEntryRow {
  @Id() id!: number;
  /** This is null for a customer's receipts, their voids and its opening balance. */
  @Reference(() => OrderRow, NULLABLE) order_id: number | null = null;
  /** An order's entries always have the order's present customer. */
  @Whole({ default: 0 }) customer_id!: number;
  @Code() kind!: MoneyEntryKind;
  @Fen() ordered = 0;
  @Fen() paid = 0;
  @Fen({ default: 0 }) allocated = 0;
  /**
   * The day on which a statement counts the entry. A void counts on the day of its payment, and so
   * do a receipt's allocations.
   */
  @Code() day!: string;
  /** The bank account or till that took a payment. */
  @Name(NULLABLE) account: string | null = null;
  @Text() notes = '';
  /** An order's latest entry of the kind `terms` holds its terms. */
  @Json(NULLABLE) terms: Instalment[] | null = null;
  /** This has no foreign key, so that a restore may load the rows in any order. `check` verifies it. */
  @Whole(NULLABLE) reverses_id: number | null = null;
  /** The receipt that an allocation is part of. It has no foreign key either. */
  @Whole(NULLABLE) receipt_id: number | null = null;
  @Reference(() => UserRow) user_id!: number;
  @Instant() created_at!: Date;
}

/** The bank's slip of a payment. */
@Entity('slips')
@Index('slips_entry', ['entry_id'], { unique: true })
export class SlipRow {
  @Id() id!: number;
  @Reference(() => MoneyEntryRow) entry_id!: number;
  @Name() name!: string;
  @Code() checksum!: string;
  @Whole() size!: number;
}

/** Derived from the ledger in the same transaction, for each customer that has any money. */
@Entity('customer_sums')
export class CustomerSumsRow {
  @Whole({ primary: true }) customer_id!: number;
  @Fen() opening = 0;
  @Fen() ordered = 0;
  @Fen() paid = 0;
  /** What is received and not allocated, less the opening balance. */
  @Fen() credit = 0;
  /** The last day on which a payment stands, and that day's total. */
  @Code(NULLABLE) last_paid_on: string | null = null;
  @Fen() last_paid = 0;
}

/**
 * Derived in the same transaction from the ledger and the timeline, for each order that is paid
 * less than its amount. What is due is worked out from these alone.
 */
@Entity('unpaid_orders')
@Index('unpaid_orders_customer', ['customer_id'])
export class UnpaidOrderRow {
  @Whole({ primary: true }) order_id!: number;
  @Whole() customer_id!: number;
  @Fen() amount!: number;
  @Fen() paid!: number;
  @Json(NULLABLE) terms!: Instalment[] | null;
  @Instant(NULLABLE) placed_at!: Date | null;
  @Instant(NULLABLE) first_shipped_at!: Date | null;
  @Instant(NULLABLE) last_shipped_at!: Date | null;
}
