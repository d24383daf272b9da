import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { Calendar } from '@api/platform/calendar';
import { MIGRATIONS_TABLE } from '@api/platform/database/migrations';
import { isMysql, query, queryNumber, sql, verbatim } from '@api/platform/database/rows';
import { describeTables, quoted } from '@api/platform/database/tables';
import type { Platform } from '@api/platform/platform.module';
import { StateFile } from '@api/platform/state-file';
import type { BackupFolder } from './backup-folder';
import { savedRows } from './saved-data';
import type { SavedData } from './saved-data';

// Order numbers and ids are on printed sheets and in QR codes, so a restore must not let any be
// used again. That holds for the data that it replaced, and for data that was lost.

/** The highest id that each table has given, whether or not its row is still there. */
export type LastIds = Map<string, number>;

/** This is twice the largest import, which is the only way to make orders faster than one a second. */
const MARGIN = 10_000;
const IDS_COUNT_FROM = new Date('2026-01-01T00:00:00Z');
/** A skip uses at most half of what an id's column holds, in case the clock is decades ahead. */
const HIGHEST_SKIP = 2 ** 30;

/** The last skip is stored with the backups, so that a second restore soon afterwards skips further. */
const lastSkip = z.object({ id: z.int(), day: z.string(), number: z.int() });

const lastSkipIn = ({ path }: BackupFolder) =>
  new StateFile({ dataDir: path }, 'last-skip.json', lastSkip);

async function lastIdOf(manager: EntityManager, table: string): Promise<number> {
  if (!isMysql(manager)) {
    return queryNumber(manager, sql`SELECT seq FROM sqlite_sequence WHERE name = ${table}`);
  }
  // information_schema has the same figure, but there it may be a day old.
  const [row] = await query<Record<string, string>>(
    manager,
    sql`SHOW CREATE TABLE ${quoted(table)}`,
  );
  return Number(/ AUTO_INCREMENT=(\d+)/.exec(row?.['Create Table'] ?? '')?.[1] ?? 1) - 1;
}

export async function readLastIds(manager: EntityManager): Promise<LastIds> {
  const lastIds: LastIds = new Map();
  for (const { name, columns } of await describeTables(manager)) {
    if (name === MIGRATIONS_TABLE || !columns.some((column) => column.isGenerated)) continue;
    lastIds.set(name, await lastIdOf(manager, name));
  }
  return lastIds;
}

async function raiseLastIds(manager: EntityManager, floorOf: (table: string) => number) {
  for (const [table, present] of await readLastIds(manager)) {
    const last = floorOf(table);
    if (last <= present) continue;
    if (isMysql(manager)) {
      const next = verbatim(String(last + 1));
      await query(manager, sql`ALTER TABLE ${quoted(table)} AUTO_INCREMENT = ${next}`);
    } else {
      await query(manager, sql`DELETE FROM sqlite_sequence WHERE name = ${table}`);
      await query(
        manager,
        sql`INSERT INTO sqlite_sequence VALUES (${table}, CAST(${last} AS INTEGER))`,
      );
    }
  }
}

const lastNumberOf = (manager: EntityManager, day: unknown) =>
  queryNumber(manager, sql`SELECT last_number FROM order_counters WHERE day = ${day}`);

/** The numbers that are passed over belong to no order, and are counted as skipped. */
async function raiseLastNumber(manager: EntityManager, day: unknown, last: number) {
  const skipped = last - (await lastNumberOf(manager, day));
  if (skipped <= 0) return;
  const counter = sql`order_counters WHERE day = ${day}`;
  const before = await queryNumber(manager, sql`SELECT skipped FROM ${counter}`);
  await query(manager, sql`DELETE FROM ${counter}`);
  await query(
    manager,
    sql`INSERT INTO order_counters (day, last_number, skipped) VALUES (${day}, ${last}, ${before + skipped})`,
  );
}

/**
 * Whether the replaced data is the very database that the restored orders came from, and so knows
 * every number given since. A copy that was itself restored, such as a standby, has skipped far
 * ahead. One that was left behind has lower ids than the snapshot, or than the restore that moved
 * the work elsewhere. That restore may have been a trial, but a needless skip does no harm.
 */
export async function knowsAllGivenSince(
  { database }: Platform,
  backups: BackupFolder,
  lastIds?: LastIds,
) {
  const last = lastIds?.get('orders') ?? -1;
  const restored = await queryNumber(database.source.manager, sql`SELECT MAX(id) FROM orders`);
  const skippedTo = (await lastSkipIn(backups).read())?.id ?? 0;
  return last >= Math.max(restored, skippedTo) && last - restored < MARGIN / 2;
}

/** Raises the counters to where the replaced data had left them. */
export async function carryCounters(
  { database }: Platform,
  replaced: SavedData,
  lastIds?: LastIds,
) {
  await raiseLastIds(database.source.manager, (table) => lastIds?.get(table) ?? 0);
  await database.write(async (transaction) => {
    for await (const { day, last_number } of savedRows(replaced, 'order_counters')) {
      await raiseLastNumber(transaction, day, Number(last_number));
    }
  });
}

/**
 * Skips whatever lost data may have given out. The counters go to a value that the clock sets, one
 * for each second, so a later restore starts above an earlier one, whichever snapshots they took.
 */
export async function skipCounters({ database, settings, clock }: Platform, backups: BackupFolder) {
  const { manager } = database.source;
  const file = lastSkipIn(backups);
  const earlier = await file.read();
  const calendar = new Calendar(settings, clock);
  const day = calendar.today();
  const secondsSince = (start: Date) =>
    Math.min(Math.floor((clock.now().getTime() - start.getTime()) / 1000), HIGHEST_SKIP);

  const ids = [...(await readLastIds(manager)).values(), earlier?.id ?? 0];
  const numbers = [await lastNumberOf(manager, day), earlier?.day === day ? earlier.number : 0];
  const id = Math.max(...ids, secondsSince(IDS_COUNT_FROM)) + MARGIN;
  const number = Math.max(...numbers, secondsSince(calendar.startOf(day))) + MARGIN;
  await raiseLastIds(manager, () => id);
  await database.write((transaction) => raiseLastNumber(transaction, day, number));
  await file.write({ id, day, number });
}
