import { Stack } from '@mui/material';
import { useState } from 'react';
import { changePasswordInput, checkInput, PASSWORDS_DIFFER } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { PASSWORD_HINT, SecretInput } from '@/shared/form/accountInputs';
import { withExtras } from '@/shared/form/checks';
import { CommandForm } from '@/shared/form/CommandForm';
import { SubmitBar } from '@/shared/form/SubmitBar';

const BLANK = { old_password: '', new_password: '', confirm_password: '' };

const check = (values: typeof BLANK) =>
  withExtras(
    checkInput(changePasswordInput, values),
    {},
    {
      confirm_password:
        values.confirm_password === values.new_password ? undefined : PASSWORDS_DIFFER,
    },
  );

export function PasswordForm({ onChanged }: { onChanged?: () => void }) {
  const [timesChanged, setTimesChanged] = useState(0);
  const command = useCommand('changePassword', {
    success: '密码修改成功',
    failure: '修改密码失败',
    onSuccess: () => {
      setTimesChanged((times) => times + 1);
      onChanged?.();
    },
  });
  return (
    <CommandForm key={timesChanged} command={command} defaultValues={BLANK} check={check}>
      <Stack spacing={2} sx={{ pt: 0.5 }}>
        <SecretInput source="old_password" label="当前密码" autoComplete="current-password" />
        <SecretInput source="new_password" label="新密码" helperText={PASSWORD_HINT} />
        <SecretInput source="confirm_password" label="确认新密码" />
        <SubmitBar command={command} submitLabel="修改密码" />
      </Stack>
    </CommandForm>
  );
}
