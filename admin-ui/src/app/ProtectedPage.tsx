import { Suspense } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { can } from '@contract';
import { Loading } from '@/shared/ui/Loading';
import { useCurrentUser } from '@/shared/api/currentUser';
import { tokens, useSignIn } from '@/shared/api/tokens';
import { AccessDeniedPage } from './pages/AccessDeniedPage';
import { SignInAgainPage } from './pages/SignInAgainPage';
import type { AppRoute } from './routes';

function PermittedPage({ route: { path, capability, page: Page } }: { route: AppRoute }) {
  const user = useCurrentUser();
  if (capability && !can(user, capability)) return <AccessDeniedPage capability={capability} />;
  return (
    <Suspense key={path} fallback={<Loading />}>
      <Page />
    </Suspense>
  );
}

export function ProtectedPage({ route }: { route: AppRoute }) {
  const { pathname, search } = useLocation();
  if (useSignIn()) return <PermittedPage route={route} />;
  const toLogin = (
    <Navigate to="/login" replace state={{ nextPathname: pathname, nextSearch: search }} />
  );
  if (route.announcesExpiry && tokens.hasExpired())
    return <SignInAgainPage>{toLogin}</SignInAgainPage>;
  return toLogin;
}
