import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, onlyForward } from '../alter-table';
import { createTable, flag, id, name, whole } from '../table-parts';

export class Progress1798700000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await addColumn(runner, 'orders', 'progress', 'text NULL');
    await createTable(runner, 'stages', {
      id,
      name,
      position: whole,
      is_active: flag,
      version: whole,
    });
    const seeded = await runner.manager.query<unknown[]>('SELECT id FROM stages');
    if (seeded.length > 0) return;
    // The gaps leave room for a factory's own stages.
    await runner.query(`INSERT INTO stages (id, name, position, is_active, version) VALUES
      (1, '下料', 10, 1, 1), (2, '折弯', 20, 1, 1), (3, '焊接', 30, 1, 1),
      (4, '喷涂', 40, 1, 1), (5, '包装', 50, 1, 1)`);
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
