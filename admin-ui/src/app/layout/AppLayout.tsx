import { useQueryClient } from '@tanstack/react-query';
import { Suspense, useEffect } from 'react';
import type { ReactNode } from 'react';
import { useGetIdentity } from 'react-admin';
import type { CurrentUser } from '@contract';
import { ForcedPasswordPage } from '@/features/account';
import { CurrentUserContext } from '@/shared/api/currentUser';
import { useSignIn } from '@/shared/api/tokens';
import { DialogHost } from '@/shared/dialogs/DialogHost';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { PublicFrame } from '@/shared/ui/PublicFrame';
import { PageGuard } from './PageGuard';
import { Shell } from './Shell';

const RECHECK_MS = 60_000;
const RECONNECT_MS = 5_000;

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

  if (user) {
    return (
      <CurrentUserContext value={user}>
        {user.must_change_password ? (
          <Suspense fallback={<Loading />}>
            <ForcedPasswordPage />
          </Suspense>
        ) : (
          <DialogHost>
            <Shell>{children}</Shell>
          </DialogHost>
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
