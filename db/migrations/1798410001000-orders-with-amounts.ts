import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, onlyForward } from '../alter-table';

/** Marks the orders that have ever had an amount, whose sales files are kept as private as it is. */
export class OrdersWithAmounts1798410001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addColumn(runner, 'orders', 'has_amount', 'boolean NOT NULL DEFAULT 0');
    await runner.query(`
      UPDATE orders SET has_amount = 1
      WHERE id IN (SELECT order_id FROM money_entries WHERE kind = 'amount')`);
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
