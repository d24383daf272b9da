import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addIndex, onlyForward } from '../alter-table';
import { index } from '../table-parts';

/** Lets a statement find a period's shipments without reading the customer's earlier orders. */
export class StatementIndex1798800100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const added = index('orders_customer_moved', 'customer_id', 'stock_moved_until');
    await addIndex(runner, 'orders', added);
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
