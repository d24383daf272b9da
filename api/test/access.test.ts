import { BUILT_IN_ROLES } from '@contract';
import { RouteList } from '@api/platform/http/route-list';
import { useFactory } from './support/factory';

const factory = useFactory();
const ROLES = Object.keys(BUILT_IN_ROLES);

/** Who may reach each route, written out by hand. An admin may reach them all. */
const ROUTES_OF = {
  anyone: ['GET health', 'GET openapi.json', 'POST users/login', 'POST auth/token/refresh'],
  'a signed link': ['GET files/:id/:name', 'GET slips/:id/:name'],
  [ROLES.join(' ')]: [
    'GET users/me',
    'PUT users/me',
    'POST users/me/password',
    'POST users/logout',
    'GET todos',
    'GET company',
    'GET customers/lookup',
    'GET customers/:id/current',
    'GET customers/:id/owed',
    'GET customers/:id/events',
    'GET resources/customers',
    'GET resources/customers/:id',
    'GET users/colleagues',
    'POST orders/:id/comments',
    'POST orders/:id/dismiss-mention',
    'GET orders/all',
    'GET orders/my',
    'GET orders/paginated',
    'GET orders/stats',
    'GET orders/factory-stats',
    'GET orders/suggestions',
    'GET orders/creators',
    'GET orders/product-types',
    'GET orders/:id',
    'GET orders/:id/events',
    'GET orders/events/:id/lines',
    'GET orders/:id/doors',
    'GET orders/:id/change-requests',
    'GET orders/change-requests/:id/details',
    'GET orders/inbound-batches/:id/doors',
    'GET orders/outbound-batches/:id/doors',
    'POST submissions/:key/settle',
    'GET orders/:id/inbound-batches',
    'GET orders/:id/outbound-batches',
    ...['orders', 'outbound-batches', 'product-types', 'stages'].flatMap((name) => [
      `GET resources/${name}`,
      `GET resources/${name}/:id`,
    ]),
  ],
  order_clerk: [
    'POST orders/new',
    'POST resources/customers',
    'PUT resources/customers/:id',
    'PUT orders/:id/amend',
    'POST orders/:id/change-requests',
    'POST orders/change-requests/:id/withdraw',
    'POST orders/:id/cancel',
    'POST orders/:id/assign',
    'POST orders/:id/acknowledge-risk',
    'PUT orders/:id/files/order_file',
    'PUT orders/:id/files/sales_file',
    'POST orders/outbound-batches/:id/withdraw',
    'PUT orders/outbound-batches/:id/signed-note',
    'PUT orders/:id/resubmit',
    'POST orders/:id/outbound-batches',
    'POST orders/:id/complete-outbound',
    'GET orders/outbound-batches/my',
    'PUT orders/outbound-batches/:id/resubmit',
  ],
  technician: [
    'PUT orders/:id/files/technical_cutting_sheet',
    'PUT orders/:id/files/production_sheet',
    'POST orders/:id/confirm-sheets',
    'GET orders/pending',
    'PUT orders/:id/review',
    'GET orders/technically-approved',
    'PUT orders/:id/upload-production-sheet',
  ],
  warehouse_clerk: [
    'POST orders/:id/start-production',
    'POST orders/:id/acknowledge-change',
    'POST orders/inbound-batches/:id/reverse',
    'POST orders/:id/scrap',
    'POST orders/:id/doors/recount',
    'POST orders/:id/inbound-batches',
    'POST orders/:id/complete-inbound',
  ],
  finance: [
    'GET orders/outbound-batches/pending-approval',
    'PUT orders/outbound-batches/:id/approve',
    'POST orders/outbound-batches/:id/return',
    'POST orders/:id/close',
    'POST orders/:id/payments',
    'POST customers/:id/receipts',
    'POST customers/receipts/:id/reverse',
    'POST customers/:id/allocations',
    'PUT customers/:id/opening-balance',
    'POST orders/payments/:id/reverse',
    ...['orders', 'customers'].flatMap((name) => [
      `POST ${name}/:id/hold`,
      `POST ${name}/:id/release`,
    ]),
  ],
  'order_clerk finance': [
    'GET orders/:id/money',
    'PUT orders/:id/amount',
    'GET customers/:id/statement',
    'GET customers/none/statement',
    'GET reports/balances',
    'GET money/in-use',
    'GET money/accounts',
    'GET money/orders',
    'GET reports/receipts',
    'GET customers/:id/money',
    'GET customers/:id/receipts',
    'PUT orders/:id/terms',
  ],
  'warehouse_clerk order_clerk': [
    'GET orders/warehouse-orders',
    'PUT orders/outbound-batches/:id/labels',
  ],
  'warehouse_clerk finance': [
    'stock-ledger',
    'stock-movements',
    'stock-on-hand',
    'decision-log',
    'labels',
  ].map((name) => `GET reports/${name}`),
  'warehouse_clerk workshop_tracker': ['POST orders/:id/progress'],
  'warehouse_clerk workshop_tracker finance': ['GET reports/production-plan'],
  'reviewer technician finance': [
    'GET orders/admin/stats',
    'GET reports/monthly',
    'GET reports/monthly/orders',
  ],
  admin: [
    'GET orders/order-placement-pending',
    'PUT orders/:id/order-placement-review',
    'DELETE orders/:id/delete',
    'GET resources/account-events',
    'PUT orders/change-requests/:id/decide',
    'PUT company',
    'GET company/network',
    'GET setup',
    'PUT setup',
    'GET users/admin/slips',
    'POST users/admin/slips',
    'GET upkeep',
    'POST upkeep/confirm-time',
    'POST customers/:id/merge',
    'DELETE resources/customers/:id',
    'POST resources/robots/:id/test',
    'GET resources/robots/:id/dropped',
    'POST resources/robots/:id/dropped/clear',
    'POST orders/import',
    'GET import/progress',
    'GET users/roles',
    'GET users/:id/hand-over',
    'POST users/:id/hand-over',
    'GET users/admin/users',
    'POST users/admin/users',
    'PUT users/admin/users/:id',
    'DELETE users/admin/users/:id',
    'POST users/admin/users/:id/reset-password',
    ...['users', 'roles', 'robots'].flatMap((name) => [
      `GET resources/${name}`,
      `GET resources/${name}/:id`,
    ]),
    ...['users', 'roles', 'product-types', 'stages', 'robots'].flatMap((name) => [
      `POST resources/${name}`,
      `PUT resources/${name}/:id`,
      `DELETE resources/${name}/:id`,
    ]),
  ],
};

const CASES = Object.entries(ROUTES_OF).flatMap(([who, routes]) =>
  routes.map((route) => [route, who]),
);

test('the table names every registered route, and the OpenAPI document has them all', async () => {
  const named = CASES.map(([route]) => route.replace(' ', ' /api/')).sort();
  const registered = factory.server.app.get(RouteList).all();
  expect(registered.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(named);

  const { paths, components } = await factory.anonymous.read('openapi.json');
  const documented = Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map(
      (method) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`,
    ),
  );
  expect(documented.sort()).toEqual(named);
  expect(
    paths['/api/orders/new'].post.requestBody.content['multipart/form-data'].schema,
  ).toMatchObject({
    required: expect.arrayContaining(['project_name']),
    properties: { order_file: { format: 'binary' }, order_items: { type: 'array', maxItems: 50 } },
  });
  expect(paths['/api/orders/{id}'].get.responses[200].content['application/json'].schema).toEqual({
    $ref: '#/components/schemas/Order',
  });
  expect(components.schemas.Order.properties.user).toEqual({ $ref: '#/components/schemas/Person' });
  expect(components.schemas.Order).not.toHaveProperty('additionalProperties');
});

test.each(CASES)('%s is open to %s', async (route, who) => {
  const [method, path] = route.replace(':id', '999999').split(' ');
  const outcomes = {};
  const expected = {};
  for (const person of ['anonymous', ...ROLES]) {
    const { status } = await factory[person].send(method.toLowerCase(), `${path}/`);
    outcomes[person] = [401, 403].includes(status) || status >= 500 ? status : 'admitted';
    if (who === 'a signed link') expected[person] = 403;
    else if (who === 'anyone' || person === 'admin' || who.split(' ').includes(person))
      expected[person] = 'admitted';
    else expected[person] = person === 'anonymous' ? 401 : 403;
  }
  if (path === 'users/logout') await factory.signInAgain();
  expect(outcomes).toEqual(expected);
});
