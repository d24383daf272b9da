import { Alert, Box, Typography } from '@mui/material';
import { useState } from 'react';
import { checkInput, randomPassword, resetPasswordInput } from '@contract';
import type { User } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { ButtonFooter, DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import { LineInput } from '@/shared/form/inputs';
import { useRecord } from '@/shared/records/RecordButton';
import { describePerson } from '@/shared/text/describe';

const monospace = { fontFamily: 'ui-monospace, Consolas, monospace' };

const InactiveWarning = ({ user }: { user: User }) =>
  !user.is_active && (
    <Alert severity="warning">该账号已停用。要先启用账号，才能用新密码登录。</Alert>
  );

const NewPassword = ({ user, password }: { user: User; password: string }) => (
  <>
    <DialogBody>
      <Alert severity="success">密码重置成功，请把新密码告诉本人。关闭后不再显示。</Alert>
      <InactiveWarning user={user} />
      <Box
        component="output"
        aria-label="新密码"
        sx={{
          ...monospace,
          p: 1.5,
          borderRadius: 1,
          bgcolor: 'background.default',
          fontSize: 20,
          textAlign: 'center',
          whiteSpace: 'pre-wrap',
          userSelect: 'all',
        }}
      >
        {password}
      </Box>
    </DialogBody>
    <ButtonFooter onClick={useClose()}>完成</ButtonFooter>
  </>
);

export function ResetPasswordDialog() {
  const user = useRecord<User>();
  const [proposal] = useState(randomPassword);
  const [password, setPassword] = useState<string>();
  const command = useCommand('resetPassword', {
    failure: '密码重置失败',
    onSuccess: (result) => setPassword(result.new_password),
  });
  const frame = {
    title: '重置密码',
    subtitle: describePerson(user),
    width: 'xs',
  } as const;

  if (password) {
    return (
      <DialogFrame {...frame}>
        <NewPassword user={user} password={password} />
      </DialogFrame>
    );
  }
  return (
    <FormDialog
      {...frame}
      submitLabel="确认重置"
      command={command}
      defaultValues={{ new_password: proposal }}
      check={(values) => withExtras(checkInput(resetPasswordInput, values), { id: user.id })}
    >
      <InactiveWarning user={user} />
      <Typography>重置后，该用户会立即退出；用新密码登录后，必须先改成自己的密码。</Typography>
      <LineInput
        source="new_password"
        label="新密码"
        helperText="已随机生成，也可以自己填写"
        sx={{ '& input': monospace }}
      />
    </FormDialog>
  );
}
