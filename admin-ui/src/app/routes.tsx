import { lazy } from 'react';
import type { ComponentType } from 'react';
import { matchRoutes, Navigate } from 'react-router-dom';
import { can } from '@contract';
import type { Authority, Capability } from '@contract';

export interface AppRoute {
  path: string;
  /** Left out, any signed-in user may enter. */
  capability?: Capability;
  /** Written `lazy(() => import(...))`, so that the first screen stays small. */
  page: ComponentType;
}

export const HOME_PATH = '/dashboard';

const redirectTo = (path: string) => () => <Navigate to={path} replace />;

/** Every page behind the sign-in. The guard, the menu and links all read who may enter here. */
export const ROUTES: AppRoute[] = [
  // Workflow
  { path: '/technician', capability: 'production.prepare', page: redirectTo('/production') },
  { path: '/inbound', capability: 'warehouse.operate', page: redirectTo('/warehouse') },

  // Overviews, administration and one's own account
  { path: '/orders', page: lazy(() => import('../resources/orders/list/OrderListPage')) },
];

/** Whether a link would lead this person to a page, rather than to a refusal or a 404. */
export function canOpen(person: Authority, link: string): boolean {
  const route = matchRoutes(ROUTES, link)?.[0]?.route;
  return route !== undefined && (!route.capability || can(person, route.capability));
}
