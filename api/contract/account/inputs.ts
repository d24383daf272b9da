import { z } from 'zod';
import { LIMITS, characterCount, optionalText, requiredText, versionField } from '../common';
import { weaknessOf } from './passwords';

const NO_CREDENTIALS = '请输入用户名和密码';

export const loginInput = z.object({
  username: requiredText('用户名', LIMITS.name, NO_CREDENTIALS),
  password: z.string(NO_CREDENTIALS).regex(/\S/, NO_CREDENTIALS),
});
export type LoginInput = z.output<typeof loginInput>;

export const refreshInput = z.object({ refresh: z.string('缺少刷新令牌，请重新登录') });

/** A password is never trimmed, since its spaces are part of it. */
export const passwordField = z
  .string('请填写密码')
  .regex(/\S/, '请填写密码')
  .refine((text) => {
    const length = characterCount(text);
    return length >= LIMITS.passwordMin && length <= LIMITS.passwordMax;
  }, `密码长度必须为${LIMITS.passwordMin}到${LIMITS.passwordMax}个字符`);

/** The server also refuses a password that equals the username, which not every form knows. */
export const newPasswordField = passwordField.superRefine((password, context) => {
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

export const updateProfileInput = contactDetailsInput.extend({ version: versionField });
export type UpdateProfileInput = z.output<typeof updateProfileInput>;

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
