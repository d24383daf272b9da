import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { AccountEvent, AccountEventQuery, AccountEventType } from '../../contract';
import { Clock } from '../platform/clock';
import { Database } from '../platform/database/database';
import { allOf, insertRow, queryNumber, selectRows, sql } from '../platform/database/rows';
import { limitTo, mentions, orderBy } from '../platform/paged-lists';
import type { PagedRows, Window } from '../platform/paged-lists';
import type { Origin } from './actor';
import { AccountEventRow, UserRow } from './entities';
import { presentPerson } from './present';

/** Both always fit their columns, whatever a proxy or a list of roles holds. */
const ADDRESS_LENGTH = 64;
const DETAILS_LENGTH = 15_000;

/** Who signed in, and who changed which user or role. */
@Injectable()
export class AccountLog {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** In the transaction of the change itself, so that neither is stored without the other. */
  async add(
    transaction: EntityManager,
    by: Origin,
    type: AccountEventType,
    { userId, details = [] }: { userId?: number; details?: string[] },
  ): Promise<void> {
    await insertRow(transaction, AccountEventRow, {
      type,
      user_id: userId ?? null,
      actor_id: by.id ?? null,
      address: (by.address ?? '').replace(/^::ffff:/, '').slice(0, ADDRESS_LENGTH),
      details: details.join('\n').slice(0, DETAILS_LENGTH),
      created_at: this.clock.now(),
    });
  }

  async list(
    { filter: { q, type } = {}, sort }: AccountEventQuery,
    window: Window,
  ): Promise<PagedRows<AccountEvent>> {
    const { read } = this.database;
    const everyone = await read.find(UserRow);
    const named = everyone
      .filter((user) => q && (mentions(user.username, q) || mentions(user.full_name, q)))
      .map((user) => user.id);
    const wanted = allOf([
      type && sql`type = ${type}`,
      Boolean(q) && sql`user_id IN (${named}) OR actor_id IN (${named}) OR address = ${q}`,
    ]);
    // Ids rise with time, so the primary key serves both sorts.
    const order = orderBy('account_events', ['id', sort?.[1] ?? 'DESC']);
    const rows = await selectRows(
      read,
      AccountEventRow,
      sql`WHERE ${wanted} ORDER BY ${order} ${limitTo(window)}`,
    );
    const people = new Map<unknown, AccountEvent['user']>(
      everyone.map((user) => [user.id, presentPerson(user)]),
    );
    return {
      total: await queryNumber(read, sql`SELECT COUNT(*) FROM account_events WHERE ${wanted}`),
      rows: rows.map(({ user_id, actor_id, created_at, ...event }) => ({
        ...event,
        created_at: created_at.toISOString(),
        user: people.get(user_id) ?? null,
        actor: people.get(actor_id) ?? null,
      })),
    };
  }
}
