import type { ObjectLiteral } from 'typeorm';
import { SIGN_IN_EVENTS } from '@contract';
import { insertMany, query, queryNumber, sql, updateRow } from '@api/platform/database/rows';
import { describeTables, quoted } from '@api/platform/database/tables';
import type { Platform } from '@api/platform/platform.module';
import { UserRow } from '@api/users/entities';
import { savedRows } from './saved-data';
import type { SavedData } from './saved-data';

// A restore takes orders back in time, but not who may sign in or which chat groups are told.
// Otherwise someone who has left would have their account again.

/** Each table is listed after the tables that it refers to. */
const REPLACED_WHOLE = ['roles', 'user_roles', 'robots'];

async function accountChangesIn(saved: SavedData): Promise<string[]> {
  const changes = [];
  for await (const { id, type, created_at } of savedRows(saved, 'account_events')) {
    if (!SIGN_IN_EVENTS.some((signIn) => signIn === type)) changes.push(`${id} ${created_at}`);
  }
  return changes;
}

/**
 * Whether the replaced data has every account event of the restored data. A trial or an abandoned
 * copy does not.
 */
export async function accountsAreCurrent(replaced: SavedData, restored: SavedData) {
  const known = new Set(await accountChangesIn(replaced));
  return (await accountChangesIn(restored)).every((event) => known.has(event));
}

/** Puts the replaced data's users, roles, robots and account record over the restored ones. */
export async function keepAccounts({ database }: Platform, replaced: SavedData) {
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
    for (const user of await rowsOf('users')) {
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

/**
 * Stops the robots, and returns how many. The restore may be a trial, whose test orders must not
 * reach a real group.
 */
export const stopRobots = ({ database }: Platform): Promise<number> =>
  database.write(async (transaction) => {
    const count = await queryNumber(transaction, sql`SELECT COUNT(*) FROM robots WHERE is_active`);
    await query(
      transaction,
      sql`UPDATE robots SET is_active = FALSE, stopped_by_restore = TRUE WHERE is_active`,
    );
    return count;
  });
