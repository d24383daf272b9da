import { compileFunction } from 'node:vm';
import Sqlite from 'better-sqlite3';

export interface SqliteSetup {
  path: string;
  timeout: number;
  cacheKib: number;
}

const STATEMENTS_KEPT = 300;

type Run = (values: unknown[]) => unknown[];

/**
 * The driver for Node 20 builds a row one property at a time, which takes longer than reading it.
 * So rows are read as arrays, and each becomes an object in one literal, as mysql2 does it. The
 * schema never changes under a connection that answers requests.
 */
function rowReader(statement: Sqlite.Statement): Run {
  const fields = statement.columns().map(({ name }, at) => `${JSON.stringify(name)}: row[${at}]`);
  const toObject = compileFunction(`return { ${fields.join()} }`, ['row']) as (
    row: unknown,
  ) => unknown;
  statement.raw();
  return (values) => statement.all(values).map(toObject);
}

function runnerOf(statement: Sqlite.Statement): Run {
  if (statement.reader) return rowReader(statement);
  return (values) => {
    statement.run(values);
    return [];
  };
}

/** A read-only connection, which opens with its first statement. */
export class SqliteFile {
  private handle?: Sqlite.Database;
  private readonly statements = new Map<string, Run>();

  constructor(private readonly setup: SqliteSetup) {}

  query(text: string, values: unknown[]): unknown[] {
    const run = this.statements.get(text) ?? this.prepare(text);
    // The driver cannot bind a boolean.
    return run(values.map((value) => (typeof value === 'boolean' ? Number(value) : value)));
  }

  close(): void {
    this.handle?.close();
  }

  private open(): Sqlite.Database {
    const { path, timeout, cacheKib } = this.setup;
    const handle = new Sqlite(path, { readonly: true, timeout });
    handle.pragma(`cache_size = -${cacheKib}`);
    return handle;
  }

  private prepare(text: string): Run {
    const run = runnerOf((this.handle ??= this.open()).prepare(text));
    this.statements.set(text, run);
    const [oldest = ''] = this.statements.keys();
    if (this.statements.size > STATEMENTS_KEPT) this.statements.delete(oldest);
    return run;
  }
}
