import { expectRefusal, ok } from './support/client';
import { useFactory } from './support/factory';
import { orderFields } from './support/staff';

const factory = useFactory();
const ids = {};
const namesOf = (orders) =>
  orders.map((order) => Object.keys(ids).find((name) => ids[name] === order.id));
const filtered = async (filter) =>
  namesOf(ok(await factory.salesman.list('orders', { filter, sort: ['id', 'ASC'] })));
const listed = async (path) => namesOf((await factory.admin.read(`orders/${path}`)).results);

beforeAll(async () => {
  await factory.moveClockTo('2026-02-28T15:59:00Z');
  ids.lateFebruary = await factory.orderAt(
    'pending',
    { door_leaf: 1 },
    { project_name: 'ＡＢＣ大厦 100%' },
  );
  await factory.moveClockTo('2026-02-28T16:30:00Z');
  ids.earlyMarch = await factory.orderAt(
    'pending',
    { door_leaf: 2 },
    { project_name: 'Éa_c', order_type: 'engineering' },
  );
  await factory.moveClockTo('2026-03-02T02:00:00Z');
  ids.rejected = ok(
    await factory.admin.post('orders/new/', orderFields({ ordered_by: '孙浩' })),
  ).order.id;
  ok(await factory.rejectTechnical(ids.rejected));
  ids.reviewed = await factory.orderAt('order_placement_pending');
  ids.placed = await factory.orderAt('order_placement_approved');
  ids.ready = await factory.orderAt('ready_for_production');
  ids.started = await factory.orderAt('in_production');
  ids.stocked = await factory.stocked({ door_leaf: 5 });
  ok(await factory.warehouse_clerk.post(`orders/${ids.stocked}/complete-inbound/`));
  for (const name of ['shipped', 'finished']) {
    ids[name] = await factory.stocked({ door_leaf: 5 });
    await factory.ship(ids[name], { door_leaf: 5 });
  }
  ok(await factory.completeOutbound(ids.finished));
});

test('an order made at 00:30 in Beijing is numbered and filtered under that day', async () => {
  expect((await factory.order(ids.earlyMarch)).order_number).toBe('FD20260301-001');
  expect(await filtered({ created_from: '2026-03-01', created_to: '2026-03-01' })).toEqual([
    'earlyMarch',
  ]);
  expect(await filtered({ created_to: '2026-02-28' })).toEqual(['lateFebruary']);
});

test.each([
  [{ q: 'abc' }, ['lateFebruary']],
  [{ q: 'éＡ' }, ['earlyMarch']],
  [{ q: '%' }, ['lateFebruary']],
  [{ q: 'a_c' }, ['earlyMarch']],
  [{ q: "' OR 1=1 --" }, []],
  [{ q: 'fd20260301' }, ['earlyMarch']],
  [{ q: 'ADMIN' }, ['rejected']],
  [{ q: '系统管理员', search_type: 'user' }, ['rejected']],
  [{ q: '孙浩', search_type: 'ordered_by' }, ['rejected']],
  [{ q: '孙浩', search_type: 'project_name' }, []],
  [{ order_type: 'engineering' }, ['earlyMarch']],
  [{ user_id: 1 }, ['rejected']],
  [{ status: 'out_warehouse' }, ['shipped', 'finished']],
  [{ queue: 'in-production' }, ['started', 'shipped']],
  [{ queue: 'pending-outbound' }, ['stocked', 'shipped']],
  [{ queue: 'finished' }, ['finished']],
  [{ id: [] }, []],
])('the filter %j', async (filter, expected) => {
  expect(await filtered(filter)).toEqual(expected);
});

test('queues hold what their pages need', async () => {
  expect(await listed('pending/')).toEqual(['lateFebruary', 'earlyMarch']);
  expect(await listed('order-placement-pending')).toEqual(['reviewed']);
  expect(await listed('technically-approved/')).toEqual(['reviewed', 'placed']);
  expect(await listed('warehouse-orders/')).toEqual([
    'shipped',
    'stocked',
    'started',
    'ready',
    'finished',
  ]);
  expect(await listed('my/')).toEqual(['rejected']);
});

test("counts: one's own, and all orders in groups that add up", async () => {
  expect(await factory.order_clerk.read('orders/stats/')).toEqual({
    total_orders: 9,
    pending_orders: 2,
    technically_approved_orders: 2,
    technically_rejected_orders: 0,
    order_placement_pending_orders: 1,
    order_placement_approved_orders: 1,
    order_placement_rejected_orders: 0,
    ready_production_orders: 1,
    in_production_orders: 1,
    completed_orders: 1,
  });
  expect(await factory.finance.read('orders/admin/stats/')).toEqual({
    total_orders: 10,
    pending_orders: 2,
    order_placement_pending_orders: 1,
    approved_orders: 2,
    rejected_orders: 1,
    in_production_orders: 1,
    warehouse_orders: 2,
    completed_orders: 1,
    cancelled_orders: 0,
    total_users: 8,
    last_updated: expect.stringMatching(/^2026-03-02T/),
  });
});

test('pages link to each other and lose nothing', async () => {
  const seen = [];
  for (let next = '/api/orders/all/?limit=3'; next;) {
    const page = await factory.salesman.read(next);
    expect([page.count, page.previous === null]).toEqual([10, seen.length === 0]);
    seen.push(...namesOf(page.results));
    next = page.next;
  }
  expect(seen).toEqual(Object.keys(ids).reverse());
  expect(await factory.salesman.read('orders/all/?page=9')).toMatchObject({
    count: 10,
    results: [],
  });
  expect((await factory.admin.read('orders/warehouse-orders/?limit=2')).count).toBe(5);
});

test('resources give Content-Range, on empty lists too', async () => {
  const rangeOf = async (resource, query) =>
    (await factory.salesman.list(resource, query)).headers['content-range'];
  expect(await rangeOf('orders', { range: [2, 4] })).toBe('orders 2-4/10');
  expect(await rangeOf('orders', { filter: { q: '没有' } })).toBe('orders */0');
  expect(
    await rangeOf('outbound-batches', {
      filter: { order_id: ids.shipped, approval_status: 'approved' },
    }),
  ).toBe('outbound-batches 0-0/1');
});

test.each([
  'filter={',
  'filter=[]',
  'filter={"colour":1}',
  'filter={"status":"lost"}',
  'filter={"created_to":"2026-02-30"}',
  'sort=["password_hash","ASC"]',
  'sort=["id","UP"]',
  'range=[5,2]',
  'range=[-1,2]',
])('%s gets 400', async (query) => {
  expectRefusal(await factory.salesman.get(`resources/orders?${encodeURI(query)}`), 400);
});

test('suggestions are at most five, without repeats, each with its type', async () => {
  const suggest = async (q) =>
    (await factory.salesman.get('orders/suggestions/').query({ q })).body.results;
  expect(await suggest('滨江')).toEqual([
    { type: 'project_name', label: '项目名称', value: '滨江花园' },
  ]);
  expect(await suggest('fd')).toHaveLength(5);
});

test('the number of queries does not grow with the rows returned', async () => {
  const logQuery = jest.spyOn(factory.platform.database.read.dataSource.logger, 'logQuery');
  const queriesFor = async (path) => {
    logQuery.mockClear();
    ok(await factory.admin.get(path));
    return logQuery.mock.calls.length;
  };
  expect(await queriesFor('orders/all/?limit=9')).toBe(await queriesFor('orders/all/?limit=1'));
  expect(await queriesFor('resources/outbound-batches?range=[0,1]')).toBe(
    await queriesFor('resources/outbound-batches?range=[0,0]'),
  );
  expect(logQuery.mock.calls.length).toBeGreaterThan(1);
  logQuery.mockRestore();
});

test('the creators are those with an order that is not deleted, each once', async () => {
  const creators = async () =>
    (await factory.admin.read('orders/creators/')).results.map(({ username }) => username);
  const newcomer = await factory.hire(['order_clerk'], 'newcomer');
  expect(await creators()).toEqual(['admin', 'order_clerk']);
  const { order } = ok(await newcomer.post('orders/new/', orderFields()));
  expect(await creators()).toEqual(['admin', 'order_clerk', 'newcomer']);
  ok(await factory.admin.delete(`orders/${order.id}/delete/`));
  expect(await creators()).toEqual(['admin', 'order_clerk']);
});
