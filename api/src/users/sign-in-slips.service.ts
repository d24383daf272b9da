import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { EntityManager } from 'typeorm';
import type { Person, SlipsResult } from '@contract';
import { Clock, later } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import { badField } from '@api/platform/refusal';
import { AccountLog, SIGN_IN_RECORDS_KEPT } from './account-log';
import type { Origin } from './actor';
import { UserRow } from './entities';
import { isAdmin, loadMembers, lockAdminWrites } from './members';
import { makeFirstPassword } from './passwords';
import type { FirstPassword } from './passwords';
import { presentPerson } from './present';
import { usersSeenSignedIn } from './sign-ins.queries';

/** Gives new first passwords, for printed slips, to people who have never signed in. */
@Injectable()
export class SignInSlipsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly log: AccountLog,
  ) {}

  /** An account that is older than the log's sign-ins may have been used, so it is left out. */
  async newcomers(manager: EntityManager = this.database.read): Promise<Person[]> {
    const loggedSince = later(this.clock.now(), -SIGN_IN_RECORDS_KEPT);
    const seen = new Set((await usersSeenSignedIn(manager)).map(({ user_id }) => user_id));
    return (await loadMembers(manager))
      .filter((member) => member.is_active && !isAdmin(member))
      .filter(({ id, created_at }) => created_at > loggedSince && !seen.has(id))
      .map(presentPerson);
  }

  /** It keeps no retry key, since a second answer must not hold the same passwords. */
  async issue(by: Origin, userIds: number[]): Promise<SlipsResult> {
    const asked = await this.database.read.find(UserRow, {
      where: { id: In(userIds) },
      order: { id: 'ASC' },
    });
    if (asked.length < new Set(userIds).size) throw badField('user_ids', '所选用户不存在');
    const passwords = new Map<number, FirstPassword>();
    for (const { id } of await this.newcomers()) {
      if (userIds.includes(id)) passwords.set(id, await makeFirstPassword());
    }
    return this.database.write(async (transaction) => {
      // A sign-in takes this lock too. It either shows in the log by now, or fails on its old slip.
      await lockAdminWrites(transaction);
      const stillNew = new Set((await this.newcomers(transaction)).map(({ id }) => id));
      const result: SlipsResult = { users: [], skipped: [] };
      for (const person of asked.map(presentPerson)) {
        const { id } = person;
        const first = stillNew.has(id) && passwords.get(id);
        if (!first) {
          result.skipped.push(person);
          continue;
        }
        const { password, password_hash } = first;
        await transaction.update(UserRow, { id }, { password_hash, must_change_password: true });
        await this.log.add(transaction, by, 'password_reset', {
          userId: id,
          details: ['补打登录条'],
        });
        result.users.push({ ...person, password });
      }
      return result;
    });
  }
}
