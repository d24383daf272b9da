import { Box, Typography } from '@mui/material';
import { PageHeader } from '@/shared/ui/PageHeader';
import { Section } from '@/shared/ui/Section';
import { PasswordForm } from './PasswordForm';

export default function SettingsPage() {
  return (
    <>
      <PageHeader title="设置" />
      <Box sx={{ maxWidth: 480 }}>
        <Section title="修改密码">
          <Typography color="textSecondary">修改后，您在其他电脑和手机上的登录会退出。</Typography>
          <PasswordForm />
        </Section>
      </Box>
    </>
  );
}
