import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import type { User } from '@contract';
import { ActiveBadge, Badge, BadgeList } from '@/shared/ui/badges';
import type { Column } from '@/shared/list/DataTable';
import { formatDate } from '@/shared/text/dates';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { useCurrentUser } from '@/shared/api/currentUser';
import { sortedBy } from '@/shared/list/SortHeader';
import { DeleteUserDialog } from './DeleteUserDialog';
import { EditUserDialog } from './EditUserDialog';
import { isAdmin } from './isAdmin';
import { ResetPasswordDialog } from './ResetPasswordDialog';

function UserActions({ user }: { user: User }) {
  // A reset would sign the admin out before the new password could be shown.
  const isSelf = useCurrentUser().id === user.id;
  return (
    <>
      <DialogButton dialog={(close) => <EditUserDialog user={user} onClose={close} />}>
        编辑
      </DialogButton>
      {isSelf ? (
        <Button size="small" component={Link} to="/settings">
          修改密码
        </Button>
      ) : (
        <DialogButton dialog={(close) => <ResetPasswordDialog user={user} onClose={close} />}>
          重置密码
        </DialogButton>
      )}
      <DialogButton
        color="error"
        disabled={isAdmin(user)}
        dialog={(close) => <DeleteUserDialog user={user} onClose={close} />}
      >
        删除
      </DialogButton>
    </>
  );
}

function AccountState({ user }: { user: User }) {
  if (user.is_active && user.must_change_password) return <Badge label="待改密码" tone="waiting" />;
  return <ActiveBadge active={user.is_active} />;
}

const contactOf = ({ phone, email }: User) =>
  phone || email ? (
    <>
      <div>{phone}</div>
      <div>{email}</div>
    </>
  ) : (
    '-'
  );

export const USER_COLUMNS: Column<User>[] = [
  { ...sortedBy('username', '用户名'), card: 'title', wrapAt: 90, render: (user) => user.username },
  { ...sortedBy('full_name', '姓名'), wrapAt: 70, render: (user) => user.full_name || '-' },
  {
    label: '角色',
    wrapAt: 90,
    render: (user) => <BadgeList labels={user.role_display_names} tone="active" />,
  },
  { ...sortedBy('department', '部门'), wrapAt: 70, render: (user) => user.department || '-' },
  { label: '联系方式', wrapAt: 120, render: contactOf },
  { label: '状态', card: 'badge', render: (user) => <AccountState user={user} /> },
  { ...sortedBy('created_at', '创建日期'), render: (user) => formatDate(user.created_at) },
  { label: '操作', card: 'actions', render: (user) => <UserActions user={user} /> },
];
