import { Entity, Index } from 'typeorm';
import { Code, Id, Name, Reference, Whole } from '@api/platform/database/columns';
import { OutboundBatchRow } from './batches';

/** The ranges in force. Earlier ones are on the timeline. */
@Entity('label_ranges')
@Index('label_ranges_batch', ['batch_id'])
@Index('label_ranges_code', ['code_length', 'first_code'])
export class LabelRangeRow {
  @Id() id!: number;
  @Reference(() => OutboundBatchRow) batch_id!: number;
  @Whole() code_length!: number;
  @Code() first_code!: string;
  @Code() last_code!: string;
  @Name() model!: string;
}

/** A row to lock for a rule that spans orders. */
@Entity('locks')
export class LockRow {
  @Code({ primary: true }) name!: string;
}
