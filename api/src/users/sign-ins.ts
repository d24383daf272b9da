import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import type { EntityManager } from 'typeorm';
import type { Capability } from '../../contract';
import { Clock, DAY, later } from '../platform/clock';
import { Database } from '../platform/database/database';
import { query, sql } from '../platform/database/rows';
import type { Actor } from './actor';
import { capabilitiesOf } from './directory';
import { SignInRow } from './entities';

const LIFETIME = 30 * DAY;

interface HeldRole {
  id: number;
  must_change_password: number;
  name: string | null;
  capabilities: string | null;
}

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
    const rows = await query<HeldRole>(
      this.database.read,
      sql`SELECT users.id, users.must_change_password, roles.name, roles.capabilities
          FROM sign_ins
          JOIN users ON users.id = sign_ins.user_id
          LEFT JOIN user_roles ON user_roles.user_id = users.id
          LEFT JOIN roles ON roles.id = user_roles.role_id
          WHERE sign_ins.id = ${signInId} AND sign_ins.expires_at > ${this.clock.now()}
            AND users.is_active AND users.archived_at IS NULL`,
    );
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
