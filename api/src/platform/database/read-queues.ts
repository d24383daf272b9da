import pLimit from 'p-limit';
import type { DataSource } from 'typeorm';

export interface Connection {
  query(text: string, values: unknown[]): Promise<unknown[]> | unknown[];
}

type Use = (connection: Connection) => Promise<void>;

/** Lends a few connections at a time. Each shows one state of the data for as long as it is lent. */
export interface ReadQueue {
  lend(use: Use): Promise<void>;
  close?(): Promise<void>;
}

export function mysqlQueue(pool: DataSource, atOnce: number): ReadQueue {
  const limit = pLimit(atOnce);
  // This needs its own manager, since the pool's manager sends statements to connections that are
  // already lent.
  const manager = pool.createEntityManager();
  return { lend: (use) => limit(() => manager.transaction('REPEATABLE READ', use)) };
}

type SqliteConnection = Connection & { close(): Promise<void> | void };

/** The connection that was used last is lent first, so the others open only if they are needed. */
export function sqliteQueue(connections: SqliteConnection[]): ReadQueue {
  const limit = pLimit(connections.length);
  const idle = [...connections];
  async function inTransaction(use: Use) {
    const connection = idle.pop() as SqliteConnection;
    try {
      await connection.query('BEGIN', []);
      await use(connection);
      await connection.query('COMMIT', []);
    } finally {
      idle.push(connection);
    }
  }
  return {
    lend: (use) => limit(inTransaction, use),
    async close() {
      for (const connection of connections) await connection.close();
    },
  };
}
