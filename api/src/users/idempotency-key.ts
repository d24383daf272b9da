import { Entity } from 'typeorm';
import { Code, Instant, NULLABLE, Whole } from '../platform/database/columns';

/** A key that succeeded or was voided, kept for a day so that sending it again does nothing. */
@Entity('idempotency_keys')
export class IdempotencyKeyRow {
  /** A digest of the user and their key. */
  @Code({ primary: true }) id!: string;
  @Code() fingerprint!: string;
  /** For a write that has no order, its code in `WRITE_KIND`; `batch_id` is then its record's id. */
  @Whole() order_id!: number;
  /** Below 0, it is the code in `WRITE_KIND` of an order's command that leaves no other trace. */
  @Whole(NULLABLE) batch_id!: number | null;
  @Instant() expires_at!: Date;
}
