import {
  APPROVAL_STATUSES,
  orderSummaryResponse,
  outboundSummaryResponse,
  queueRowResponse,
} from '@contract';
import { file, ok } from './support/client';
import { useFactory } from './support/factory';
import { items } from './support/staff';

const factory = useFactory();
const SHORT = 'orders/all/?view=summary';
let stocked;

beforeAll(async () => {
  stocked = await factory.stocked({ door_frame: 10, door_leaf: 8 });
  const { batch } = await factory.ship(stocked, { door_frame: 4, door_leaf: 2 });
  ok(await factory.takeBack(batch.id, { door_frame: 1 }));
  ok(await factory.askToShip(stocked, { door_leaf: 3 }));
  ok(await factory.finance.post(`orders/${stocked}/hold/`, { scope: 'all', reason: '欠款' }));
  for (let count = 0; count < 3; count++)
    await factory.orderAt('pending', undefined, { customer: '宏达建设' });
  ok(await factory.cancel(stocked + 1));
  const { customer_id } = await factory.order(stocked + 2);
  ok(await factory.finance.post(`customers/${customer_id}/hold/`, { reason: '对账' }));
});

test('a short row is part of the full one, with no batches or links', async () => {
  const { results: full } = await factory.salesman.read('orders/all/');
  const expected = full.map((order) => orderSummaryResponse.parse(order));
  expect(expected.map(({ hold }) => hold?.source)).toEqual([
    'customer',
    'customer',
    undefined,
    'order',
  ]);
  expect(await factory.salesman.read(SHORT)).toMatchObject({ count: 4 });
  expect((await factory.salesman.read(SHORT)).results).toEqual(expected);
  expect(ok(await factory.salesman.list('orders', { filter: { view: 'summary' } }))).toEqual(
    expected,
  );
  expect(JSON.stringify(expected)).not.toMatch(/_batches|\/api\/files/);
});

test('a poll gets 304 until an order, a name or the total changes', async () => {
  const page = `${SHORT}&page_size=4&sort=created_at`;
  let { etag } = (await factory.salesman.get(page)).headers;
  const poll = () => factory.salesman.get(page).set('If-None-Match', etag);
  const { id } = factory.order_clerk.user;
  const customerId = async () => (await factory.order(stocked)).customer_id;
  for (const change of [
    () => factory.amend(stocked, { project_name: '改名的项目' }),
    () => factory.admin.put(`resources/users/${id}`, { full_name: '新名字' }),
    () => factory.admin.put('resources/product-types/1', { display_name: '新类型' }),
    () => factory.create(),
    () => factory.amend(stocked, { customer: '轮询的客户' }),
    async () =>
      factory.admin.put(`resources/customers/${await customerId()}`, { name: '新客户名' }),
    async () => factory.admin.post(`customers/${await customerId()}/hold/`, { reason: '欠款' }),
    async () => factory.admin.post(`customers/${await customerId()}/release/`, { reason: '已付' }),
  ]) {
    expect((await poll()).status).toBe(304);
    ok(await change());
    const answer = await poll();
    expect(answer.body.results).toHaveLength(4);
    ({ etag } = answer.headers);
  }
  expect((await factory.anonymous.get(page).set('If-None-Match', etag)).status).toBe(401);
});

test('colleagues who ask one address each get their own rows', async () => {
  const { order } = ok(await factory.create());
  const mine = 'orders/my/?view=summary&page_size=1';
  const idsFor = async (role) => (await factory[role].read(mine)).results.map(({ id }) => id);
  expect(await idsFor('order_clerk')).toEqual([order.id]);
  expect(await idsFor('technician')).toEqual([]);
  expect(await idsFor('order_clerk')).toEqual([order.id]);
});

test('a changed page is read from the database once for all who poll it', async () => {
  const queue = 'orders/pending/?view=summary';
  const { order } = ok(await factory.create());
  const first = await factory.technician.read(queue);
  // No write of Doorflow's leaves the revision as it is, so this shows which answers were built.
  await factory.platform.database.write((transaction) =>
    transaction.query("UPDATE orders SET project_name = '库里改的' WHERE id = ?", [order.id]),
  );
  expect(await factory.admin.read(queue)).toEqual(first);
  const afresh = ok(await factory.admin.get(queue).set('Cache-Control', 'no-cache'));
  expect(afresh.results.at(-1).project_name).toBe('库里改的');
});

const asQueueRow = (order) =>
  queueRowResponse.parse({
    ...order,
    last_receiver: order.inbound_batches.findLast(({ reversed }) => !reversed)?.user ?? null,
    outbound_batch_counts: Object.fromEntries(
      APPROVAL_STATUSES.map((status) => [
        status,
        order.outbound_batches.filter((batch) => batch.approval_status === status).length,
      ]),
    ),
  });
const asOrderRow = (order) => orderSummaryResponse.parse(order);
const asBatchRow = (batch) => outboundSummaryResponse.parse(batch);

const LISTS = [
  ['admin', 'orders/pending/?', asQueueRow],
  ['admin', 'orders/order-placement-pending/?', asQueueRow],
  ['admin', 'orders/technically-approved/?', asQueueRow],
  ['admin', 'orders/warehouse-orders/?', asQueueRow],
  ['admin', 'orders/warehouse-orders/?changed=true', asQueueRow],
  ['admin', 'orders/paginated/?duty=recordInbound', asQueueRow],
  ['admin', 'resources/orders?filter={"queue":"pending-outbound"}', asOrderRow],
  ['order_clerk', 'orders/outbound-batches/my/?', asBatchRow],
  ['admin', 'orders/outbound-batches/pending-approval/?', asBatchRow],
  ['admin', 'resources/outbound-batches?filter={}', asBatchRow],
] as const;

/** A resource takes `view` in its filter, and a workflow route as a parameter. */
function withShortRows(path) {
  const [route, filter] = path.split('filter=');
  if (!filter) return `${path}&view=summary`;
  return `${route}filter=${JSON.stringify({ ...JSON.parse(filter), view: 'summary' })}`;
}

/** Polls a list as a browser does, and expects what it then shows to be part of the full rows. */
function watch([role, path, shorten]) {
  let shown;
  const poll = () =>
    factory[role].get(withShortRows(path)).set('If-None-Match', shown?.headers.etag ?? '');
  const rowsOf = (body) => body.results ?? body;
  async function check(after) {
    const answer = await poll();
    if (answer.status !== 304) shown = answer;
    const full = await factory[role].read(path);
    expect({ after, path, count: ok(shown).count, rows: rowsOf(shown.body) }).toEqual({
      after,
      path,
      count: full.count,
      rows: rowsOf(full).map(shorten),
    });
    expect(shown.text).not.toContain('/api/files');
  }
  return { poll, check };
}

test('through an order’s whole life, every polled list shows what its full rows say', async () => {
  const { admin, finance, order_clerk, warehouse_clerk } = factory;
  const lists = LISTS.map(watch);
  async function step(request) {
    const answer = ok(await request);
    await Promise.all(lists.map(({ check }) => check(request.url)));
    return answer;
  }
  const reason = '对账';
  const { id, customer_id } = (await step(factory.create({ customer: '九州城投' }))).order;
  for (const next of ['reviewTechnical', 'reviewPlacement', 'uploadSheet'])
    await step(factory[next](id));
  const sheet = { reason, file: file('新面单.xlsx') };
  await step(admin.put(`orders/${id}/files/production_sheet/`, sheet));
  await step(factory.start(id));
  const amended = await step(factory.amend(id, { order_items: items({ door_frame: 9 }) }));
  expect(amended.order.needs_recheck).toBe(true);
  await step(factory.confirmSheets(id));
  await step(warehouse_clerk.post(`orders/${id}/acknowledge-change/`));

  await step(factory.receive(id, { door_frame: 7 }));
  const two = { batch_number: '补录一批', batch_items: items({ door_frame: 2 }), quantity: 2 };
  const receipt = (await step(admin.post(`orders/${id}/inbound-batches/`, two))).batch;
  const part = { reason, batch_items: items({ door_frame: 1 }) };
  await step(admin.post(`orders/inbound-batches/${receipt.id}/reverse/`, part));
  await step(factory.reverse(receipt.id));

  const { batch } = await step(factory.askToShip(id, { door_frame: 3 }));
  await step(finance.post(`customers/${customer_id}/hold/`, { reason }));
  await step(finance.put('users/me/', { full_name: '改了名的财务' }));
  await step(factory.decide(batch.id, 'rejected'));
  await step(finance.post(`customers/${customer_id}/release/`, { reason }));
  await step(factory.resubmitBatch(batch.id));
  await step(factory.decide(batch.id));
  const note = { signed_note: file('签收.jpg') };
  await step(order_clerk.put(`orders/outbound-batches/${batch.id}/signed-note/`, note));
  await step(factory.takeBack(batch.id, { door_frame: 1 }));
  const second = (await step(factory.askToShip(id, { door_frame: 2 }))).batch;
  await step(factory.withdraw(second.id));

  const { customer_id: into_id } = await factory.order(stocked + 2);
  await step(admin.post(`customers/${customer_id}/merge/`, { into_id }));
  await step(factory.handOver(order_clerk, admin));
  const unused = await step(admin.post('resources/product-types', { display_name: '防火窗' }));
  ok(await admin.delete(`resources/product-types/${unused.id}`));
  await step(admin.put('resources/product-types/1', { display_name: '钢门框' }));
  await step(factory.closeOrder(id));
  for (const { poll } of lists) expect((await poll()).status).toBe(304);
});

test('总数量 sorts by doors where there is a schedule, and by parts elsewhere', async () => {
  const project_name = '排序';
  const doors = [{ mark: 'FM1', quantity: 6, product_type_names: ['door_frame', 'door_leaf'] }];
  for (const door_frame of [8, 4])
    ok(await factory.create({ project_name, order_items: items({ door_frame }) }));
  ok(await factory.create({ project_name, order_items: undefined, doors }));
  for (const view of ['', 'summary']) {
    const query = { q: project_name, sort: 'total_quantity', view };
    const { results } = ok(await factory.salesman.get('orders/all/').query(query));
    expect(results.map((order) => order.total_quantity)).toEqual([4, 12, 8]);
  }
});

test('long JSON is compressed, and short is not', async () => {
  const encodingOf = async (path) => (await factory.admin.get(path)).headers['content-encoding'];
  expect(await encodingOf('orders/all/')).toBe('gzip');
  expect(await encodingOf('orders/stats/')).toBeUndefined();
});
