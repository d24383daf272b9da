import { PasswordInput } from 'react-admin';
import type { PasswordInputProps } from 'react-admin';
import { LIMITS } from '@contract';
import type { User } from '@contract';
import { FieldRow } from './FieldRow';
import { LineInput } from './inputs';

export const PASSWORD_HINT = `${LIMITS.passwordMin} 到 ${LIMITS.passwordMax} 个字符`;

export const SecretInput = (props: PasswordInputProps) => (
  <PasswordInput helperText={false} autoComplete="new-password" isRequired {...props} />
);

export const contactDetailsOf = (user?: User) => ({
  full_name: user?.full_name ?? '',
  department: user?.department ?? '',
  email: user?.email ?? '',
  phone: user?.phone ?? '',
});

export const accountFacts = (user: User) => ({
  角色: user.role_display_names.join('、'),
  姓名: user.full_name,
  部门: user.department,
  邮箱: user.email,
  电话: user.phone,
});

export const ContactInputs = () => (
  <FieldRow>
    <LineInput source="full_name" label="姓名" />
    <LineInput source="department" label="部门" />
    <LineInput source="email" label="邮箱" type="email" />
    <LineInput source="phone" label="电话" type="tel" />
  </FieldRow>
);
