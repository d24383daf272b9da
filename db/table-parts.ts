import { Table } from 'typeorm';
import type { QueryRunner, TableColumnOptions, TableIndexOptions } from 'typeorm';

// Released migrations are built from these, so what a part produces must never change.

type Column = Omit<TableColumnOptions, 'name'> & { references?: string };

export const id: Column = {
  type: 'integer',
  isPrimary: true,
  isGenerated: true,
  generationStrategy: 'increment',
};
export const whole: Column = { type: 'integer' };
export const flag: Column = { type: 'boolean' };
export const instant: Column = { type: 'datetime', precision: 3 };
export const code: Column = { type: 'varchar', length: '64' };
export const name: Column = { type: 'varchar', length: '200' };
export const text: Column = { type: 'text' };

export const idOf = (table: string): Column => ({ ...whole, references: table });
export const optional = (column: Column): Column => ({ ...column, isNullable: true });
export const primary = (column: Column): Column => ({ ...column, isPrimary: true });

export const index = (name: string, ...columnNames: string[]): TableIndexOptions => ({
  name,
  columnNames,
});
export const unique = (name: string, ...columnNames: string[]) => ({
  ...index(name, ...columnNames),
  isUnique: true,
});

/** Skips a table that exists: MySQL cannot roll one back, and a migration may have been cut off. */
export async function createTable(
  runner: QueryRunner,
  tableName: string,
  columns: Record<string, Column>,
  ...indices: TableIndexOptions[]
): Promise<void> {
  const entries = Object.entries(columns);
  const table = new Table({
    name: tableName,
    // Whatever the server's defaults, text must compare and sort as it does on SQLite.
    engine: 'InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin',
    columns: entries.map(([name, column]) => ({ name, ...column })),
    foreignKeys: entries.flatMap(([name, { references }]) =>
      references
        ? [{ columnNames: [name], referencedTableName: references, referencedColumnNames: ['id'] }]
        : [],
    ),
    indices,
  });
  await runner.createTable(table, true);
}
