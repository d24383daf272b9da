import { z } from 'zod';
import {
  GRANTABLE_CAPABILITIES,
  LIMITS,
  blankAsAbsent,
  ids,
  keysOf,
  requiredText,
  resourceQuery,
  searchText,
  versionField,
} from '../common';

export const createRoleInput = z.object({
  /** If it is left out, the server makes one up. */
  name: blankAsAbsent(requiredText('角色标识', LIMITS.name)),
  display_name: requiredText('角色名称', LIMITS.name),
  capabilities: z
    .array(
      z.enum(keysOf(GRANTABLE_CAPABILITIES), '该权限不存在，或仅限管理员使用'),
      '权限必须是列表',
    )
    .optional(),
});
export type CreateRoleInput = z.output<typeof createRoleInput>;

export const updateRoleInput = createRoleInput
  .omit({ name: true })
  .partial()
  .extend({ version: versionField });
export type UpdateRoleInput = z.output<typeof updateRoleInput>;

export const roleResourceQuery = resourceQuery({ id: ids, q: searchText }, [
  'id',
  'name',
  'display_name',
]);
