import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, onlyForward } from '../alter-table';

export class RecordVersions1798240001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of ['users', 'roles', 'product_types', 'robots']) {
      await addColumn(runner, table, 'version', 'integer NOT NULL DEFAULT 1');
    }
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
