import { lazy, Suspense } from 'react';
import type { ReactNode } from 'react';
import { useGetIdentity } from 'react-admin';
import type { CurrentUser } from '@contract';
import { DialogHost } from '@/shared/dialogs/DialogHost';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { CurrentUserContext } from '@/shared/api/currentUser';
import { useSignIn } from '@/shared/api/tokens';
import { PublicFrame } from '../pages/PublicFrame';
import { Shell } from './Shell';

const ForcedPasswordPage = lazy(() => import('@/features/account/ForcedPasswordPage'));

const RECHECK_MS = 60_000;
const RECONNECT_MS = 5_000;

function SignedInLayout({ children }: { children: ReactNode }) {
  const identity = useGetIdentity({
    refetchInterval: ({ state }) => (state.data ? RECHECK_MS : RECONNECT_MS),
  });
  const user = identity.data as CurrentUser | undefined;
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
  if (!signIn) return <main>{children}</main>;
  return <SignedInLayout key={signIn}>{children}</SignedInLayout>;
}
