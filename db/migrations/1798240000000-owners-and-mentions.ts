import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, addIndex, onlyForward } from '../alter-table';
import { index } from '../table-parts';

/** Makes each order's and outbound batch's creator its owner, and adds room for open mentions. */
export class OwnersAndMentions1798240000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of ['orders', 'outbound_batches']) {
      await addColumn(runner, table, 'owner_id', 'integer NOT NULL DEFAULT 0');
      await runner.query(`UPDATE ${table} SET owner_id = user_id WHERE owner_id = 0`);
    }
    await addColumn(runner, 'orders', 'open_mentions', 'text NULL');
    await addColumn(runner, 'orders', 'lingering', 'boolean NOT NULL DEFAULT 0');
    await addIndex(
      runner,
      'orders',
      index('orders_owner', 'owner_id', 'created_at', 'id', 'deleted'),
    );
    await addIndex(runner, 'orders', index('orders_lingering', 'lingering', 'revision'));
    await addIndex(
      runner,
      'outbound_batches',
      index('outbound_batches_owner', 'owner_id', 'id', 'order_id'),
    );
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
