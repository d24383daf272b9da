import type { MigrationInterface, QueryRunner } from 'typeorm';
import { onlyForward } from '../alter-table';
import { code, createTable, name, optional, primary, text, whole } from '../table-parts';

export class Company1798910000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await createTable(runner, 'company', {
      id: primary(whole),
      version: whole,
      name,
      address: name,
      phone: name,
      bank_details: text,
      public_url: optional(name),
      opened_url: optional(name),
      setup: code,
    });
    // A factory that has orders is already running, and needs no checklist.
    await runner.query(
      `INSERT INTO company (id, version, name, address, phone, bank_details, setup)
       SELECT 1, 1, '', '', '', '', CASE WHEN EXISTS (SELECT 1 FROM orders) THEN 'running' ELSE 'open' END
       FROM (SELECT 1) AS one WHERE NOT EXISTS (SELECT 1 FROM company)`,
    );
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
