import { Alert } from '@mui/material';
import { checkInput, createRoleInput, GRANTABLE_CAPABILITIES } from '@contract';
import type { Role } from '@contract';
import { EditDialog } from '@/shared/records/dialogs';
import { useRecord } from '@/shared/records/RecordButton';
import { RoleInputs } from './RoleInputs';

const factsOf = (role: Role) => ({
  名称: role.display_name,
  权限: Object.entries(GRANTABLE_CAPABILITIES)
    .filter(([name]) => role.capabilities.some((own) => own === name))
    .map(([, label]) => label)
    .join('、'),
});

export function RoleEdit() {
  const { display_name, capabilities, members } = useRecord<Role>();
  return (
    <EditDialog
      title="编辑角色"
      submitLabel="保存"
      success="角色更新成功"
      failure="更新角色失败"
      defaultValues={{ display_name, capabilities }}
      facts={factsOf}
      check={(values) => checkInput(createRoleInput, values)}
    >
      <RoleInputs />
      {members.length > 0 && (
        <Alert severity="info">保存后，立即对该角色的 {members.length} 位成员生效。</Alert>
      )}
    </EditDialog>
  );
}
