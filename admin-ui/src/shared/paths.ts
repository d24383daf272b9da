type Id = number | ':id';

/** Every address in the UI. Given `:id`, a function returns its route's pattern. */
export const PATHS = {
  landing: '/',
  login: '/login',
  home: '/dashboard',
  profile: '/profile',
  settings: '/settings',

  orders: '/orders',
  newOrder: '/orders/new',
  order: (id: Id) => `/orders/${id}`,
  resubmitOrder: (id: Id) => `/orders/${id}/edit`,
  jobSheet: (orderId: Id) => `/orders/${orderId}/print`,
  deliveryNote: (batchId: Id) => `/outbound-batches/${batchId}/print`,

  customers: '/customers',
  customer: (id: Id) => `/customers/${id}/show`,
  /** `none` stands for the orders that have no customer. */
  statement: (customerId: Id | 'none') => `/customers/${customerId}/statement`,

  technicalReview: '/admin/orders/review',
  placementReview: '/admin/orders/admin-review',
  production: '/production',
  productionAlias: '/technician',
  warehouse: '/warehouse',
  warehouseAlias: '/inbound',
  outbound: '/outbound',
  outboundApproval: '/admin/outbound-approval',

  reports: '/reports',
  stockLedger: '/reports/stock-ledger',
  stockOnHand: '/reports/stock-on-hand',
  productionPlan: '/reports/production-plan',
  monthly: '/reports/monthly',
  balances: '/reports/balances',
  labels: '/reports/labels',
  outboundDecisions: '/reports/outbound-decisions',

  adminHome: '/admin',
  console: '/console',
  users: '/admin/users',
  roles: '/admin/roles',
  accountEvents: '/admin/account-events',
  productTypes: '/admin/product-types',
  robots: '/admin/robots',
  import: '/admin/import',
} as const;

/** The address of a list, narrowed by a filter. */
export const listLink = (path: string, filter: object): string =>
  Object.keys(filter).length > 0
    ? `${path}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`
    : path;
