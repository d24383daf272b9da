import type { EntityManager } from 'typeorm';
import { OperatorError } from '../operator-error';
import type { Database } from './database';
import { databaseIsUnreachable } from './failures';
import { query, queryNumber, sql } from './rows';

// A lock in the data folder cannot keep a restore from a MySQL database, since the restore may
// have been given another folder. MySQL's named locks are all exclusive, so each server holds one
// of a row of seats, and a restore takes them all. A seat is freed when its connection ends.

export const CLAIM_RENEWAL_MS = 5000;

const SEATS = [...Array(32).keys()];

/** Names are shared by the whole MySQL server, and may have 64 characters. */
const lockOf = (seat: number) =>
  sql`CONCAT('doorflow seat ', LEFT(SHA2(DATABASE(), 256), 40), ${seat})`;

const holderOf = (manager: EntityManager, seat: number) =>
  queryNumber(manager, sql`SELECT IS_USED_LOCK(${lockOf(seat)})`);

/** Gives the connection that now holds the seat, or 0 if another does. */
const take = (manager: EntityManager, seat: number, waitSeconds: number) =>
  queryNumber(manager, sql`SELECT GET_LOCK(${lockOf(seat)}, ${waitSeconds}) * CONNECTION_ID()`);

/** Gives a function to call often, which takes a seat again after MySQL has been away. */
export async function claimDatabaseForServing({ engine, read }: Database) {
  let held: { seat: number; connection: number } | undefined;
  async function renew(): Promise<void> {
    if (engine !== 'mysql') return;
    if (held && (await holderOf(read, held.seat)) === held.connection) return;
    for (const seat of SEATS) {
      // The lock stays with its connection, which goes back to the pool.
      held = { seat, connection: await take(read, seat, 0) };
      if (held.connection) return;
    }
    held = undefined;
    throw new OperatorError('A restore is running. Start again when it has finished.');
  }
  await renew();
  return () =>
    renew().catch((error: unknown) => {
      if (!databaseIsUnreachable(error)) throw error;
    });
}

export async function withNoServerOn<T>(database: Database, work: () => Promise<T>): Promise<T> {
  if (database.engine !== 'mysql') return work();
  const runner = database.source.createQueryRunner();
  try {
    for (const seat of SEATS) {
      // MySQL needs a moment to notice a server that has just stopped.
      if (await take(runner.manager, seat, 1)) continue;
      throw new OperatorError(
        'Doorflow is running on this MySQL database. Stop it, then restore. If its machine is ' +
          `off, end what it left with "KILL ${await holderOf(runner.manager, seat)}" in MySQL.`,
      );
    }
    return await work();
  } finally {
    await query(runner.manager, sql`DO RELEASE_ALL_LOCKS()`).catch(() => undefined);
    await runner.release();
  }
}
