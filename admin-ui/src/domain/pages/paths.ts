import { ORDER_LIST, orderAddress, TODOS } from '@contract';

type Id = number | ':id';

/**
 * The addresses to which other code links. Any other page has its address in its feature's index.
 * Given `:id`, a function returns its route's pattern.
 */
export const PATHS = {
  landing: '/',
  login: '/login',
  home: '/dashboard',
  profile: '/profile',
  settings: '/settings',

  orders: ORDER_LIST,
  newOrder: '/orders/new',
  order: orderAddress,
  resubmitOrder: (id: Id) => `/orders/${id}/edit`,
  jobSheet: (orderId: Id) => `/orders/${orderId}/print`,
  deliveryNote: (batchId: Id) => `/outbound-batches/${batchId}/print`,
  /** Takes the batches as `?ids=1,2`. */
  truckPapers: '/outbound-batches/print',

  customers: '/customers',
  customer: (id: Id) => `/customers/${id}/show`,
  /** Takes one id or several. `none` stands for the orders that have no customer. */
  statement: (...customerIds: (number | string)[]) => `/customers/${customerIds.join()}/statement`,

  // The workflow table names the pages that list to-dos, so they are taken from there.
  technicalReview: TODOS.reviewTechnical.page,
  placementReview: TODOS.reviewPlacement.page,
  production: TODOS.uploadProductionSheet.page,
  workshop: TODOS.renewExpectedDate.page,
  warehouse: TODOS.recordInbound.page,
  outbound: TODOS.requestOutbound.page,
  outboundApproval: TODOS.decideOutbound.page,

  productionAlias: '/technician',
  stockOnHand: '/reports/stock-on-hand',
  monthly: '/reports/monthly',
  balances: '/reports/balances',

  adminHome: '/admin',
  console: '/console',
  users: '/admin/users',
  company: '/admin/company',
  import: '/admin/import',
} as const;

/** The address of a list, narrowed by a filter. */
export const listLink = (path: string, filter: object): string =>
  Object.keys(filter).length > 0
    ? `${path}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`
    : path;
