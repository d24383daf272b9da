import { Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { mayOwnOrders } from '@contract';
import type { User } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { HandOverButton, HandOverOffer } from '@/features/owners';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DeleteDialog } from '@/shared/records/dialogs';
import { RecordButton, useRecord } from '@/shared/records/RecordButton';
import { describePerson } from '@/shared/text/describe';
import { isAdmin } from './isAdmin';
import { ResetPasswordDialog } from './ResetPasswordDialog';
import { UserEdit } from './UserEdit';

const UserDelete = () => (
  <DeleteDialog noun="用户">
    <Typography>
      确定删除用户 <strong>{describePerson(useRecord<User>())}</strong> 吗？此操作不能撤销。
    </Typography>
    <Typography color="textSecondary">
      该用户将不能再登录，用户名也不能再使用；订单和操作记录里仍保留其姓名。如果只是暂时不用，请改为停用。
    </Typography>
    <HandOverOffer user={useRecord<User>()} />
  </DeleteDialog>
);

export function UserActions() {
  const user = useRecord<User>();
  // A reset would sign the admin out before the new password could be shown.
  const isSelf = useCurrentUser().id === user.id;
  return (
    <>
      {(mayOwnOrders(user) || !user.is_active) && <HandOverButton user={user}>交接</HandOverButton>}
      <RecordButton dialog={<UserEdit />}>编辑</RecordButton>
      {isSelf ? (
        <Button size="small" component={Link} to={PATHS.settings}>
          修改密码
        </Button>
      ) : (
        <RecordButton dialog={<ResetPasswordDialog />}>重置密码</RecordButton>
      )}
      <RecordButton color="error" disabled={isAdmin(user)} dialog={<UserDelete />}>
        删除
      </RecordButton>
    </>
  );
}
