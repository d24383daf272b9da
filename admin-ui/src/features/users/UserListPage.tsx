import { AdminListPage } from '@/shared/list/AdminListPage';
import { ChoiceFilter } from '@/shared/list/filterInputs';
import { ListToolbar } from '@/shared/list/ListToolbar';
import { useRoles } from '@/shared/list/useAllRecords';
import { useListFilter } from '@/shared/list/useListFilter';
import { USER_COLUMNS } from './columns';
import { CreateUserDialog } from './CreateUserDialog';

function UserFilters() {
  const { given, change } = useListFilter<{ q?: string; role_id?: number; is_active?: boolean }>();
  const { data: roles = [] } = useRoles();
  return (
    <ListToolbar label="搜索用户名、姓名或部门">
      <ChoiceFilter
        label="角色"
        any="全部角色"
        choices={Object.fromEntries(roles.map((role) => [role.id, role.display_name]))}
        value={given.role_id}
        onChange={(id) => change({ role_id: id && Number(id) })}
      />
      <ChoiceFilter
        label="状态"
        any="全部状态"
        choices={{ true: '已启用', false: '已停用' }}
        value={String(given.is_active ?? '')}
        onChange={(active) => change({ is_active: active && active === 'true' })}
      />
    </ListToolbar>
  );
}

export default function UserListPage() {
  return (
    <AdminListPage
      resource="users"
      noun="用户"
      title="用户管理"
      hint="员工的账号和角色"
      columns={USER_COLUMNS}
      createLabel="创建用户"
      createDialog={CreateUserDialog}
      filters={<UserFilters />}
    />
  );
}
