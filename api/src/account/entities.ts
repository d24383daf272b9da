import { Entity, Index } from 'typeorm';
import { Code, Id, Instant } from '@api/platform/database/columns';

/** Failures are stored in the database, so that the count holds across processes and restarts. */
@Entity('login_failures')
@Index('login_failures_source', ['source'])
export class LoginFailureRow {
  @Id() id!: number;
  /** A digest of username, address and password hash. */
  @Code() source!: string;
  @Instant() failed_at!: Date;
}
