import { randomUUID } from 'node:crypto';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { onlyForward } from '../alter-table';
import { code, createTable, primary } from '../table-parts';

export class Installation1798200000000 implements MigrationInterface {
  name = 'Installation1798200000000';

  async up(runner: QueryRunner): Promise<void> {
    await createTable(runner, 'installation', { id: primary(code) });
    // Data that exists already gets no row. It is known by its first account record, which its
    // earlier snapshots hold too, so they stay its own.
    await runner.query(
      `INSERT INTO installation (id) SELECT ? FROM (SELECT 1) AS one
       WHERE NOT EXISTS (SELECT 1 FROM installation) AND NOT EXISTS (SELECT 1 FROM account_events)`,
      [randomUUID()],
    );
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
