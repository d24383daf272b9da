import { isBuiltInRole } from '@contract';
import type { Person, Role, User } from '@contract';
import type { RoleRow } from './entities';
import { capabilitiesOf } from './members';
import type { Member } from './members';

export const presentPerson = ({ id, username, full_name }: Person): Person => ({
  id,
  username,
  full_name,
});

const presentRoleBrief = ({ id, name, display_name }: RoleRow) => ({ id, name, display_name });

export const presentUser = (member: Member): User => ({
  ...presentPerson(member),
  version: member.version,
  email: member.email,
  phone: member.phone,
  department: member.department,
  is_active: member.is_active,
  must_change_password: member.must_change_password,
  created_at: member.created_at.toISOString(),
  roles: member.roles.map(presentRoleBrief),
  role_ids: member.roles.map((role) => role.id),
  role_names: member.roles.map((role) => role.name),
  role_display_names: member.roles.map((role) => role.display_name),
  role: member.roles[0]?.name ?? '',
  capabilities: capabilitiesOf(member.roles),
});

export const presentRole = (role: RoleRow, everyone: Member[]): Role => ({
  ...presentRoleBrief(role),
  version: role.version,
  built_in: isBuiltInRole(role.name),
  capabilities: capabilitiesOf([role]),
  members: everyone
    .filter((member) => member.roles.some(({ id }) => id === role.id))
    .map(presentPerson),
});
