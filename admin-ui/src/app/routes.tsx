import { Resource, ResourceContextProvider } from 'react-admin';
import { Navigate, Route } from 'react-router-dom';
import { resourceOf } from '@/domain/pages/access';
import type { Page } from '@/domain/pages/page';
import { WithOrderActions } from '@/features/orders';
import { PAGES } from './allFeatures';

function routeOf(page: Page) {
  const { path } = page;
  if ('list' in page) return null;
  if ('redirectTo' in page) {
    return <Route key={path} path={path} element={<Navigate to={page.redirectTo} replace />} />;
  }
  const element = (
    <ResourceContextProvider value={page.resource}>
      <page.component />
    </ResourceContextProvider>
  );
  return (
    <Route key={path} element={page.hasOrderActions ? <WithOrderActions /> : undefined}>
      <Route path={path} element={element} />
    </Route>
  );
}

export const pageRoutes = PAGES.map(routeOf);

export const resources = PAGES.filter((page) => 'list' in page).map(({ path, list }) => (
  <Resource key={path} name={resourceOf(path)} list={list} />
));
