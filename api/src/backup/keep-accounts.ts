import type { EntityManager, ObjectLiteral } from 'typeorm';
import { SIGN_IN_EVENTS } from '../../contract';
import { insertMany, query, queryNumber, sql, updateRow } from '../platform/database/rows';
import { describeTables, quoted } from '../platform/database/tables';
import { digestOf } from '../platform/digest';
import type { Platform } from '../platform/platform.module';
import { UserRow } from '../users/entities';
import { savedRows } from './saved-data';
import type { SavedData } from './saved-data';

// A restore takes orders back in time. It must not do the same to who may sign in, or to which
// chat groups are told: a leaver would have her account again.

/** Each comes after those that it refers to. */
const REPLACED_WHOLE = ['roles', 'user_roles', 'robots'];

async function lastAccountChangeIn(saved: SavedData): Promise<number> {
  let last = 0;
  for await (const { id, type } of savedRows(saved, 'account_events')) {
    if (!SIGN_IN_EVENTS.some((signIn) => signIn === type)) last = Number(id);
  }
  return last;
}

/** False when the replaced data is a copy that was left behind, as after a move to MySQL. */
export const accountsAreCurrent = async (replaced: SavedData, restored: SavedData) =>
  (await lastAccountChangeIn(replaced)) >= (await lastAccountChangeIn(restored));

/** A user whom only the snapshot knows stays for its history, and frees the username. */
async function archiveUsersBut(transaction: EntityManager, keptIds: unknown[], now: Date) {
  const others = sql`SELECT id FROM users WHERE id NOT IN (${keptIds})`;
  for (const { id } of await query<{ id: number }>(transaction, others)) {
    const archived = {
      is_active: false,
      archived_at: now,
      username_key: digestOf(`archived ${id}`),
    };
    await updateRow(transaction, UserRow, id, archived);
  }
}

/** Puts the replaced data's users, roles, robots and account record over the restored ones. */
export async function keepAccounts({ database, clock }: Platform, replaced: SavedData) {
  const tables = await describeTables(database.source.manager);
  /** Leaves out the columns that a newer version had added. */
  async function rowsOf(name: string): Promise<ObjectLiteral[]> {
    const table = tables.find((one) => one.name === name);
    const rows = [];
    for await (const row of savedRows(replaced, name)) {
      rows.push(
        Object.fromEntries(Object.entries(row).filter(([of]) => table?.findColumnByName(of))),
      );
    }
    return rows;
  }

  await database.write(async (transaction) => {
    const users = await rowsOf('users');
    await archiveUsersBut(
      transaction,
      users.map(({ id }): unknown => id),
      clock.now(),
    );
    for (const user of users) {
      const isKnown = await queryNumber(
        transaction,
        sql`SELECT 1 FROM users WHERE id = ${user.id}`,
      );
      if (isKnown) await updateRow(transaction, UserRow, Number(user.id), user);
      else await insertMany(transaction, 'users', [user]);
    }
    for (const name of REPLACED_WHOLE.toReversed()) {
      await query(transaction, sql`DELETE FROM ${quoted(name)}`);
    }
    for (const name of REPLACED_WHOLE) await insertMany(transaction, name, await rowsOf(name));

    const lastRestored = await queryNumber(transaction, sql`SELECT MAX(id) FROM account_events`);
    const since = (await rowsOf('account_events')).filter(({ id }) => Number(id) > lastRestored);
    await insertMany(transaction, 'account_events', since);
  });
}

/** The restore may be a trial, whose test orders must not reach a real group. Gives their count. */
export const stopRobots = ({ database }: Platform): Promise<number> =>
  database.write(async (transaction) => {
    const count = await queryNumber(transaction, sql`SELECT COUNT(*) FROM robots WHERE is_active`);
    await query(
      transaction,
      sql`UPDATE robots SET is_active = FALSE, stopped_by_restore = TRUE WHERE is_active`,
    );
    return count;
  });
