import { z } from 'zod';
import { LIMITS } from '../limits';
import { PASSWORDS_DIFFER, weaknessOf } from '../passwords';
import { GRANTABLE_CAPABILITIES } from '../roles';
import { characterCount, keysOf } from '../text';
import { blankAsAbsent, idField, optionalText, requiredText, versionField } from './fields';

const NO_CREDENTIALS = '请输入用户名和密码';
const NO_ROLE = '请至少选择一个角色';

export const loginInput = z.object({
  username: requiredText('用户名', LIMITS.name, NO_CREDENTIALS),
  password: z.string(NO_CREDENTIALS).regex(/\S/, NO_CREDENTIALS),
});
export type LoginInput = z.output<typeof loginInput>;

export const refreshInput = z.object({ refresh: z.string('缺少刷新令牌，请重新登录') });

/** Never trimmed: a password is what was typed. */
export const passwordField = z
  .string('请填写密码')
  .regex(/\S/, '请填写密码')
  .refine((text) => {
    const length = characterCount(text);
    return length >= LIMITS.passwordMin && length <= LIMITS.passwordMax;
  }, `密码长度必须为${LIMITS.passwordMin}到${LIMITS.passwordMax}个字符`);

/** The server also compares it with the username, which not every form holds. */
const newPasswordField = passwordField.superRefine((password, context) => {
  const weakness = context.issues.length === 0 && weaknessOf(password);
  if (weakness) context.addIssue(weakness);
});

export const contactDetailsInput = z.object({
  full_name: optionalText('姓名', LIMITS.name),
  email: optionalText('邮箱', LIMITS.name).refine(
    (text) => !text || (text.length <= LIMITS.name && /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(text)),
    '请填写有效的邮箱地址',
  ),
  phone: optionalText('电话', LIMITS.name),
  department: optionalText('部门', LIMITS.name),
});

const roleIds = z.array(idField('角色编号无效'), NO_ROLE).min(1, NO_ROLE).max(LIMITS.maxPageSize);
const isActive = z.boolean('启用状态必须是 true 或 false');

const newUser = contactDetailsInput.extend({
  username: requiredText('用户名', LIMITS.name),
  password: newPasswordField,
  confirm_password: z.string('请再次输入密码'),
  role_ids: roleIds,
  is_active: isActive.optional(),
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

export const updateProfileInput = contactDetailsInput.extend({ version: versionField });
export type UpdateProfileInput = z.output<typeof updateProfileInput>;

export const updateUserInput = updateProfileInput.extend({
  role_ids: roleIds.optional(),
  is_active: isActive.optional(),
});
export type UpdateUserInput = z.output<typeof updateUserInput>;

export const resetPasswordInput = z.object({ new_password: blankAsAbsent(newPasswordField) });

export const changePasswordInput = z
  .object({
    old_password: z.string('请填写当前密码').min(1, '请填写当前密码'),
    new_password: newPasswordField,
  })
  .refine((input) => input.new_password !== input.old_password, {
    path: ['new_password'],
    error: '新密码不能与当前密码相同',
  });
export type ChangePasswordInput = z.output<typeof changePasswordInput>;

export const createRoleInput = z.object({
  /** Left out, the server makes one up. */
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
