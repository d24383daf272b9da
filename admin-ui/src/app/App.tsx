import { Admin, CustomRoutes } from 'react-admin';
import { Route } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';
import { queryClient } from '@/shared/api/queryClient';
import { theme } from '@/shared/theme/theme';
import { Loading } from '@/shared/ui/Loading';
import { authProvider } from './authProvider';
import { dataProvider } from './dataProvider';
import { i18nProvider } from './i18n/i18nProvider';
import { AppLayout } from './layout/AppLayout';
import { Toasts } from './layout/Toasts';
import { CrashPage } from './pages/CrashPage';
import { LandingPage } from './pages/LandingPage';
import { LoginPage } from './pages/LoginPage';
import { NotFoundPage } from './pages/NotFoundPage';
import { pageRoutes, resources } from './routes';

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
    {resources}
    <CustomRoutes noLayout>
      <Route path={PATHS.landing} element={<LandingPage />} />
    </CustomRoutes>
    <CustomRoutes>{pageRoutes}</CustomRoutes>
  </Admin>
);
