import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addIndex, onlyForward } from '../alter-table';

const MYSQL_OPTIONS = 'ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin';

/**
 * Customers and batches get texts of their own, and an order's text changes. The whole index is left
 * empty, so that the application builds it again.
 */
export class SearchEveryList1798450000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const isMysql = runner.dataSource.options.type === 'mysql';
    await runner.query(`CREATE TABLE IF NOT EXISTS search_customers (
      customer_id INTEGER PRIMARY KEY,
      names MEDIUMTEXT NOT NULL,
      name_count INTEGER NOT NULL,
      contact TEXT NOT NULL
    ) ${isMysql ? MYSQL_OPTIONS : ''}`);
    await addIndex(runner, 'search_customers', {
      name: 'search_customers_name_count',
      columnNames: ['name_count'],
    });
    await runner.query(`CREATE TABLE IF NOT EXISTS search_batches (
      order_id INTEGER NOT NULL,
      kind VARCHAR(16) NOT NULL,
      id INTEGER NOT NULL,
      words TEXT NOT NULL,
      PRIMARY KEY (order_id, kind, id)
    ) ${isMysql ? MYSQL_OPTIONS : 'WITHOUT ROWID'}`);
    const emptying = isMysql
      ? ['TRUNCATE TABLE search_texts', 'TRUNCATE TABLE search_tokens']
      : [
          'DELETE FROM search_texts',
          "INSERT INTO search_tokens (search_tokens) VALUES ('delete-all')",
        ];
    for (const statement of emptying) await runner.query(statement);
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
