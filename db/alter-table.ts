import { TableIndex } from 'typeorm';
import type { QueryRunner, TableIndexOptions } from 'typeorm';

// Released migrations are built from these, so what they produce must never change. Each skips what
// exists, since MySQL cannot roll a schema change back and a migration may have been cut off.

/** In plain SQL: TypeORM would rebuild a SQLite table, which can delete the rows that refer to it. */
export async function addColumn(
  runner: QueryRunner,
  table: string,
  column: string,
  definition: string,
): Promise<void> {
  if (await runner.hasColumn(table, column)) return;
  await runner.query(`ALTER TABLE ${table} ADD COLUMN \`${column}\` ${definition}`);
}

export async function addIndex(
  runner: QueryRunner,
  table: string,
  index: TableIndexOptions,
): Promise<void> {
  const existing = (await runner.getTable(table))?.indices ?? [];
  if (existing.some(({ name }) => name === index.name)) return;
  await runner.createIndex(table, new TableIndex(index));
}

export const onlyForward = (): Promise<void> =>
  Promise.reject(new Error('Migrations only go forward. Restore a backup instead.'));
