import { Entity } from 'typeorm';
import { Code, Instant, NULLABLE, Whole } from '@api/platform/database/columns';
import type { WriteKind } from './write-kinds';

/** A key that succeeded or was voided, kept for a day so that sending it again does nothing. */
@Entity('idempotency_keys')
export class IdempotencyKeyRow {
  /** A digest of the user and their key. */
  @Code({ primary: true }) id!: string;
  @Code() fingerprint!: string;
  /** What was written. It is null if the order's timeline or money says that, or the key is void. */
  @Code(NULLABLE) kind!: WriteKind | null;
  @Whole(NULLABLE) order_id!: number | null;
  /** The id of the batch or other record that the answer presented. */
  @Whole(NULLABLE) batch_id!: number | null;
  @Instant() expires_at!: Date;
}
