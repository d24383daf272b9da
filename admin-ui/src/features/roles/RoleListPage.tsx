import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { CAPABILITIES, CAPABILITY_LABELS } from '@contract';
import type { Role } from '@contract';
import { Badge, BadgeList } from '@/shared/ui/badges';
import type { Column } from '@/shared/list/DataTable';
import { displayName } from '@/shared/text/describe';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { AdminListPage } from '@/shared/list/AdminListPage';
import { listLink } from '@/shared/paths';
import { CreateRoleDialog, DeleteRoleDialog, EditRoleDialog } from './roleDialogs';

const NAMES_SHOWN = 6;

function powersOf({ capabilities }: Role): string[] {
  if (capabilities.length === CAPABILITIES.length) return ['全部权限'];
  if (capabilities.length === 0) return ['仅查看订单'];
  return capabilities.map((capability) => CAPABILITY_LABELS[capability]);
}

function Members({ role: { id, members } }: { role: Role }) {
  if (members.length === 0) return '暂无成员';
  const names = members.slice(0, NAMES_SHOWN).map(displayName).join('、');
  return (
    <Link component={RouterLink} to={listLink('/admin/users', { role_id: id })}>
      {members.length > NAMES_SHOWN ? `${names}等 ${members.length} 人` : names}
    </Link>
  );
}

const RoleActions = ({ role }: { role: Role }) => (
  <>
    <DialogButton dialog={(close) => <EditRoleDialog role={role} onClose={close} />}>
      编辑
    </DialogButton>
    <DialogButton
      color="error"
      dialog={(close) => <DeleteRoleDialog role={role} onClose={close} />}
    >
      删除
    </DialogButton>
  </>
);

const COLUMNS: Column<Role>[] = [
  { label: '角色', card: 'title', wrapAt: 100, render: (role) => role.display_name },
  {
    label: '类型',
    card: 'badge',
    render: ({ built_in }) => (
      <Badge label={built_in ? '内置' : '自定义'} tone={built_in ? 'neutral' : 'success'} />
    ),
  },
  {
    label: '权限',
    wrapAt: 220,
    render: (role) => <BadgeList labels={powersOf(role)} tone="active" />,
  },
  { label: '成员', wrapAt: 140, render: (role) => <Members role={role} /> },
  {
    label: '操作',
    card: 'actions',
    render: (role) => !role.built_in && <RoleActions role={role} />,
  },
];

export default function RoleListPage() {
  return (
    <AdminListPage
      resource="roles"
      noun="角色"
      title="角色管理"
      hint="用户拥有其所有角色的权限；内置角色不能修改"
      columns={COLUMNS}
      createLabel="创建角色"
      createDialog={CreateRoleDialog}
    />
  );
}
