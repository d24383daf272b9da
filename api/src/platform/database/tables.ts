import type { EntityManager, ObjectLiteral, Table } from 'typeorm';
import { isMysql, joinSql, query, sql, verbatim } from './rows';
import type { Sql } from './rows';

// What the database itself says it holds, for work that must not depend on this version's entities.

const ROWS_PER_PAGE = 2000;

/** These tables can be rebuilt from the others, so backups leave them out. */
export const DERIVED_TABLES = [
  'search_texts',
  'search_tokens',
  'search_batches',
  'search_customers',
];

/** SQLite keeps a full-text index in further tables, whose names begin with its own. */
const isDerived = (name: string) => DERIVED_TABLES.some((table) => name.startsWith(table));

export const quoted = (name: string): Sql => verbatim(`\`${name.replaceAll('`', '``')}\``);

export async function tableNames(manager: EntityManager): Promise<string[]> {
  const rows = await query<{ name: string }>(
    manager,
    isMysql(manager)
      ? sql`SELECT table_name AS name FROM information_schema.tables
            WHERE table_schema = DATABASE() AND table_type = 'BASE TABLE'`
      : sql`SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`,
  );
  return rows.map(({ name }) => name).sort();
}

/** Every table that is not derived, each after those that it refers to. */
export async function describeTables(manager: EntityManager): Promise<Table[]> {
  const names = (await tableNames(manager)).filter((name) => !isDerived(name));
  const runner = manager.queryRunner ?? manager.dataSource.createQueryRunner();
  const tables = await runner.getTables(names).finally(async () => {
    if (!manager.queryRunner) await runner.release();
  });
  const visited = new Set<string>();
  const withParents = (name: string): Table[] => {
    const table = tables.find((candidate) => candidate.name === name);
    if (!table || visited.has(name)) return [];
    visited.add(name);
    const parents = table.foreignKeys.map((key) => key.referencedTableName).sort();
    return [...parents.flatMap(withParents), table];
  };
  return names.flatMap(withParents);
}

/** A table's rows a page at a time, as arrays whose values read the same on both engines. */
export async function* pagesOf(manager: EntityManager, table: Table): AsyncGenerator<unknown[][]> {
  const listOf = (columns: { name: string }[]) =>
    joinSql(
      columns.map(({ name }) => quoted(name)),
      ', ',
    );
  const values = table.columns.map(({ name, type }) =>
    /date|time/.test(type) ? sql`CAST(${quoted(name)} AS CHAR) AS ${quoted(name)}` : quoted(name),
  );
  const select = sql`SELECT ${joinSql(values, ', ')} FROM ${quoted(table.name)}`;
  const key = table.primaryColumns;

  function pageAfter(last: ObjectLiteral | undefined, offset: number): Sql {
    if (key.length === 0) return sql`${select} LIMIT ${ROWS_PER_PAGE} OFFSET ${offset}`;
    const after = last
      ? sql`(${listOf(key)}) > (${key.map(({ name }): unknown => last[name])})`
      : sql`TRUE`;
    return sql`${select} WHERE ${after} ORDER BY ${listOf(key)} LIMIT ${ROWS_PER_PAGE}`;
  }

  let rows: ObjectLiteral[] = [];
  for (let offset = 0; offset === 0 || rows.length === ROWS_PER_PAGE; offset += ROWS_PER_PAGE) {
    rows = await query<ObjectLiteral>(manager, pageAfter(rows.at(-1), offset));
    yield rows.map((row) => table.columns.map(({ name }): unknown => row[name]));
  }
}

/** After a bulk load, MySQL plans as if the tables were still empty, for minutes. */
export async function refreshStatistics(manager: EntityManager): Promise<void> {
  if (!isMysql(manager)) return;
  for (const name of await tableNames(manager))
    await query(manager, sql`ANALYZE TABLE ${quoted(name)}`);
}
