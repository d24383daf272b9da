import { Alert } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { ChecklistInput } from '@/shared/form/ChecklistInput';
import { useRoles } from '@/shared/list/useAllRecords';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { ADMIN_ROLE } from './isAdmin';

export function RolesInput({ adminLocked = false }: { adminLocked?: boolean }) {
  const roles = useRoles();
  const chosen = useWatch<{ role_ids: number[] }, 'role_ids'>({ name: 'role_ids' });
  const adminId = roles.data?.find((role) => role.name === ADMIN_ROLE)?.id;
  const choices = roles.data?.map(({ id, display_name }) => ({
    id,
    name: display_name,
    disabled: adminLocked && id === adminId,
  }));

  return (
    <>
      <LoadFailure query={roles} whatFailed="获取角色列表失败" />
      <ChecklistInput
        source="role_ids"
        label="角色"
        isRequired
        choices={choices ?? []}
        helperText="请至少选择一个角色"
        columnWidth={118}
        maxHeight={162}
      />
      {!adminLocked && chosen.some((id) => id === adminId) && (
        <Alert severity="warning">
          管理员拥有全部权限。保存后，不能再在这里停用、删除该用户或取消其管理员角色。
        </Alert>
      )}
    </>
  );
}
