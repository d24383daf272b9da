import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { checkInput, updateProfileInput } from '@contract';
import type { User } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { api } from '@/shared/api/api';
import { useCurrentUser } from '@/shared/api/currentUser';
import { refreshCurrentUser } from '@/shared/api/queryClient';
import { useCommand } from '@/shared/api/useCommand';
import { accountFacts, contactDetailsOf, ContactInputs } from '@/shared/form/accountInputs';
import { CommandForm } from '@/shared/form/CommandForm';
import { SubmitBar } from '@/shared/form/SubmitBar';
import { StaleRecord } from '@/shared/records/StaleRecord';
import { formatDate } from '@/shared/text/dates';
import { BadgeList } from '@/shared/ui/badges';
import { Facts } from '@/shared/ui/Facts';
import { PageHeader } from '@/shared/ui/PageHeader';
import { Section } from '@/shared/ui/Section';

export default function ProfilePage() {
  const user = useCurrentUser();
  const [seen, setSeen] = useState<User>(user);
  const command = useCommand('updateProfile', {
    success: '个人资料已保存',
    failure: '保存个人资料失败',
    onSuccess: (saved) => {
      setSeen(saved);
      void refreshCurrentUser();
    },
  });
  return (
    <>
      <PageHeader title="个人资料" subtitle="如需调整角色，请联系系统管理员" />
      <Stack spacing={2} sx={{ maxWidth: 640 }}>
        <Section
          title="账号"
          aside={
            <Button size="small" component={Link} to={PATHS.settings} sx={{ my: -1 }}>
              修改密码
            </Button>
          }
        >
          <Facts
            inline
            facts={{
              用户名: user.username,
              角色: <BadgeList labels={user.role_display_names} tone="active" />,
              创建日期: formatDate(user.created_at),
            }}
          />
        </Section>
        <Section title="联系方式">
          <CommandForm
            command={command}
            defaultValues={contactDetailsOf(seen)}
            check={(values) => checkInput(updateProfileInput, { ...values, version: seen.version })}
          >
            <Stack spacing={2} sx={{ pt: 0.5 }}>
              <ContactInputs />
              <SubmitBar
                command={command}
                submitLabel="保存"
                whenStale={
                  <StaleRecord
                    command={command}
                    seen={seen}
                    read={() => api.get<User>('users/me/')}
                    facts={accountFacts}
                    onGoOn={setSeen}
                  />
                }
              />
            </Stack>
          </CommandForm>
        </Section>
      </Stack>
    </>
  );
}
