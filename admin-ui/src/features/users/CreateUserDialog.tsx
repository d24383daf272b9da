import { checkInput, createUserInput } from '@contract';
import {
  contactDetailsOf,
  ContactInputs,
  PASSWORD_HINT,
  SecretInput,
} from '@/shared/form/accountInputs';
import { FieldRow } from '@/shared/form/FieldRow';
import { FormDialog } from '@/shared/form/FormDialog';
import { LineInput } from '@/shared/form/inputs';
import type { Closable } from '@/shared/records/recordCommands';
import { useCreateCommand } from '@/shared/records/recordCommands';
import { RolesInput } from './RolesInput';

const BLANK = {
  username: '',
  password: '',
  confirm_password: '',
  role_ids: [],
  ...contactDetailsOf(),
};

export function CreateUserDialog({ onClose }: Closable) {
  const command = useCreateCommand('users', {
    success: '用户创建成功',
    failure: '创建用户失败',
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title="创建用户"
      submitLabel="创建"
      command={command}
      defaultValues={BLANK}
      check={(values) => checkInput(createUserInput, values)}
      onClose={onClose}
    >
      <LineInput
        source="username"
        label="用户名"
        isRequired
        autoFocus
        helperText="用于登录，不区分大小写，创建后不能修改"
      />
      <FieldRow>
        <SecretInput source="password" label="密码" helperText={PASSWORD_HINT} />
        <SecretInput source="confirm_password" label="确认密码" />
      </FieldRow>
      <RolesInput />
      <ContactInputs />
    </FormDialog>
  );
}
