import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { EntityManager } from 'typeorm';
import { randomPassword } from '@contract';
import type { Colleague, CreateUserInput, UpdateUserInput, User } from '@contract';
import { clearedAfter } from '@api/platform/cleared-fields';
import { Clock } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import { insertRow } from '@api/platform/database/rows';
import { OperatorError } from '@api/platform/operator-error';
import { Refusal, badField, requireCurrent } from '@api/platform/refusal';
import { AccountLog } from './account-log';
import { OPERATOR } from './actor';
import type { Origin } from './actor';
import { AdminWriter } from './admin-writer';
import { describeChanges, describeFacts, userFacts } from './describe';
import { RoleRow, UserRoleRow, UserRow } from './entities';
import {
  ADMIN_ROLE,
  isAdmin,
  loadActiveStaff,
  loadMember,
  loadMembers,
  lockAdminWrites,
  usernameKey,
} from './members';
import type { Member } from './members';
import { hashNewPassword } from './passwords';
import { presentUser } from './present';
import { SignIns } from './sign-ins';
import type { WriteKind } from './write-kinds';

type NewUser = CreateUserInput & { must_change_password?: boolean };

async function grantRoles(transaction: EntityManager, userId: number, roleIds: number[]) {
  const roles = await transaction.findBy(RoleRow, { id: In(roleIds) });
  if (roles.length < new Set(roleIds).size) throw badField('role_ids', '所选角色不存在');
  await transaction.delete(UserRoleRow, { user_id: userId });
  await transaction.insert(
    UserRoleRow,
    roles.map((role) => ({ user_id: userId, role_id: role.id })),
  );
  return roles;
}

/** An admin cannot be deactivated, so as long as one exists, somebody can manage the system. */
function presentIfAllowed(member: Member): User {
  if (isAdmin(member) && !member.is_active)
    throw badField('is_active', '管理员账号不能停用', 'locked');
  return presentUser(member);
}

const readUser = async (manager: EntityManager, id: number) =>
  presentUser(await loadMember(manager, id));

@Injectable()
export class UsersService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly signIns: SignIns,
    private readonly log: AccountLog,
    private readonly writer: AdminWriter,
  ) {}

  async list(): Promise<User[]> {
    return (await loadMembers(this.database.read)).map(presentUser);
  }

  colleagues(): Promise<Colleague[]> {
    return loadActiveStaff(this.database.read);
  }

  get(id: number): Promise<User> {
    return readUser(this.database.read, id);
  }

  async create(by: Origin, { password, role_ids, ...details }: NewUser): Promise<User> {
    const password_hash = await hashNewPassword(by, 'password', password, details.username);
    const apply = (transaction: EntityManager) =>
      this.add(transaction, by, { ...details, password_hash }, role_ids);
    return this.writer.write(by, { kind: 'createUser', apply, again: readUser });
  }

  /** Creates a user in the caller's transaction, which holds the lock of `lockAdminWrites`. */
  async add(
    transaction: EntityManager,
    by: Origin,
    fields: Partial<UserRow> & Pick<UserRow, 'username' | 'password_hash'>,
    roleIds: number[],
  ): Promise<User> {
    const username_key = usernameKey(fields.username);
    if (await transaction.existsBy(UserRow, { username_key })) {
      throw badField('username', '该用户名已存在', 'name_taken');
    }
    const created_at = this.clock.now();
    const user = await insertRow(transaction, UserRow, { ...fields, username_key, created_at });
    await grantRoles(transaction, user.id, roleIds);
    const created = presentIfAllowed(await loadMember(transaction, user.id));
    const entry = { userId: user.id, details: describeFacts(userFacts(created)) };
    await this.log.add(transaction, by, 'user_created', entry);
    return created;
  }

  /** Gives a user these contact details, in such a transaction too. */
  async fillIn(
    transaction: EntityManager,
    by: Origin,
    member: Member,
    details: Partial<Pick<UserRow, 'full_name' | 'phone' | 'department'>>,
  ): Promise<void> {
    if (Object.keys(details).length === 0) return;
    await transaction.update(UserRow, member.id, { ...details, version: member.version + 1 });
    await this.logChanges(transaction, by, member);
  }

  async update(
    by: Origin,
    id: number,
    input: UpdateUserInput,
    kind: WriteKind = 'updateUser',
  ): Promise<User> {
    const { role_ids, version, ...details } = input;
    const apply = async (transaction: EntityManager) => {
      const member = await loadMember(transaction, id);
      requireCurrent('该用户', member.version, version);
      if (details.is_active === false) await this.signIns.endAll(transaction, id);
      if (role_ids) {
        const roles = await grantRoles(transaction, id, role_ids);
        if (isAdmin(member) && !isAdmin({ roles })) {
          throw badField('role_ids', '不能取消管理员的管理员角色', 'locked');
        }
      }
      const cleared = clearedAfter(member, details);
      await transaction.update(UserRow, id, { ...details, cleared, version: member.version + 1 });
      return this.logChanges(transaction, by, member);
    };
    return this.writer.write(by, { kind, apply, again: readUser });
  }

  async archive(by: Origin, id: number): Promise<User> {
    const apply = async (transaction: EntityManager) => {
      const member = await loadMember(transaction, id);
      if (isAdmin(member)) throw new Refusal('locked', '管理员账号不能删除');
      await transaction.update(UserRow, { id }, { archived_at: this.clock.now() });
      await transaction.delete(UserRoleRow, { user_id: id });
      await this.signIns.endAll(transaction, id);
      await this.log.add(transaction, by, 'user_deleted', { userId: id });
      return presentUser(member);
    };
    return this.writer.write(by, { kind: 'deleteUser', apply });
  }

  async resetPassword(by: Origin, id: number, password = randomPassword()) {
    const { username } = await loadMember(this.database.read, id);
    const password_hash = await hashNewPassword(by, 'new_password', password, username);
    return this.writeMember(id, async (transaction, member) => {
      await transaction.update(UserRow, { id }, { password_hash, must_change_password: true });
      await this.signIns.endAll(transaction, id);
      await this.log.add(transaction, by, 'password_reset', { userId: id });
      return { user: presentUser({ ...member, must_change_password: true }), password };
    });
  }

  /** Only the command line calls this. The application never takes the admin role away. */
  async revokeAdmin(id: number): Promise<User> {
    return this.writeMember(id, async (transaction, member) => {
      const role = member.roles.find(({ name }) => name === ADMIN_ROLE);
      if (!role) throw new OperatorError(`${member.username} is not an admin.`);
      if ((await transaction.countBy(UserRoleRow, { role_id: role.id })) === 1) {
        throw new OperatorError(`${member.username} is the last admin. Make another one first.`);
      }
      await transaction.delete(UserRoleRow, { user_id: id, role_id: role.id });
      // With no role left, they could still sign in and read every order.
      const is_active = member.is_active && member.roles.length > 1;
      await transaction.update(UserRow, { id }, { is_active, version: member.version + 1 });
      await this.signIns.endAll(transaction, id);
      return this.logChanges(transaction, OPERATOR, member);
    });
  }

  private async logChanges(transaction: EntityManager, by: Origin, before: Member): Promise<User> {
    const user = presentIfAllowed(await loadMember(transaction, before.id));
    const details = describeChanges(userFacts(presentUser(before)), userFacts(user));
    if (details.length > 0) {
      await this.log.add(transaction, by, 'user_changed', { userId: user.id, details });
    }
    return user;
  }

  private writeMember<T>(
    id: number,
    work: (transaction: EntityManager, member: Member) => Promise<T>,
  ) {
    return this.database.write(async (transaction) => {
      await lockAdminWrites(transaction);
      return work(transaction, await loadMember(transaction, id));
    });
  }
}
