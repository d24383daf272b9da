import { Typography } from '@mui/material';
import type { User } from '@contract';
import { describePerson } from '@/shared/text/describe';
import { DeleteDialog } from '@/shared/records/DeleteDialog';
import type { Closable } from '@/shared/records/recordCommands';

export const DeleteUserDialog = ({ user, onClose }: Closable & { user: User }) => (
  <DeleteDialog resource="users" noun="用户" id={user.id} onClose={onClose}>
    <Typography>
      确定删除用户 <strong>{describePerson(user)}</strong> 吗？此操作不能撤销。
    </Typography>
    <Typography color="textSecondary">
      该用户将不能再登录，用户名也不能再使用；订单和操作记录里仍保留其姓名。如果只是暂时不用，请改为停用。
    </Typography>
  </DeleteDialog>
);
