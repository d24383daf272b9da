import { CssBaseline, ThemeProvider } from '@mui/material';
import { CoreAdminContext, CoreAdminUI, CustomRoutes, localStorageStore } from 'react-admin';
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

const store = localStorageStore();

/** react-admin's `Admin` would bring its own layout, login page and themes, none of them used. */
export const App = () => (
  <CoreAdminContext
    authProvider={authProvider}
    dataProvider={dataProvider}
    i18nProvider={i18nProvider}
    queryClient={queryClient}
    store={store}
  >
    <ThemeProvider theme={theme}>
      <CssBaseline enableColorScheme />
      <CoreAdminUI
        layout={AppLayout}
        loginPage={LoginPage}
        authCallbackPage={false}
        catchAll={NotFoundPage}
        error={CrashPage}
        loading={Spinner}
        title="Doorflow"
        disableTelemetry
      >
        {resources}
        <CustomRoutes noLayout>
          <Route path={PATHS.landing} element={<LandingPage />} />
        </CustomRoutes>
        <CustomRoutes>{pageRoutes}</CustomRoutes>
      </CoreAdminUI>
      <Toasts />
    </ThemeProvider>
  </CoreAdminContext>
);
