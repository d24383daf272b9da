import { IsNull } from 'typeorm';
import type { EntityManager } from 'typeorm';
import { BUILT_IN_ROLES, CAPABILITIES, foldText, isBuiltInRole } from '@contract';
import type { Capability, Colleague } from '@contract';
import { digestOf } from '@api/platform/digest';
import { notFound } from '@api/platform/refusal';
import { RoleRow, UserRoleRow, UserRow } from './entities';

export const ADMIN_ROLE = 'admin';

export interface Member extends UserRow {
  roles: RoleRow[];
}

export const usernameKey = (username: string): string => digestOf(foldText(username.trim()));

export const isAdmin = ({ roles }: Pick<Member, 'roles'>): boolean =>
  roles.some((role) => role.name === ADMIN_ROLE);

export function capabilitiesOf(roles: Pick<RoleRow, 'name' | 'capabilities'>[]): Capability[] {
  const held = roles.flatMap((role) =>
    isBuiltInRole(role.name) ? BUILT_IN_ROLES[role.name].capabilities : role.capabilities,
  );
  if (held.includes('money.record')) held.push('money.view');
  return CAPABILITIES.filter((capability) => held.includes(capability));
}

/** Administrators' writes are rare, so they all lock the same row and run one at a time. */
export async function lockAdminWrites(transaction: EntityManager): Promise<void> {
  await transaction.update(RoleRow, { name: ADMIN_ROLE }, { name: ADMIN_ROLE });
}

/** Everyone who is not archived, or one of them. Roles are in id order, so admin comes first. */
export async function loadMembers(manager: EntityManager, id?: number): Promise<Member[]> {
  const users = await manager.find(UserRow, {
    where: { archived_at: IsNull(), ...(id && { id }) },
    order: { id: 'ASC' },
  });
  const roles = await manager.find(RoleRow, { order: { id: 'ASC' } });
  const grants = await manager.findBy(UserRoleRow, id ? { user_id: id } : {});
  const granted = new Set(grants.map((grant) => `${grant.user_id}:${grant.role_id}`));
  return users.map((user) => ({
    ...user,
    roles: roles.filter((role) => granted.has(`${user.id}:${role.id}`)),
  }));
}

/** Everyone who can sign in, and so can be asked or given work. */
export const loadActiveStaff = async (manager: EntityManager): Promise<Colleague[]> =>
  (await loadMembers(manager))
    .filter((member) => member.is_active)
    .map(({ id, username, full_name, roles }) => ({
      id,
      username,
      full_name,
      role_display_names: roles.map((role) => role.display_name),
      capabilities: capabilitiesOf(roles),
    }));

export async function loadMember(manager: EntityManager, id: number): Promise<Member> {
  const [member] = await loadMembers(manager, id);
  if (!member) throw notFound('用户不存在');
  return member;
}

export const findByUsername = (manager: EntityManager, username: string) =>
  manager.findOneBy(UserRow, { username_key: usernameKey(username), archived_at: IsNull() });
