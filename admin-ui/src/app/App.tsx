import { Admin, CustomRoutes } from 'react-admin';
import { Route } from 'react-router-dom';
import { Loading } from '@/shared/ui/Loading';
import { authProvider } from '@/shared/api/authProvider';
import { dataProvider } from '@/shared/api/dataProvider';
import { queryClient } from '@/shared/api/queryClient';
import { i18nProvider } from './i18n/i18nProvider';
import { AppLayout } from './layout/AppLayout';
import { Toasts } from './layout/Toasts';
import { CrashPage } from './pages/CrashPage';
import { LandingPage } from './pages/LandingPage';
import { LoginPage } from './pages/LoginPage';
import { NotFoundPage } from './pages/NotFoundPage';
import { ProtectedPage } from './ProtectedPage';
import { ROUTES } from './routes';
import { theme } from '@/shared/theme/theme';

const Spinner = () => <Loading />;

export const App = () => (
  <Admin
    authProvider={authProvider}
    dataProvider={dataProvider}
    i18nProvider={i18nProvider}
    queryClient={queryClient}
    theme={theme}
    darkTheme={null}
    layout={AppLayout}
    loginPage={LoginPage}
    authCallbackPage={false}
    catchAll={NotFoundPage}
    error={CrashPage}
    loading={Spinner}
    notification={Toasts}
    title="Doorflow"
    disableTelemetry
  >
    <CustomRoutes noLayout>
      <Route path="/" element={<LandingPage />} />
    </CustomRoutes>
    <CustomRoutes>
      {ROUTES.map((route) => (
        <Route key={route.path} path={route.path} element={<ProtectedPage route={route} />} />
      ))}
    </CustomRoutes>
  </Admin>
);
