import { z } from 'zod';
import {
  PASSWORDS_DIFFER,
  contactDetailsInput,
  newPasswordField,
  updateProfileInput,
} from '../account';
import {
  LIMITS,
  blankAsAbsent,
  idField,
  ids,
  isActiveField,
  isActiveFilter,
  requiredText,
  resourceQuery,
  searchText,
} from '../common';

const NO_ROLE = '请至少选择一个角色';

const roleIds = z.array(idField('角色编号无效'), NO_ROLE).min(1, NO_ROLE).max(LIMITS.maxPageSize);

const newUser = contactDetailsInput.extend({
  username: requiredText('用户名', LIMITS.name),
  password: newPasswordField,
  confirm_password: z.string('请再次输入密码'),
  role_ids: roleIds,
  is_active: isActiveField.optional(),
});

const passwordsMatch = z.refine<{ password: string; confirm_password?: string }>(
  (input) => (input.confirm_password ?? input.password) === input.password,
  { path: ['confirm_password'], error: PASSWORDS_DIFFER },
);

export const createUserInput = newUser.check(passwordsMatch);

/** A program has no typing slips to catch, so the resource route may omit the confirmation. */
export const createUserResourceInput = newUser
  .partial({ confirm_password: true })
  .check(passwordsMatch);
export type CreateUserInput = z.output<typeof createUserResourceInput>;

export const updateUserInput = updateProfileInput.extend({
  role_ids: roleIds.optional(),
  is_active: isActiveField.optional(),
});
export type UpdateUserInput = z.output<typeof updateUserInput>;

export const resetPasswordInput = z.object({ new_password: blankAsAbsent(newPasswordField) });

const NOBODY = '请至少选择一位员工';

export const slipsInput = z.object({
  user_ids: z
    .array(idField('用户编号无效'), NOBODY)
    .min(1, NOBODY)
    .max(LIMITS.importUsers, `一次最多补打 ${LIMITS.importUsers} 张登录条`),
});
export type SlipsInput = z.output<typeof slipsInput>;

export const userResourceQuery = resourceQuery(
  { id: ids, q: searchText, role_id: blankAsAbsent(idField()), is_active: isActiveFilter },
  ['id', 'username', 'full_name', 'email', 'phone', 'department', 'is_active', 'created_at'],
);
