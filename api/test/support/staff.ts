import { BUILT_IN_ROLES } from '@contract';
import { Client, file, ok } from './client';
import { ADMIN_PASSWORD } from './site';

export const PASSWORD = 'staff-password';

export const items = (quantities) =>
  Object.entries(quantities).map(([product_type_name, quantity]) => ({
    product_type_name,
    quantity,
  }));

export const shares = (amounts) =>
  Object.entries(amounts).map(([id, amount]) => ({ order_id: Number(id), amount }));

const expiryOf = (token) =>
  JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString()).exp;

let serial = 0;

export const batchFields = (quantities) => ({
  batch_number: `批次${++serial}`,
  quantity: Object.values<number>(quantities).reduce((sum, quantity) => sum + quantity),
  batch_items: items(quantities),
});

export const orderFields = (overrides = {}) => ({
  project_name: '滨江花园',
  ordered_by: '王丽',
  order_type: 'customer',
  order_items: items({ door_frame: 10, door_leaf: 10 }),
  order_file: file('下料单.xlsx'),
  sales_file: file('销售单.pdf'),
  ...overrides,
});

/** A signed-in client for every built-in role, and the workflow's steps as those people take them. */
export class Staff {
  admin: Client;
  order_clerk: Client;
  technician: Client;
  warehouse_clerk: Client;
  finance: Client;
  salesman: Client;
  reviewer: Client;
  workshop_tracker: Client;
  anonymous: Client;
  url: string;

  async hireAll(url) {
    this.url = url;
    this.anonymous = new Client(url);
    this.admin = await new Client(url).signIn('admin', ADMIN_PASSWORD);
    for (const role of Object.keys(BUILT_IN_ROLES).slice(1))
      this[role] = await this.hire([role], role);
    return this;
  }

  signIns = () =>
    Object.keys(BUILT_IN_ROLES).map((role) => {
      const { user, refresh } = this[role];
      return { role, user, refresh };
    });

  /** On a copy of the site that gave these `signIns`. */
  async welcomeBack(url, signIns) {
    this.url = url;
    this.anonymous = new Client(url);
    for (const { role, ...signIn } of signIns) this[role] = Object.assign(new Client(url), signIn);
    await this.signInAgain();
    return this;
  }

  async hire(roleNames, username = `user${++serial}`) {
    const { results } = await this.admin.read('users/roles/');
    const role_ids = results.filter(({ name }) => roleNames.includes(name)).map(({ id }) => id);
    const fields = { username, password: PASSWORD, confirm_password: PASSWORD, role_ids };
    ok(await this.admin.post('users/admin/users/', fields));
    return new Client(this.url).signIn(username, PASSWORD);
  }

  /** After the clock has moved past the tokens' life. */
  async signInAgain() {
    for (const role of Object.keys(BUILT_IN_ROLES)) {
      const client = this[role];
      client.access = (
        await client.post('auth/token/refresh/', { refresh: client.refresh })
      ).body.access;
      // A sign-in that is about to end would end in the middle of the test.
      if (!client.access || expiryOf(client.access) > expiryOf(client.refresh))
        await client.signIn(role, role === 'admin' ? ADMIN_PASSWORD : PASSWORD);
    }
  }

  order = (id) => this.admin.read(`orders/${id}/`);
  events = async (id) => (await this.admin.read(`orders/${id}/events/`)).results;

  create = (overrides?) => this.order_clerk.post('orders/new/', orderFields(overrides));

  reviewTechnical = (id, overrides?) =>
    this.technician.put(`orders/${id}/review/`, {
      status: 'technically_approved',
      technical_cutting_sheet: file('技术下料单.xlsx'),
      ...overrides,
    });

  rejectTechnical = (id) =>
    this.technician.put(`orders/${id}/review/`, {
      status: 'technically_rejected',
      technical_review_notes: '尺寸有误',
    });

  reviewPlacement = (id, overrides?) =>
    this.admin.put(`orders/${id}/order-placement-review/`, {
      status: 'order_placement_approved',
      ...overrides,
    });

  rejectPlacement = (id) =>
    this.reviewPlacement(id, {
      status: 'order_placement_rejected',
      order_placement_review_notes: '合同未签',
    });

  uploadSheet = (id) =>
    this.technician.put(`orders/${id}/upload-production-sheet/`, {
      production_sheet: file('生产面单.xlsx'),
    });

  start = (id) => this.warehouse_clerk.post(`orders/${id}/start-production/`);

  receive = (id, quantities, overrides?) =>
    this.warehouse_clerk.post(`orders/${id}/inbound-batches/`, {
      ...batchFields(quantities),
      ...overrides,
    });

  askToShip = (id, quantities, overrides?) =>
    this.order_clerk.post(`orders/${id}/outbound-batches/`, {
      ...batchFields(quantities),
      outbound_file: file('出库单.pdf'),
      ...overrides,
    });

  decide = (batchId, approval_status = 'approved', overrides?) =>
    this.finance.put(`orders/outbound-batches/${batchId}/approve/`, {
      approval_status,
      approval_notes: '已核对',
      ...overrides,
    });

  resubmitBatch = (batchId, overrides?, by = this.order_clerk) =>
    by.put(`orders/outbound-batches/${batchId}/resubmit/`, {
      outbound_file: file('出库单（改）.jpg'),
      ...overrides,
    });

  completeOutbound = (id) => this.order_clerk.post(`orders/${id}/complete-outbound/`);

  reverse = (batchId) =>
    this.warehouse_clerk.post(`orders/inbound-batches/${batchId}/reverse/`, { reason: '数量录错' });

  withdraw = (batchId, by = this.order_clerk) =>
    by.post(`orders/outbound-batches/${batchId}/withdraw/`, { reason: '车辆改期' });

  takeBack = (batchId, quantities) =>
    this.finance.post(`orders/outbound-batches/${batchId}/return/`, {
      reason: '运输磕碰',
      batch_items: items(quantities),
    });

  amend = (id, fields, by = this.admin) =>
    by.put(`orders/${id}/amend/`, { reason: '客户变更', ...fields });

  requestChange = (id, fields, by = this.order_clerk) =>
    by.post(`orders/${id}/change-requests/`, { reason: '客户改图', ...fields });

  withdrawChange = (requestId, by = this.order_clerk) =>
    by.post(`orders/change-requests/${requestId}/withdraw/`);

  decideChange = (requestId, approval_status = 'approved', approval_notes = '已核对', more = {}) =>
    this.admin.put(`orders/change-requests/${requestId}/decide/`, {
      approval_status,
      approval_notes,
      ...more,
    });

  confirmSheets = (id, fields?) => this.technician.post(`orders/${id}/confirm-sheets/`, fields);

  cancel = (id, by = this.admin) => by.post(`orders/${id}/cancel/`, { reason: '客户取消' });

  closeOrder = (id, by = this.admin) => by.post(`orders/${id}/close/`, { reason: '余货不要了' });

  assign = (id, to, by = this.admin) => by.post(`orders/${id}/assign/`, { to_user_id: to.user.id });

  handOver = (from, to) =>
    this.admin.post(`users/${from.user.id}/hand-over/`, { to_user_id: to.user.id });

  comment = (id, by, mentioned = [], overrides?) =>
    by.post(`orders/${id}/comments/`, {
      text: '子母门还是对开？',
      mention_ids: mentioned.map(({ user }) => user.id),
      ...overrides,
    });

  /** The ids of the orders that this person's to-dos of one kind count. */
  ordersAwaiting = async (person, kind) =>
    (await person.read(`orders/all/?duty=${kind}`)).results.map(({ id }) => id);

  setAmount = (id, amount, reason?, by = this.finance) =>
    by.put(`orders/${id}/amount/`, { amount, reason });

  pay = (id, amount, fields?) => this.finance.post(`orders/${id}/payments/`, { amount, ...fields });

  voidPayment = (paymentId, reason = '记错了订单') =>
    this.finance.post(`orders/payments/${paymentId}/reverse/`, { reason });

  setTerms = (id, instalments, by = this.finance) => by.put(`orders/${id}/terms/`, { instalments });

  payOnAccount = (customerId, amount, fields?) =>
    this.finance.post(`customers/${customerId}/receipts/`, { amount, ...fields });

  /** `amounts` are by order id. */
  allocate = (customerId, amounts) =>
    this.finance.post(`customers/${customerId}/allocations/`, { allocations: shares(amounts) });

  voidReceipt = (receiptId, reason = '银行退票') =>
    this.finance.post(`customers/receipts/${receiptId}/reverse/`, { reason });

  setOpening = (customerId, amount, reason?) =>
    this.finance.put(`customers/${customerId}/opening-balance/`, { amount, reason });

  customerMoney = (customerId) => this.finance.read(`customers/${customerId}/money/`);

  money = (id) => this.finance.read(`orders/${id}/money/`);

  statement = (customerId, period = {}) =>
    this.finance
      .get(`customers/${customerId ?? 'none'}/statement/`)
      .query(period)
      .then(ok);

  ledger = (query) =>
    this.finance
      .get('reports/stock-ledger/')
      .query({ page_size: 1000, ...query })
      .then(ok);

  /** Asks and approves; gives the approval's answer. */
  async ship(id, quantities) {
    const { batch } = ok(await this.askToShip(id, quantities));
    return ok(await this.decide(batch.id));
  }

  /** The id of a new order that has reached the status, which is `in_production` at the furthest. */
  async orderAt(status, quantities: object = { door_frame: 10, door_leaf: 10 }, overrides?) {
    let { order } = ok(await this.create({ order_items: items(quantities), ...overrides }));
    for (const step of [this.reviewTechnical, this.reviewPlacement, this.uploadSheet, this.start]) {
      if (order.status !== status) ({ order } = ok(await step(order.id)));
    }
    return order.id;
  }

  /** The id of a new order in production that has received some or all of what it ordered. */
  async stocked(ordered, received = ordered) {
    const id = await this.orderAt('in_production', ordered);
    ok(await this.receive(id, received));
    return id;
  }
}
