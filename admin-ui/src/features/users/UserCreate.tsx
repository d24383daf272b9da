import { checkInput, createUserInput } from '@contract';
import {
  contactDetailsOf,
  ContactInputs,
  PASSWORD_HINT,
  SecretInput,
} from '@/shared/form/accountInputs';
import { FieldRow } from '@/shared/form/FieldRow';
import { LineInput } from '@/shared/form/inputs';
import { CreateDialog } from '@/shared/records/dialogs';
import { RolesInput } from './RolesInput';

const BLANK = {
  username: '',
  password: '',
  confirm_password: '',
  role_ids: [],
  ...contactDetailsOf(),
};

export const UserCreate = () => (
  <CreateDialog
    title="创建用户"
    submitLabel="创建"
    success="用户创建成功"
    failure="创建用户失败"
    defaultValues={BLANK}
    check={(values) => checkInput(createUserInput, values)}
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
  </CreateDialog>
);
