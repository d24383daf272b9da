import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, onlyForward } from '../alter-table';

/** Marks the open orders whose earlier stock was spread over their first lines, and never recounted. */
export class Recounts1798420000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addColumn(runner, 'orders', 'needs_recount', 'boolean NOT NULL DEFAULT 0');
    await addColumn(runner, 'orders', 'doors_assumed', 'boolean NOT NULL DEFAULT 0');
    await runner.query(`UPDATE orders SET doors_assumed = 1
      WHERE unfinished = 1
        AND id IN (SELECT order_id FROM door_movements WHERE kind = 'opening')
        AND id IN (SELECT order_id FROM door_lines GROUP BY order_id HAVING COUNT(*) > 1)
        AND id NOT IN (SELECT order_id FROM order_events WHERE type = 'doors_recounted')`);
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
