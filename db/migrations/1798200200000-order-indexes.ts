import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, addIndex, onlyForward } from '../alter-table';
import { index } from '../table-parts';

/** Takes cancelled orders out of `unfinished`, and notes when each order's stock moved. */
export class OrderIndexes1798200200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addColumn(runner, 'orders', 'cancelled', 'boolean NOT NULL DEFAULT 0');
    await runner.query(
      "UPDATE orders SET cancelled = 1, unfinished = 0 WHERE unfinished = 1 AND status = 'cancelled'",
    );
    await addIndex(
      runner,
      'orders',
      index('orders_cancelled', 'cancelled', 'created_at', 'user_id'),
    );

    await addColumn(runner, 'orders', 'stock_moved_from', 'datetime(3) NULL');
    await addColumn(runner, 'orders', 'stock_moved_until', 'datetime(3) NULL');
    await runner.query(`UPDATE orders SET
      stock_moved_from = (SELECT MIN(created_at) FROM stock_movements WHERE order_id = orders.id),
      stock_moved_until = (SELECT MAX(created_at) FROM stock_movements WHERE order_id = orders.id)`);
    await addIndex(
      runner,
      'orders',
      index('orders_stock_moved', 'stock_moved_until', 'stock_moved_from'),
    );
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
