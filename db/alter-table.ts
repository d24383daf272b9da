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

/** In plain SQL too: TypeORM would first read the table's whole definition, which is slow on MySQL. */
export async function addIndex(
  runner: QueryRunner,
  table: string,
  { name, columnNames, isUnique }: TableIndexOptions,
): Promise<void> {
  const existing = await runner.manager.query<unknown[]>(
    runner.dataSource.options.type === 'mysql'
      ? `SHOW INDEX FROM ${table} WHERE Key_name = ?`
      : 'SELECT 1 FROM sqlite_master WHERE name = ?',
    [name],
  );
  if (existing.length > 0) return;
  const kind = isUnique ? 'UNIQUE INDEX' : 'INDEX';
  await runner.query(`CREATE ${kind} ${name} ON ${table} (\`${columnNames.join('`, `')}\`)`);
}

export const onlyForward = (): Promise<void> =>
  Promise.reject(new Error('Migrations only go forward. Restore a backup instead.'));
