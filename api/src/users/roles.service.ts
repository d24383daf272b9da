import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { CreateRoleInput, Role, UpdateRoleInput } from '../../contract';
import { Database } from '../platform/database/database';
import { insertRow } from '../platform/database/rows';
import { madeUpName, requireFreeNames } from '../platform/names';
import { Refusal, notFound } from '../platform/refusal';
import { AccountLog } from './account-log';
import type { Origin } from './actor';
import { describeChanges, describeFacts, roleFacts } from './describe';
import { loadMembers, lockDirectory } from './directory';
import { RoleRow } from './entities';
import { presentRole } from './present';

async function loadRoles(manager: EntityManager): Promise<Role[]> {
  const everyone = await loadMembers(manager);
  const roles = await manager.find(RoleRow, { order: { id: 'ASC' } });
  return roles.map((role) => presentRole(role, everyone));
}

function pick(roles: Role[], id: number): Role {
  const role = roles.find((candidate) => candidate.id === id);
  if (!role) throw notFound('角色不存在');
  return role;
}

function pickCustom(roles: Role[], id: number): Role {
  const role = pick(roles, id);
  if (role.built_in) throw new Refusal('locked', '内置角色不能修改或删除');
  return role;
}

@Injectable()
export class RolesService {
  constructor(
    private readonly database: Database,
    private readonly log: AccountLog,
  ) {}

  list(): Promise<Role[]> {
    return loadRoles(this.database.read);
  }

  async get(id: number): Promise<Role> {
    return pick(await this.list(), id);
  }

  create(by: Origin, { name = madeUpName('role'), ...details }: CreateRoleInput): Promise<Role> {
    return this.change(async (transaction, roles) => {
      requireFreeNames('角色', { name, ...details }, roles);
      const role = presentRole(await insertRow(transaction, RoleRow, { name, ...details }), []);
      await this.log.add(transaction, by, 'role_created', {
        details: describeFacts(roleFacts(role)),
      });
      return role;
    });
  }

  update(by: Origin, id: number, details: UpdateRoleInput): Promise<Role> {
    return this.change(async (transaction, roles) => {
      const before = pickCustom(roles, id);
      requireFreeNames('角色', { id, ...details }, roles);
      await transaction.update(RoleRow, { id }, { id, ...details });
      const role = pick(await loadRoles(transaction), id);
      const changes = describeChanges(roleFacts(before), roleFacts(role));
      if (changes.length > 0) {
        const entry = { details: [`角色：${role.display_name}`, ...changes] };
        await this.log.add(transaction, by, 'role_changed', entry);
      }
      return role;
    });
  }

  delete(by: Origin, id: number): Promise<Role> {
    return this.change(async (transaction, roles) => {
      const role = pickCustom(roles, id);
      if (role.members.length > 0) {
        throw new Refusal('locked', `还有 ${role.members.length} 位用户使用该角色，不能删除`);
      }
      await transaction.delete(RoleRow, { id });
      await this.log.add(transaction, by, 'role_deleted', {
        details: describeFacts(roleFacts(role)),
      });
      return role;
    });
  }

  private change(work: (transaction: EntityManager, roles: Role[]) => Promise<Role>) {
    return this.database.write(async (transaction) => {
      await lockDirectory(transaction);
      return work(transaction, await loadRoles(transaction));
    });
  }
}
