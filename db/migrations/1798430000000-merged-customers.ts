import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, addIndex, onlyForward } from '../alter-table';
import { index } from '../table-parts';

/** Lets a merge note the id of the customer that it removes. Earlier merges left no trace of it. */
export class MergedCustomers1798430000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addColumn(runner, 'customer_events', 'merged_id', 'integer NULL');
    await addIndex(runner, 'customer_events', index('customer_events_merged', 'merged_id'));
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
