import { FILE } from './client.mjs';

const SEARCHED = '医院综合';
const anyOf = (count) => 1 + Math.floor(Math.random() * count);
const get = (path) => (send) => send('GET', path);
const firstPage = (filter) =>
  get(`resources/orders?range=[0,49]&filter=${encodeURIComponent(JSON.stringify(filter))}`);
const asTheListAsks = (q) => firstPage({ q, match: 'words', view: 'summary' });
const queue = (path) => get(`orders/${path}page_size=20`);

const FRAMES = [{ product_type_name: 'door_frame', quantity: 10 }];

const createOrder = (send) =>
  send('POST', 'orders/new/', {
    project_name: '滨江花园二期',
    ordered_by: '王丽',
    order_type: 'engineering',
    order_items: [
      { product_type_name: 'door_frame', quantity: 40 },
      { product_type_name: 'door_leaf', quantity: 40 },
    ],
    order_file: FILE,
  });

/** `floor` is the same work on the bare server, and `target` the allowed ratio of CPU to it. */
export const OPERATIONS = {
  'Newest 50 with items and total': { ours: firstPage({}), floor: get('list'), target: 6 },
  'One order': {
    ours: (send) => send('GET', `orders/${anyOf(10_000)}/`),
    floor: (send) => send('GET', `order/${anyOf(10_000)}`),
    target: 20,
  },
  'Substring search': {
    ours: firstPage({ q: SEARCHED }),
    floor: get(`search/${encodeURIComponent(SEARCHED)}`),
    target: 1.5,
  },
  'Newest 50, short rows': { ours: asTheListAsks() },
  'Word search, one hit': { ours: asTheListAsks('枫林雅居一期') },
  'Word search, 1 order in 77': { ours: asTheListAsks(SEARCHED) },
  'Word search, two characters': { ours: asTheListAsks('院综') },
  'Counts by status': { ours: get('orders/admin/stats/'), floor: get('counts'), target: 1.5 },
  'To-dos': { ours: get('todos/') },
  'Technical review queue': { ours: queue('pending/?') },
  'Placement review queue': { ours: queue('order-placement-pending/?') },
  'Production sheet queue': { ours: queue('technically-approved/?') },
  'Warehouse orders': { ours: queue('warehouse-orders/?') },
  'In-production tab': { ours: queue('warehouse-orders/?queue=in-production&') },
  'Pending-outbound tab': { ours: queue('warehouse-orders/?queue=pending-outbound&') },
  'Completed-outbound tab': { ours: queue('warehouse-orders/?queue=finished&') },
  'Outbound approval queue': { ours: queue('outbound-batches/pending-approval/?') },
  'Production plan': { ours: get('reports/production-plan/') },
  'Monthly report': { ours: get('reports/monthly/') },
};

/** Measured apart and last, since it adds thousands of open orders. */
export const CREATE = {
  'Create an order': {
    ours: createOrder,
    floor: (send) => send('POST', 'create', { project_name: '滨江花园二期', quantities: [40, 40] }),
    target: 25,
  },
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
export async function openOrder(send, steps) {
  const { id } = (await createOrder(send)).json().order;
  for (const [method, step, fields] of STEPS.slice(0, steps % (STEPS.length + 1))) {
    await send(method, `orders/${id}/${step}/`, fields);
  }
}
