import { Admin, CustomRoutes, Resource } from 'react-admin';
import { Route } from 'react-router-dom';
import { accountEvents } from '@/features/account-events';
import { customers } from '@/features/customers';
import { orders } from '@/features/orders';
import { productTypes } from '@/features/product-types';
import { robots } from '@/features/robots';
import { roles } from '@/features/roles';
import { users } from '@/features/users';
import { queryClient } from '@/shared/api/queryClient';
import { PATHS } from '@/shared/paths';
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
import { pageRoutes } from './routes';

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
    <Resource {...orders} />
    <Resource {...customers} />
    <Resource {...users} />
    <Resource {...roles} />
    <Resource {...accountEvents} />
    <Resource {...productTypes} />
    <Resource {...robots} />
    <CustomRoutes noLayout>
      <Route path={PATHS.landing} element={<LandingPage />} />
    </CustomRoutes>
    <CustomRoutes>{pageRoutes}</CustomRoutes>
  </Admin>
);
