import { TextField } from '@mui/material';
import { BooleanInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { checkInput, mayOwnOrders, updateUserInput } from '@contract';
import type { User } from '@contract';
import { HandOverOffer } from '@/features/owners';
import { accountFacts, contactDetailsOf, ContactInputs } from '@/shared/form/accountInputs';
import { useRoles } from '@/shared/list/useAllRecords';
import { EditDialog } from '@/shared/records/dialogs';
import { useRecord } from '@/shared/records/RecordButton';
import { isAdmin } from './isAdmin';
import { RolesInput } from './RolesInput';

/**
 * Taking away a user's clerk roles leaves their orders with nobody to work on them, just as
 * deactivating them does.
 */
function OfferIfLeaving({ user }: { user: User }) {
  const [isActive, roleIds] = useWatch<User, ['is_active', 'role_ids']>({
    name: ['is_active', 'role_ids'],
  });
  const roles = useRoles().data?.filter(({ id }) => roleIds.includes(id));
  const capabilities = roles?.flatMap((role) => role.capabilities) ?? user.capabilities;
  return (
    !(isActive && mayOwnOrders({ id: user.id, capabilities })) && (
      <HandOverOffer user={user} staysActive={isActive} />
    )
  );
}

export function UserEdit() {
  const user = useRecord<User>();
  const locked = isAdmin(user);
  return (
    <EditDialog
      title="编辑用户"
      submitLabel="保存"
      success="用户信息更新成功"
      failure="更新用户失败"
      defaultValues={{
        role_ids: user.role_ids,
        is_active: user.is_active,
        ...contactDetailsOf(user),
      }}
      facts={accountFacts}
      check={(values) => checkInput(updateUserInput, values)}
    >
      <TextField label="用户名" value={user.username} disabled />
      <RolesInput adminLocked={locked} />
      <ContactInputs />
      <BooleanInput
        source="is_active"
        label="启用账号"
        readOnly={locked}
        helperText={
          locked
            ? '管理员账号不能停用，也不能取消管理员角色'
            : '停用后，该用户会立即退出且不能再登录'
        }
      />
      <OfferIfLeaving user={user} />
    </EditDialog>
  );
}
