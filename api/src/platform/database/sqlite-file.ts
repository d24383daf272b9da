import Sqlite from 'better-sqlite3';

export interface SqliteSetup {
  path: string;
  timeout: number;
}

const STATEMENTS_KEPT = 300;

/** A read-only connection, which opens with its first statement. */
export class SqliteFile {
  private handle?: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement>();

  constructor(private readonly setup: SqliteSetup) {}

  query(text: string, values: unknown[]): unknown[] {
    const statement = this.statements.get(text) ?? this.prepare(text);
    // The driver cannot bind a boolean.
    const bound = values.map((value) => (typeof value === 'boolean' ? Number(value) : value));
    if (statement.reader) return statement.all(bound);
    statement.run(bound);
    return [];
  }

  close(): void {
    this.handle?.close();
  }

  private prepare(text: string): Sqlite.Statement {
    const { path, timeout } = this.setup;
    this.handle ??= new Sqlite(path, { readonly: true, timeout });
    const statement = this.handle.prepare(text);
    this.statements.set(text, statement);
    const [oldest = ''] = this.statements.keys();
    if (this.statements.size > STATEMENTS_KEPT) this.statements.delete(oldest);
    return statement;
  }
}
