import { Button, Stack, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { useLogout } from 'react-admin';
import { useLocation, useNavigate } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';
import { useCurrentUser } from '@/shared/api/currentUser';
import { refreshCurrentUser } from '@/shared/api/queryClient';
import { describePerson } from '@/shared/text/describe';
import { PublicFrame } from '@/shared/ui/PublicFrame';
import { usePageTitle } from '@/shared/ui/usePageTitle';
import { PasswordForm } from './PasswordForm';

/**
 * Stands in for every page until a temporary password is changed, then leads to the one wanted.
 * With `overPage`, that page is still open below it, so the address stays.
 */
export default function ForcedPasswordPage({ overPage = false }: { overPage?: boolean }) {
  usePageTitle('请先修改密码');
  const user = useCurrentUser();
  const logout = useLogout();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const [wanted] = useState(pathname === PATHS.settings ? PATHS.home : pathname + search);
  const [changed, setChanged] = useState(false);
  const target = changed ? wanted : PATHS.settings;
  const arrived = overPage || pathname + search === target;

  useEffect(() => {
    if (!arrived) void navigate(target, { replace: true });
    else if (changed) void refreshCurrentUser();
  }, [navigate, target, arrived, changed]);

  return (
    <PublicFrame>
      <Stack spacing={1}>
        <Typography variant="h1">请先修改密码</Typography>
        <Typography color="textSecondary">
          {describePerson(user)}，您现在用的是临时密码。改成只有您知道的密码后，即可继续使用。
        </Typography>
      </Stack>
      <Stack spacing={1} sx={{ '& button[type=submit]': { flexGrow: 1 } }}>
        <PasswordForm onChanged={() => setChanged(true)} />
        <Button color="secondary" onClick={() => void logout({}, PATHS.login, false)}>
          退出登录
        </Button>
      </Stack>
    </PublicFrame>
  );
}
