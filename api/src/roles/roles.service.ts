import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { EntityManager } from 'typeorm';
import { isBuiltInRole } from '@contract';
import type { CreateRoleInput, Role, UpdateRoleInput } from '@contract';
import { Database } from '@api/platform/database/database';
import type { ReadRepository } from '@api/platform/database/repositories';
import { insertRow } from '@api/platform/database/rows';
import { madeUpName, requireFreeNames } from '@api/platform/names';
import { Refusal, notFound, requireCurrent } from '@api/platform/refusal';
import { AccountLog } from '@api/users/account-log';
import type { Origin } from '@api/users/actor';
import { AdminWriter } from '@api/users/admin-writer';
import { describeChanges, describeFacts, roleFacts } from '@api/users/describe';
import { RoleRow, UserRoleRow } from '@api/users/entities';
import { loadMembers } from '@api/users/members';
import { presentRole } from '@api/users/present';
import type { WriteKind } from '@api/users/write-kinds';

const ALL = { order: { id: 'ASC' } } as const;

function pick(roles: RoleRow[], id: number): RoleRow {
  const role = roles.find((candidate) => candidate.id === id);
  if (!role) throw notFound('角色不存在');
  return role;
}

function pickCustom(roles: RoleRow[], id: number): RoleRow {
  const role = pick(roles, id);
  if (isBuiltInRole(role.name)) throw new Refusal('locked', '内置角色不能修改或删除');
  return role;
}

const readRole = async (manager: EntityManager, id: number) =>
  presentRole(pick(await manager.find(RoleRow, ALL), id), await loadMembers(manager));

@Injectable()
export class RolesService {
  constructor(
    @InjectRepository(RoleRow) private readonly roles: ReadRepository<RoleRow>,

    private readonly database: Database,
    private readonly log: AccountLog,
    private readonly writer: AdminWriter,
  ) {}

  async list(): Promise<Role[]> {
    const everyone = await loadMembers(this.database.read);
    return (await this.roles.find(ALL)).map((role) => presentRole(role, everyone));
  }

  get(id: number): Promise<Role> {
    return readRole(this.database.read, id);
  }

  create(by: Origin, { name = madeUpName('role'), ...details }: CreateRoleInput): Promise<Role> {
    return this.write(by, 'createRole', async (transaction, roles) => {
      requireFreeNames('角色', { name, ...details }, roles);
      const role = presentRole(await insertRow(transaction, RoleRow, { name, ...details }), []);
      await this.log.add(transaction, by, 'role_created', {
        details: describeFacts(roleFacts(role)),
      });
      return role;
    });
  }

  update(by: Origin, id: number, { version, ...details }: UpdateRoleInput): Promise<Role> {
    return this.write(by, 'updateRole', async (transaction, roles) => {
      const before = pickCustom(roles, id);
      requireCurrent('该角色', before.version, version);
      requireFreeNames('角色', { id, ...details }, roles);
      await transaction.update(RoleRow, { id }, { ...details, version: before.version + 1 });
      const after = await transaction.findOneByOrFail(RoleRow, { id });
      const role = presentRole(after, await loadMembers(transaction));
      const changes = describeChanges(roleFacts(presentRole(before, [])), roleFacts(role));
      if (changes.length > 0) {
        const entry = { details: [`角色：${role.display_name}`, ...changes] };
        await this.log.add(transaction, by, 'role_changed', entry);
      }
      return role;
    });
  }

  delete(by: Origin, id: number): Promise<Role> {
    return this.write(by, 'deleteRole', async (transaction, roles) => {
      const role = presentRole(pickCustom(roles, id), []);
      const holders = await transaction.countBy(UserRoleRow, { role_id: id });
      if (holders > 0) throw new Refusal('locked', `还有 ${holders} 位用户使用该角色，不能删除`);
      await transaction.delete(RoleRow, { id });
      await this.log.add(transaction, by, 'role_deleted', {
        details: describeFacts(roleFacts(role)),
      });
      return role;
    });
  }

  private write(
    by: Origin,
    kind: WriteKind,
    work: (transaction: EntityManager, roles: RoleRow[]) => Promise<Role>,
  ) {
    return this.writer.write(by, {
      kind,
      apply: async (transaction) => work(transaction, await transaction.find(RoleRow, ALL)),
      again: kind === 'deleteRole' ? undefined : readRole,
    });
  }
}
