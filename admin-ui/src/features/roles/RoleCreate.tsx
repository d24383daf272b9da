import { checkInput, createRoleInput } from '@contract';
import { CreateDialog } from '@/shared/records/dialogs';
import { RoleInputs } from './RoleInputs';

export const RoleCreate = () => (
  <CreateDialog
    title="创建角色"
    submitLabel="创建"
    success="角色创建成功"
    failure="创建角色失败"
    defaultValues={{ display_name: '', capabilities: [] }}
    check={(values) => checkInput(createRoleInput, values)}
  >
    <RoleInputs />
  </CreateDialog>
);
