import { Suspense } from 'react';
import type { ReactNode } from 'react';
import { CanAccess } from 'react-admin';
import { Navigate, useLocation } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';
import { useSignIn } from '@/shared/api/session';
import { tokens } from '@/shared/api/tokens';
import { Loading } from '@/shared/ui/Loading';
import { access } from '../allFeatures';
import { AccessDeniedPage } from '../pages/AccessDeniedPage';
import { NotFoundPage } from '../pages/NotFoundPage';
import { SignInAgainPage } from '../pages/SignInAgainPage';

/** When the sign-in ends, these pages say so for a moment before leading to the login. */
const ANNOUNCING_EXPIRY: string[] = [PATHS.adminHome, PATHS.console];

/** Stands before every page, so that one which no feature declares cannot be opened. */
export function PageGuard({ children }: { children: ReactNode }) {
  const { pathname, search } = useLocation();
  const signIn = useSignIn();
  const resource = access.resourceAt(pathname);
  if (!resource) return <NotFoundPage />;

  if (!signIn) {
    const state = { nextPathname: pathname, nextSearch: search };
    const announces = ANNOUNCING_EXPIRY.includes(`/${resource}`) && tokens.hasExpired();
    if (announces) return <SignInAgainPage state={state} />;
    return <Navigate to={PATHS.login} replace state={state} />;
  }

  const denied = <AccessDeniedPage resource={resource} />;
  return (
    <CanAccess key={resource} resource={resource} action="list" accessDenied={denied}>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </CanAccess>
  );
}
