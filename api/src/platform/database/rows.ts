import type { DataSource, EntityManager, EntityMetadata, ObjectLiteral, ObjectType } from 'typeorm';

// Plain SQL for the busiest paths, with TypeORM's entity metadata for names and types. Its query
// builder writes numbers into the SQL, so SQLite could reuse no statement.

/** A piece of SQL with its `?` parameters. Users' values only ever travel as parameters. */
export interface Sql {
  text: string;
  values: unknown[];
}

/** The part of an `EntityManager` that plain reading needs. */
export interface Reader {
  readonly dataSource: DataSource;
  query<Rows>(text: string, values: unknown[]): Promise<Rows>;
}

export const isMysql = ({ dataSource }: Reader): boolean => dataSource.options.type === 'mysql';

const STORED_TIME_LENGTH = 23;

const storedTime = (instant: Date) =>
  instant.toISOString().slice(0, STORED_TIME_LENGTH).replace('T', ' ');

/** A time from a plain query: MySQL's driver gives a Date, and SQLite's the stored text. */
export const instantOf = (stored: Date | string): Date =>
  typeof stored === 'string' ? new Date(`${stored.replace(' ', 'T')}Z`) : stored;

/** The same as `instantOf(stored).toISOString()`. SQLite's text needs no parsing for that. */
export const isoTimeOf = (stored: Date | string): string =>
  typeof stored === 'string' && stored.length === STORED_TIME_LENGTH
    ? `${stored.slice(0, 10)}T${stored.slice(11)}Z`
    : instantOf(stored).toISOString();

const quoted = (name: string) => `\`${name}\``;

const isSql = (value: unknown): value is Sql => value instanceof Object && 'text' in value;

export const verbatim = (text: string): Sql => ({ text, values: [] });

export const joinSql = (parts: Sql[], separator: string): Sql => ({
  text: parts.map((part) => part.text).join(separator),
  values: parts.flatMap((part) => part.values),
});

function append(statement: Sql, value: unknown): void {
  if (Array.isArray(value)) {
    statement.text += value.length > 0 ? `?${',?'.repeat(value.length - 1)}` : 'NULL';
    statement.values = statement.values.concat(value);
  } else if (isSql(value)) {
    statement.text += value.text;
    statement.values = statement.values.concat(value.values);
  } else {
    statement.text += '?';
    statement.values.push(value instanceof Date ? storedTime(value) : value);
  }
}

/** A template whose values become parameters. An array becomes a list, and other `Sql` stays SQL. */
export function sql(strings: TemplateStringsArray, ...values: unknown[]): Sql {
  const statement = verbatim('');
  strings.forEach((text, index) => {
    statement.text += text;
    if (index < values.length) append(statement, values[index]);
  });
  return statement;
}

export const allOf = (conditions: (Sql | false | undefined)[]): Sql => {
  const given = conditions.filter(isSql).map((condition) => sql`(${condition})`);
  return given.length > 0 ? joinSql(given, ' AND ') : sql`TRUE`;
};

export const query = <Row>(manager: Reader, { text, values }: Sql): Promise<Row[]> =>
  manager.query<Row[]>(text, values);

export async function queryNumber(manager: Reader, statement: Sql): Promise<number> {
  const [row = {}] = await query<ObjectLiteral>(manager, statement);
  return Number(Object.values(row)[0] ?? 0);
}

/** Converts what either driver returns, by the column's type. */
const CONVERSIONS = new Map<unknown, (stored: never) => unknown>([
  ['datetime', instantOf],
  ['boolean', Boolean],
  ['simple-json', JSON.parse],
]);

/** What plain SQL needs to know of an entity's table. */
function describeTable({ tableName, columns }: EntityMetadata) {
  const inserted = columns.filter((column) => !column.isGenerated).map((one) => one.databaseName);
  return {
    name: tableName,
    select: `SELECT ${tableName}.* FROM ${tableName} `,
    inserted,
    insert: `INSERT INTO ${tableName} (${inserted.map(quoted).join()}) VALUES (${inserted.map(() => '?').join()})`,
    conversions: columns.flatMap(({ type, databaseName: name }) => {
      const convert = CONVERSIONS.get(type);
      return convert ? { name, convert } : [];
    }),
  };
}

const tables = new Map<unknown, ReturnType<typeof describeTable>>();

function tableOf<T>({ dataSource }: Reader, entity: ObjectType<T>) {
  let table = tables.get(entity);
  if (!table) tables.set(entity, (table = describeTable(dataSource.getMetadata(entity))));
  return table;
}

/** The rows of an entity's table. `rest` is what follows the table's name. */
export async function selectRows<T extends ObjectLiteral>(
  manager: Reader,
  entity: ObjectType<T>,
  rest: Sql,
): Promise<T[]> {
  const { select, conversions } = tableOf(manager, entity);
  const rows = await manager.query<ObjectLiteral[]>(select + rest.text, rest.values);
  for (const { name, convert } of conversions)
    for (const row of rows) if (row[name] !== null) row[name] = convert(row[name] as never);
  return rows as T[];
}

/** This stays below SQLite's limit on the parameters of one statement. */
const VALUES_PER_STATEMENT = 10_000;

/** Runs the work on as many ids at a time as one statement can take, and joins what it gives. */
export async function inParts<T>(
  ids: readonly number[],
  work: (some: number[]) => Promise<T[]>,
): Promise<T[]> {
  let rows: T[] = [];
  for (let start = 0; start < ids.length; start += VALUES_PER_STATEMENT) {
    rows = rows.concat(await work(ids.slice(start, start + VALUES_PER_STATEMENT)));
  }
  return rows;
}

/**
 * Selects the rows whose column holds one of the ids, however many there are. The rows of one id
 * come oldest first.
 */
export function selectByIds<T extends ObjectLiteral>(
  manager: Reader,
  entity: ObjectType<T>,
  column: keyof T & string,
  ids: readonly number[],
): Promise<T[]> {
  const name = verbatim(column);
  // Sorted by the column first: by id alone, MySQL may prefer to walk the whole primary key.
  const select = (some: readonly number[]) =>
    selectRows(manager, entity, sql`WHERE ${name} IN (${some}) ORDER BY ${name}, id`);
  return ids.length > 0 && ids.length <= VALUES_PER_STATEMENT ? select(ids) : inParts(ids, select);
}

function storedValue(value: unknown): unknown {
  if (value instanceof Date) return storedTime(value);
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
}

/** A character takes up to three bytes, escaped or not, so a statement stays within 1 MB or so. */
const CHARACTERS_PER_STATEMENT = 300_000;

/** Inserts complete rows, ids included, in statements that fit any MySQL's packet limit. */
export async function insertMany(manager: EntityManager, table: string, rows: ObjectLiteral[]) {
  const columns = Object.keys(rows[0] ?? {});
  const into = `INSERT INTO ${quoted(table)} (${columns.map(quoted).join()}) VALUES `;
  const placeholders = `(${columns.map(() => '?').join()})`;
  let values: unknown[] = [];
  let characters = 0;
  async function send() {
    await manager.query(
      into +
        Array(values.length / columns.length)
          .fill(placeholders)
          .join(),
      values,
    );
    [values, characters] = [[], 0];
  }
  for (const row of rows) {
    const own = columns.map((name) => storedValue(row[name]));
    const size = own.reduce<number>(
      (sum, one) => sum + (typeof one === 'string' ? one.length : 0),
      0,
    );
    const isFull =
      values.length + own.length > VALUES_PER_STATEMENT ||
      characters + size > CHARACTERS_PER_STATEMENT;
    if (isFull && values.length > 0) await send();
    values.push(...own);
    characters += size;
  }
  if (values.length > 0) await send();
}

/** Inserts one row and gives it back with its id. */
export async function insertRow<T extends { id: number }>(
  manager: EntityManager,
  entity: new () => T,
  fields: Partial<T>,
): Promise<T> {
  const { insert, inserted: names } = tableOf(manager, entity);
  const row: ObjectLiteral = new entity();
  for (const name of names) row[name] = fields[name as keyof T] ?? (row[name] as unknown);
  const result = await manager.query<number | { insertId: number }>(
    insert,
    names.map((name) => storedValue(row[name])),
  );
  row.id = typeof result === 'number' ? result : result.insertId;
  return row as T;
}

export async function updateRow<T extends { id: number }>(
  manager: EntityManager,
  entity: ObjectType<T>,
  id: number,
  fields: Partial<T>,
): Promise<void> {
  const { name: tableName } = tableOf(manager, entity);
  const assignments = Object.keys(fields).map((name) => `${quoted(name)} = ?`);
  await manager.query(`UPDATE ${tableName} SET ${assignments.join()} WHERE id = ?`, [
    ...Object.values(fields).map(storedValue),
    id,
  ]);
}
