import { Entity } from 'typeorm';
import { Code, Instant, NULLABLE, Whole } from '../../platform/database/columns';

/** A key that succeeded or was voided, kept for a day so that sending it again does nothing. */
@Entity('idempotency_keys')
export class IdempotencyKeyRow {
  /** A digest of the user and their key. */
  @Code({ primary: true }) id!: string;
  @Code() fingerprint!: string;
  /** 0 for a command on a customer, whose id is then in `batch_id`. */
  @Whole() order_id!: number;
  @Whole(NULLABLE) batch_id!: number | null;
  @Instant() expires_at!: Date;
}
