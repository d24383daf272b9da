import { FILE } from './client.mjs';

const SEARCHED = '医院综合';
const anyOf = (count) => 1 + Math.floor(Math.random() * count);
const get = (path, options) => (send) => send('GET', path, undefined, options);
const BUILT_AFRESH = { 'Accept-Encoding': 'gzip', 'Cache-Control': 'no-cache' };
export const browse = (path) => get(path, { headers: BUILT_AFRESH });
const resource = (name, filter, first = 0, size = 50) =>
  `resources/${name}?range=[${first},${first + size - 1}]&filter=${encodeURIComponent(JSON.stringify(filter))}`;

const firstPage = (filter) => get(resource('orders', filter));
// Release 0.1.0 searches by words only if `match` asks for that.
const asTheListAsks = (q, first) =>
  browse(resource('orders', { q, match: q && 'words', view: 'summary' }, first));
const queue = (path) => browse(`orders/${path}view=summary&page=1&page_size=20`);

/** Far enough down the list to be past the open orders, so that every row has batches. */
const FIRST_OF_HISTORY = 450;

const FRAMES = [{ product_type_name: 'door_frame', quantity: 10 }];

const createOrder = (send, fields) =>
  send('POST', 'orders/new/', {
    project_name: '滨江花园二期',
    ordered_by: '王丽',
    order_type: 'engineering',
    order_items: [
      { product_type_name: 'door_frame', quantity: 40 },
      { product_type_name: 'door_leaf', quantity: 40 },
    ],
    order_file: FILE,
    ...fields,
  });

/** `inOrders` is the allowed ratio of an operation's CPU to that of one order. */
export const OPERATIONS = {
  'Newest 50 in full': { ours: firstPage({}) },
  'One order': { ours: (send) => send('GET', `orders/${anyOf(10_000)}/`) },
  'The list, newest 50': { ours: asTheListAsks() },
  'The list, 50 with batches': { ours: asTheListAsks(undefined, FIRST_OF_HISTORY), inOrders: 2 },
  'Word search, one hit': { ours: asTheListAsks('枫林雅居一期'), inOrders: 3 },
  'Word search, 1 order in 77': { ours: asTheListAsks(SEARCHED), inOrders: 5 },
  'Word search, two characters': { ours: asTheListAsks('院综'), inOrders: 5 },
  'Counts by status': { ours: get('orders/admin/stats/') },
  'To-dos': { ours: get('todos/') },
  'Technical review queue': { ours: queue('pending/?') },
  'Placement review queue': { ours: queue('order-placement-pending/?') },
  'Production sheet queue': { ours: queue('technically-approved/?') },
  'Warehouse orders': { ours: queue('warehouse-orders/?') },
  'In-production tab': { ours: queue('warehouse-orders/?queue=in-production&') },
  'Pending-outbound tab': { ours: queue('warehouse-orders/?queue=pending-outbound&') },
  'Completed-outbound tab': { ours: queue('warehouse-orders/?queue=finished&') },
  'Outbound approval queue': { ours: queue('outbound-batches/pending-approval/?') },
  'Batches that lack labels, all counted': {
    ours: browse(resource('outbound-batches', { lacks: 'labels', view: 'summary' }, 0, 20)),
  },
  'Production plan': { ours: browse('reports/production-plan/') },
  'Monthly report': { ours: browse('reports/monthly/') },
};

/** Measured apart and last, since it adds thousands of open orders. */
export const CREATE = {
  'Create an order': { ours: createOrder },
};

export const STEPS_TO_PRODUCTION = [
  ['PUT', 'review', { status: 'technically_approved', technical_cutting_sheet: FILE }],
  ['PUT', 'order-placement-review', { status: 'order_placement_approved' }],
  ['PUT', 'upload-production-sheet', { production_sheet: FILE }],
  ['POST', 'start-production', {}],
];

const STEPS = [
  ...STEPS_TO_PRODUCTION,
  ['POST', 'inbound-batches', { batch_number: '门框入库001', quantity: 10, batch_items: FRAMES }],
  [
    'POST',
    'outbound-batches',
    { batch_number: '门框出库001', quantity: 10, batch_items: FRAMES, outbound_file: FILE },
  ],
];

/** Creates an order and takes it some steps along. */
export async function openOrder(send, steps, details) {
  const { order } = (await createOrder(send, details)).json();
  for (const [method, step, fields] of STEPS.slice(0, steps % (STEPS.length + 1))) {
    await send(method, `orders/${order.id}/${step}/`, fields);
  }
  return order;
}
