import { useQueryClient } from '@tanstack/react-query';
import { Suspense, useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useGetIdentity } from 'react-admin';
import type { CurrentUser } from '@contract';
import { ForcedPasswordPage } from '@/features/account';
import { SubmissionNotices } from '@/features/submissions';
import { CurrentUserContext } from '@/shared/api/currentUser';
import { useAwaitsSignIn, useSignIn } from '@/shared/api/session';
import { watchSubmissions } from '@/shared/api/submissions';
import { DialogHost } from '@/shared/dialogs/DialogHost';
import { DialogNoticesContext } from '@/shared/dialogs/DialogNoticesContext';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { PublicFrame } from '@/shared/ui/PublicFrame';
import { SignInOverPage } from '../pages/LoginPage';
import { Cover } from './Cover';
import { PageGuard } from './PageGuard';
import { Shell } from './Shell';

const RECHECK_MS = 60_000;
const RECONNECT_MS = 5_000;

const dialogNotices = <SubmissionNotices sx={{ px: { xs: 2, sm: 3 }, pt: 1.5 }} />;

function SignedInLayout({ children }: { children: ReactNode }) {
  const identity = useGetIdentity({
    refetchInterval: ({ state }) => (state.data ? RECHECK_MS : RECONNECT_MS),
  });
  const user = identity.data as CurrentUser | undefined;
  const queryClient = useQueryClient();

  // react-admin keeps the answers of `canAccess`, and an admin may change this user's roles.
  useEffect(() => {
    void queryClient.invalidateQueries({ queryKey: ['auth', 'canAccess'] });
  }, [queryClient, user?.capabilities]);

  const userId = user?.id;
  useEffect(() => (userId ? watchSubmissions(userId) : undefined), [userId]);

  // A password reset ends the sign-in. The form for a new password then covers the page, which
  // stays mounted.
  const [hasOpened, setHasOpened] = useState(false);
  if (user && !user.must_change_password && !hasOpened) setHasOpened(true);
  const awaitsSignIn = useAwaitsSignIn();

  if (user) {
    const passwordPage = user.must_change_password && (
      <Suspense fallback={<Loading />}>
        <ForcedPasswordPage overPage={hasOpened} />
      </Suspense>
    );
    return (
      <CurrentUserContext value={user}>
        {hasOpened ? (
          <DialogNoticesContext value={dialogNotices}>
            <DialogHost>
              <Shell>{children}</Shell>
              {passwordPage && <Cover label="修改密码">{passwordPage}</Cover>}
            </DialogHost>
          </DialogNoticesContext>
        ) : (
          passwordPage
        )}
        {awaitsSignIn && (
          <Cover label="重新登录">
            <SignInOverPage username={user.username} />
          </Cover>
        )}
      </CurrentUserContext>
    );
  }
  if (!identity.error) return <Loading />;
  return (
    <PublicFrame>
      <LoadFailure query={identity} whatFailed="无法连接服务器" />
    </PublicFrame>
  );
}

/** Signed out, only the 404 page renders here: every other page leads to the login. */
export function AppLayout({ children }: { children: ReactNode }) {
  const signIn = useSignIn();
  const page = <PageGuard>{children}</PageGuard>;
  return signIn ? <SignedInLayout key={signIn}>{page}</SignedInLayout> : <main>{page}</main>;
}
