import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import type { EntityManager } from 'typeorm';
import type { Capability } from '@contract';
import { Clock, DAY, later } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import type { Actor } from './actor';
import { SignInRow } from './entities';
import { capabilitiesOf } from './members';
import { rolesOfSignIn } from './sign-ins.queries';

const LIFETIME = 30 * DAY;

@Injectable()
export class SignIns {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async begin(transaction: EntityManager, userId: number): Promise<SignInRow> {
    const expires_at = later(this.clock.now(), LIFETIME);
    const signIn = { id: randomUUID(), user_id: userId, expires_at };
    await transaction.insert(SignInRow, signIn);
    return signIn;
  }

  /** Read afresh for every request, so that a change to a user takes effect on the next one. */
  async actorOf(signInId: string): Promise<Actor | undefined> {
    const rows = await rolesOfSignIn(this.database.read, signInId, this.clock.now());
    const [user] = rows;
    if (!user) return undefined;
    const roles = rows.map(({ name, capabilities }) => ({
      name: name ?? '',
      capabilities: JSON.parse(capabilities ?? '[]') as Capability[],
    }));
    return {
      id: user.id,
      signInId,
      mustChangePassword: Boolean(user.must_change_password),
      capabilities: capabilitiesOf(roles),
    };
  }

  async end(transaction: EntityManager, signInId: string): Promise<void> {
    await transaction.delete(SignInRow, { id: signInId });
  }

  async endAll(transaction: EntityManager, userId: number, except = ''): Promise<void> {
    await transaction.delete(SignInRow, { user_id: userId, id: Not(except) });
  }
}
