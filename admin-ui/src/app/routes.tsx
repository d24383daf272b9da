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
  /** When the sign-in ends, says so for a moment before leading to the login. */
  announcesExpiry?: boolean;
}

export const HOME_PATH = '/dashboard';

const redirectTo = (path: string) => () => <Navigate to={path} replace />;

const ConsolePage = lazy(() => import('@/features/dashboard/ConsolePage'));

/** Every page behind the sign-in. The guard, the menu and links all read who may enter here. */
export const ROUTES: AppRoute[] = [
  // Workflow
  {
    path: '/orders/new',
    capability: 'orders.create',
    page: lazy(() => import('@/features/orders/form/CreateOrderPage')),
  },
  { path: '/orders/:id', page: lazy(() => import('@/features/orders/show/OrderDetailPage')) },
  {
    path: '/orders/:id/edit',
    page: lazy(() => import('@/features/orders/form/ResubmitOrderPage')),
  },
  {
    path: '/admin/orders/review',
    capability: 'reviews.technical',
    page: lazy(() => import('@/features/reviews/TechnicalReviewPage')),
  },
  {
    path: '/admin/orders/admin-review',
    capability: 'reviews.placement',
    page: lazy(() => import('@/features/reviews/PlacementReviewPage')),
  },
  {
    path: '/production',
    capability: 'production.prepare',
    page: lazy(() => import('@/features/production/ProductionPage')),
  },
  {
    path: '/warehouse',
    capability: 'warehouse.operate',
    page: lazy(() => import('@/features/inbound/WarehousePage')),
  },
  {
    path: '/outbound',
    capability: 'outbound.request',
    page: lazy(() => import('@/features/outbound/OutboundPage')),
  },
  {
    path: '/admin/outbound-approval',
    capability: 'outbound.approve',
    page: lazy(() => import('@/features/outbound/OutboundApprovalPage')),
  },
  { path: '/technician', capability: 'production.prepare', page: redirectTo('/production') },
  { path: '/inbound', capability: 'warehouse.operate', page: redirectTo('/warehouse') },

  // Print
  { path: '/orders/:id/print', page: lazy(() => import('@/features/print/JobSheetPage')) },
  {
    path: '/outbound-batches/:id/print',
    page: lazy(() => import('@/features/print/DeliveryNotePage')),
  },

  // Reports
  { path: '/reports', capability: 'reports.view', page: redirectTo('/reports/stock-ledger') },
  {
    path: '/reports/stock-ledger',
    capability: 'reports.view',
    page: lazy(() => import('@/features/reports/LedgerPage')),
  },
  {
    path: '/reports/stock-on-hand',
    capability: 'reports.view',
    page: lazy(() => import('@/features/reports/StockOnHandPage')),
  },
  {
    path: '/reports/outbound-decisions',
    capability: 'reports.view',
    page: lazy(() => import('@/features/reports/DecisionsPage')),
  },

  // Overviews, administration and one's own account
  { path: '/orders', page: lazy(() => import('@/features/orders/list/OrderListPage')) },
  { path: HOME_PATH, page: lazy(() => import('@/features/dashboard/DashboardPage')) },
  { path: '/admin', capability: 'admin_home.view', page: ConsolePage, announcesExpiry: true },
  { path: '/console', capability: 'console.view', page: ConsolePage, announcesExpiry: true },
  {
    path: '/admin/users',
    capability: 'users.manage',
    page: lazy(() => import('@/features/users/UserListPage')),
  },
  {
    path: '/admin/roles',
    capability: 'users.manage',
    page: lazy(() => import('@/features/roles/RoleListPage')),
  },
  {
    path: '/admin/product-types',
    capability: 'system.manage',
    page: lazy(() => import('@/features/product-types/ProductTypeListPage')),
  },
  {
    path: '/admin/robots',
    capability: 'system.manage',
    page: lazy(() => import('@/features/robots/RobotListPage')),
  },
  {
    path: '/admin/import',
    capability: 'system.manage',
    page: lazy(() => import('@/features/import/ImportPage')),
  },
  {
    path: '/admin/account-events',
    capability: 'users.manage',
    page: lazy(() => import('@/features/account-events/AccountEventListPage')),
  },
  { path: '/profile', page: lazy(() => import('@/features/account/ProfilePage')) },
  { path: '/settings', page: lazy(() => import('@/features/account/SettingsPage')) },
];

/** Whether a link would lead this person to a page, rather than to a refusal or a 404. */
export function canOpen(person: Authority, link: string): boolean {
  const route = matchRoutes(ROUTES, link)?.[0]?.route;
  return route !== undefined && (!route.capability || can(person, route.capability));
}
