import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { In } from 'typeorm';
import { squeezeText } from '@contract';
import type { AccountEvent, AccountEventQuery } from '@contract';
import type { ReadRepository } from '@api/platform/database/repositories';
import type { PagedRows, Window } from '@api/platform/paged-lists';
import { rowsNamed } from '@api/platform/pinyin';
import { AccountEventRow, UserRow } from '@api/users/entities';
import { presentPerson } from '@api/users/present';

/** Lists what `AccountLog` has recorded. */
@Injectable()
export class AccountEventsService {
  constructor(
    @InjectRepository(AccountEventRow) private readonly events: ReadRepository<AccountEventRow>,
    @InjectRepository(UserRow) private readonly users: ReadRepository<UserRow>,
  ) {}

  async list(
    { filter: { q, type } = {}, sort }: AccountEventQuery,
    { offset, limit }: Window,
  ): Promise<PagedRows<AccountEvent>> {
    const everyone = await this.users.find();
    const found = q ? await rowsNamed(everyone, (user) => [user.username, user.full_name], q) : [];
    const named = found.map((user) => user.id);
    const ofType = type ? { type } : {};
    const anyOf = [
      { user_id: In(named) },
      { actor_id: In(named) },
      { address: squeezeText(q ?? '') },
    ];
    const [rows, total] = await this.events.findAndCount({
      where: q ? anyOf.map((match) => ({ ...match, ...ofType })) : ofType,
      // Ids rise with time, so the primary key serves both sorts.
      order: { id: sort?.[1] ?? 'DESC' },
      skip: offset,
      take: limit,
    });
    const people = new Map<unknown, AccountEvent['user']>(
      everyone.map((user) => [user.id, presentPerson(user)]),
    );
    return {
      total,
      rows: rows.map(({ user_id, actor_id, created_at, ...event }) => ({
        ...event,
        created_at: created_at.toISOString(),
        user: people.get(user_id) ?? null,
        actor: people.get(actor_id) ?? null,
      })),
    };
  }
}
