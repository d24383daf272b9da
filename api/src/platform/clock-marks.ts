import { Entity, Index } from 'typeorm';
import { Id, Instant } from './database/columns';

/** A time at which records were written. Writers only add rows, so none waits for another. */
@Entity('clock_marks')
@Index('clock_marks_at', ['at'])
export class ClockMarkRow {
  @Id() id!: number;
  @Instant() at!: Date;
}
