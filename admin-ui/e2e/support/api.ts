import { pdf, workbook } from './files';
import { DEMO_PASSWORD } from './site';

function encode(fields) {
  if (!fields) return {};
  if (!Object.values(fields).some((value) => value?.buffer)) {
    return { body: JSON.stringify(fields), headers: { 'Content-Type': 'application/json' } };
  }
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    if (value.buffer) body.append(name, new Blob([value.buffer]), value.name);
    else body.append(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  return { body };
}

const linesOf = (quantities) =>
  Object.entries(quantities).map(([product_type_name, quantity]) => ({
    product_type_name,
    quantity,
  }));

const batchOf = (batch_number, quantities) => ({
  batch_number,
  quantity: Object.values(quantities).reduce((a, b) => a + b),
  batch_items: linesOf(quantities),
});

/** From creation to production, each step with the status that it starts from. */
const STEPS = [
  [
    'pending',
    'PUT',
    'review',
    async () => ({
      status: 'technically_approved',
      technical_cutting_sheet: await workbook('技术下料单.xlsx'),
    }),
  ],
  [
    'order_placement_pending',
    'PUT',
    'order-placement-review',
    () => ({ status: 'order_placement_approved' }),
  ],
  [
    'order_placement_approved',
    'PUT',
    'upload-production-sheet',
    () => ({ production_sheet: pdf('生产面单.pdf') }),
  ],
  ['ready_for_production', 'POST', 'start-production', () => undefined],
];

/** Sets the scene through the real API, so that a test clicks only what it is about. */
export class Api {
  private signIns = new Map();
  private batchCount = 0;

  constructor(private url: string) {}

  login(username, password = DEMO_PASSWORD) {
    return this.send('POST', 'users/login/', { username, password });
  }

  /** Calls a route under /api/ as a demo user, and throws unless it succeeds. */
  async call(username, method, path, fields?) {
    if (!this.signIns.has(username)) this.signIns.set(username, await this.login(username));
    const { access } = this.signIns.get(username);
    return this.send(method, path, fields, { Authorization: `Bearer ${access}` });
  }

  private async send(method, path, fields, authorization = {}) {
    const { body, headers } = encode(fields);
    const response = await fetch(`${this.url}/api/${path}`, {
      method,
      body,
      headers: { ...headers, ...authorization },
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }

  order(id) {
    return this.call('admin', 'GET', `orders/${id}/`);
  }

  /** A new order of order_clerk's, approved step by step until it has the status. */
  async createOrder(
    project_name,
    { status = 'pending', items = { door_frame: 10, door_leaf: 10 }, ...details } = {},
  ) {
    const { order } = await this.call('order_clerk', 'POST', 'orders/new/', {
      project_name,
      ordered_by: '王丽',
      order_type: 'engineering',
      order_items: linesOf(items),
      order_file: await workbook(),
      ...details,
    });
    return this.advance(order, status);
  }

  /** Takes a new order through its steps until it has the status. */
  async advance(order, status) {
    for (const [from, method, route, fields] of STEPS) {
      if (from === status) break;
      ({ order } = await this.call(
        'admin',
        method,
        `orders/${order.id}/${route}/`,
        await fields(),
      ));
    }
    return order;
  }

  async receive(order, quantities) {
    const fields = batchOf(`入库单${++this.batchCount}`, quantities);
    return (
      await this.call('warehouse_clerk', 'POST', `orders/${order.id}/inbound-batches/`, fields)
    ).batch;
  }

  async askToShip(order, quantities, outbound_file = pdf('出库单.pdf')) {
    const fields = { ...batchOf(`发货单${++this.batchCount}`, quantities), outbound_file };
    return (await this.call('order_clerk', 'POST', `orders/${order.id}/outbound-batches/`, fields))
      .batch;
  }

  decide(batch, approval_status, approval_notes = '') {
    const path = `orders/outbound-batches/${batch.id}/approve/`;
    return this.call('finance', 'PUT', path, { approval_status, approval_notes });
  }
}
