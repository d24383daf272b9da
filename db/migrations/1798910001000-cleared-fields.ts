import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, onlyForward } from '../alter-table';

export class ClearedFields1798910001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of ['users', 'customers'])
      await addColumn(runner, table, 'cleared', 'text NULL');
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
