import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addIndex, onlyForward } from '../alter-table';

const FOLDED_COPIES = {
  orders: ['search_all', 'search_number', 'search_project', 'search_orderer'],
  inbound_batches: ['search_number'],
  outbound_batches: ['search_number'],
};

/** Drops the folded copies of names and numbers, which only the search for a phrase read. */
export class NoPhraseSearch1798500000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    if (runner.dataSource.options.type !== 'mysql') {
      // On SQLite this index held `search_all`, and an indexed column cannot be dropped.
      await runner.query('DROP INDEX IF EXISTS orders_created');
      await addIndex(runner, 'orders', {
        name: 'orders_created',
        columnNames: ['created_at', 'id', 'user_id', 'deleted'],
      });
    }
    for (const [table, columns] of Object.entries(FOLDED_COPIES)) {
      for (const column of columns) {
        // MySQL keeps what a migration did before it was cut off.
        if (!(await runner.hasColumn(table, column))) continue;
        // TypeORM's dropColumn would rebuild a SQLite table, which can delete the rows that refer to it.
        await runner.query(`ALTER TABLE ${table} DROP COLUMN ${column}`);
      }
    }
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
