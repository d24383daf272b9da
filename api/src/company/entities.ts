import { Entity } from 'typeorm';
import type { Setup } from '@contract';
import { Code, NULLABLE, Name, Text, Whole } from '@api/platform/database/columns';

/** Finds the table's only row, which the migration adds. */
export const THE_COMPANY = { id: 1 };

@Entity('company')
export class CompanyRow {
  @Whole({ primary: true }) id!: number;
  @Whole() version!: number;
  @Name() name!: string;
  @Name() address!: string;
  @Name() phone!: string;
  @Text() bank_details!: string;
  @Name(NULLABLE) public_url!: string | null;
  /** An address at which someone has signed in from another computer. */
  @Name(NULLABLE) opened_url!: string | null;
  @Code() setup!: Setup['state'];
}
