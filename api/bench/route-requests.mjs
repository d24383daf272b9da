// What the `routes` part asks for. A request names its route as OpenAPI does, and its query as the
// browser sends it. A query that only programs send is marked so.

const ORDER_SORTS = [
  'created_at',
  'updated_at',
  'order_number',
  'project_name',
  'ordered_by',
  'total_quantity',
  'due_date',
];
const QUEUE_SORTS = [
  ['due_date', 'ASC'],
  ['created_at', 'ASC'],
  ['created_at', 'DESC'],
];
const ORDER_QUEUE_SORTS = [...QUEUE_SORTS, ['total_quantity', 'DESC'], ['project_name', 'ASC']];
const ONE_HIT = '枫林雅居一期';
const ONE_IN_77 = '医院综合';
const COMMON_WORDS = ['花园', '园'];
const SHORT = { view: 'summary' };
const CAPPED = { total: 'capped' };

const each = (name, values) => values.map((value) => ({ [name]: value }));

/** The requests of a route outside `resources/`: one plain, and one for each variation. */
const paged = (route, variations = [], always = {}) =>
  [{}, ...variations].map((shown) => ({
    route,
    shown,
    query: { page: 1, page_size: 50, ...always, ...shown },
  }));

const resource = (name, variations = [], always = {}, usualSort = ['id', 'ASC']) =>
  [{}, ...variations].map((shown) => {
    const { sort = usualSort[0], order = usualSort[1], first = 0, ...filter } = shown;
    const query = { filter: { ...always, ...filter }, sort: [sort, order] };
    return { route: `resources/${name}`, shown, query: { ...query, range: [first, first + 49] } };
  });

const sorted = (sorts) => sorts.map(([sort, order]) => ({ sort, order }));
const bothWays = (fields) =>
  sorted(fields.flatMap((field) => ['ASC', 'DESC'].map((order) => [field, order])));

const queue = (route, variations, always) =>
  paged(`orders/${route}`, variations, { ...SHORT, page_size: 20, ...always });

const one = (route, id, query) => ({ route, id, query, shown: query });

function orderList({ clerk, customer, stage, month }) {
  const variations = [
    ...each('status', ['pending', 'in_production', 'out_warehouse', 'completed', 'cancelled']),
    ...each('queue', ['technically-approved', 'in-production', 'pending-outbound', 'finished']),
    ...each('order_type', ['customer', 'engineering']),
    ...each('due', ['overdue', 'due_soon', 'at_risk']),
    ...each('q', [ONE_HIT, ONE_IN_77, ...COMMON_WORDS]),
    ...bothWays(ORDER_SORTS),
    { q: '王丽', search_type: 'ordered_by' },
    { q: ONE_IN_77, search_type: 'project_name' },
    { q: `FD${month.from.replaceAll('-', '')}`, search_type: 'order_number' },
    { q: 'order_clerk', search_type: 'user' },
    { user_id: clerk },
    { owner_id: clerk },
    { mine: true },
    { customer_id: customer },
    { stage_id: stage },
    { held: true },
    { changed: true },
    { duty: 'reviewTechnical' },
    { created_from: month.from, created_to: month.to },
    { first: 450 },
    { order_type: 'engineering', sort: 'project_name', order: 'ASC' },
    { status: 'completed', sort: 'due_date', order: 'ASC' },
    { customer_id: customer, sort: 'total_quantity', order: 'DESC' },
  ];
  return [
    ...resource('orders', variations, { ...SHORT, ...CAPPED }, ['created_at', 'DESC']),
    { route: 'resources/orders', note: 'a program, with no range' },
    {
      route: 'resources/orders',
      note: 'a program, with an exact total',
      shown: { q: ONE_IN_77 },
      query: { filter: { ...SHORT, q: ONE_IN_77 }, range: [0, 49] },
    },
  ];
}

function orderQueues({ stage }) {
  const usual = [...sorted(ORDER_QUEUE_SORTS), { q: ONE_IN_77 }];
  const tab = (name) =>
    [{}, ...usual].map((variation) => ({ queue: name, ...variation, ...CAPPED }));
  const workshop = { queue: 'workshop', sort: 'reported_at' };
  return [
    ...queue('pending', usual),
    ...['order-placement-pending', 'technically-approved', 'all', 'my'].flatMap((route) =>
      queue(route),
    ),
    ...queue('warehouse-orders', [
      ...each('queue', ['to-produce', 'in-production', 'pending-outbound']),
      ...tab('finished'),
      { changed: true },
    ]),
    ...queue('paginated', [
      workshop,
      { ...workshop, stage_id: stage },
      { ...workshop, due: 'at_risk' },
    ]),
    ...[ONE_IN_77, ...COMMON_WORDS].map((q) => one('orders/suggestions', undefined, { q })),
  ];
}

function batchLists() {
  const usual = [...sorted(QUEUE_SORTS), { q: ONE_IN_77 }];
  const lacking = [{}, ...usual].map((variation) => ({ lacks: 'labels', ...variation }));
  return [
    ...queue('outbound-batches/pending-approval', usual),
    ...queue('outbound-batches/my', [...usual, { approval_status: 'rejected' }], CAPPED).map(
      (request) => ({ ...request, as: 'order_clerk' }),
    ),
    ...resource('outbound-batches', [...lacking, { lacks: 'signed_note' }], {
      ...SHORT,
      ...CAPPED,
    }),
  ];
}

function reports({ customer, order, month }) {
  const filters = [{ q: ONE_IN_77 }, { customer_id: customer }];
  const inPeriods = (...own) => [
    month,
    ...[...filters, ...own].map((filter) => ({ ...month, ...filter })),
  ];
  const frames = { product_type_name: 'door_frame' };
  const figures = ['ordered', 'received', 'shipped', 'technical', 'due', 'amount', 'paid'];
  const named = { month: month.from.slice(0, 7) };
  return [
    one('reports/production-plan'),
    one('reports/monthly'),
    one('reports/monthly', undefined, named),
    ...paged('reports/monthly/orders', each('figure', figures.slice(1)), {
      ...named,
      figure: figures[0],
    }),
    ...paged('reports/stock-ledger', inPeriods(frames)),
    ...paged('reports/stock-movements', [...inPeriods(frames), { ...month, order_id: order }]),
    ...paged('reports/decision-log', inPeriods({ approval_status: 'rejected' })),
    ...paged('reports/labels', inPeriods({ code: 'XF000101' })),
    ...paged('reports/receipts', inPeriods({ account: '工行基本户' })),
    ...paged('reports/balances', [...filters, { active_since: month.from }]),
    ...paged('reports/stock-on-hand', [
      ...filters,
      ...each('show', ['on_hand', 'started']),
      frames,
      { min_idle_days: 30 },
    ]),
  ];
}

function records(subjects) {
  const { order, event, inbound, outbound, customer, clerk, stage, robot, month, links } = subjects;
  const ofOrder = ['events', 'doors', 'change-requests', 'inbound-batches', 'outbound-batches'];
  return [
    ...['orders/{id}', 'resources/orders/{id}', 'orders/{id}/money'].map((r) => one(r, order)),
    ...ofOrder.map((part) => one(`orders/{id}/${part}`, order)),
    // The demo has a change request, and the first one has this id.
    one('orders/change-requests/{id}/details', 1),
    one('orders/events/{id}/lines', event),
    one('money/orders', undefined, { id: order }),
    one('orders/inbound-batches/{id}/doors', inbound),
    one('orders/outbound-batches/{id}/doors', outbound),
    one('resources/outbound-batches/{id}', outbound),
    one('resources/customers/{id}', customer),
    ...['current', 'owed', 'events', 'money', 'statement'].map((part) =>
      one(`customers/{id}/${part}`, customer),
    ),
    one('customers/{id}/statement', customer, month),
    one('customers/{id}/receipts', customer, { page_size: 20 }),
    one('customers/none/statement'),
    one('customers/lookup', undefined, { name: '门业' }),
    one('resources/users/{id}', clerk),
    one('users/{id}/hand-over', clerk),
    one('resources/roles/{id}', 1),
    one('resources/product-types/{id}', 1),
    one('resources/stages/{id}', stage),
    one('resources/robots/{id}', robot),
    one('resources/robots/{id}/dropped', robot),
    { route: 'files/{id}/{name}', link: links.file },
    { route: 'slips/{id}/{name}', link: links.slip },
  ];
}

const adminLists = ({ clerk }) => [
  ...resource('customers', [{ q: '门业' }, { salesman_id: clerk }, { held: true }], {}, [
    'name',
    'ASC',
  ]),
  ...resource('account-events', [{ q: 'admin' }], {}, ['created_at', 'DESC']),
  ...resource('users', [{ q: 'clerk' }, { is_active: true }, ...bothWays(['full_name'])]),
];

/** A route that needs no parameter, and has no request here, is asked for as it stands. */
export const requestsAbout = (subjects) =>
  [orderList, orderQueues, batchLists, reports, records, adminLists]
    .flatMap((requests) => requests(subjects))
    .concat({ route: 'orders/stats', as: 'order_clerk' }, { route: 'todos', as: 'finance' })
    .concat({ route: 'todos' });
