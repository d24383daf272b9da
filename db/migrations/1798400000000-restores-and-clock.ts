import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, onlyForward } from '../alter-table';
import { createTable, id, index, instant } from '../table-parts';

export class RestoresAndClock1798400000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addColumn(runner, 'order_counters', 'skipped', 'integer NOT NULL DEFAULT 0');
    await addColumn(runner, 'robots', 'stopped_by_restore', 'boolean NOT NULL DEFAULT 0');
    await createTable(runner, 'clock_marks', { id, at: instant }, index('clock_marks_at', 'at'));
    for (const table of ['order_events', 'money_entries']) {
      await runner.query(
        `INSERT INTO clock_marks (at) SELECT created_at FROM ${table} ORDER BY created_at DESC LIMIT 1`,
      );
    }
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
