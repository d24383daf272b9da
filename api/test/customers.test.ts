import { checkEverything } from '@api/integrity/check';
import { expectRefusal, ok, statusesOf } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();

const add = (name, fields?) => factory.order_clerk.post('resources/customers', { name, ...fields });
const edit = (id, fields) => factory.order_clerk.put(`resources/customers/${id}`, fields);
const read = (id) => factory.salesman.read(`resources/customers/${id}`);
const merge = (id, into_id) => factory.admin.post(`customers/${id}/merge/`, { into_id });
const orderOf = async (customer, fields?) =>
  ok(await factory.create({ customer, ...fields })).order;
const idsIn = async (resource, filter) =>
  ok(await factory.salesman.list(resource, { filter })).map(({ id }) => id);

async function problems() {
  const found = [];
  await checkEverything(factory.platform, (problem) => found.push(problem));
  return found;
}

test('an order keeps its text, and belongs to the customer of that name', async () => {
  const first = await orderOf('ABC 建设', { contact: '李工', delivery_address: '建设路 1 号' });
  const second = await orderOf('ａｂｃ建　设', { contact: '何工' });
  expect(second).toMatchObject({
    customer: 'ABC 建设',
    customer_as_typed: 'ａｂｃ建　设',
    customer_id: first.customer_id,
  });
  expect(await read(first.customer_id)).toMatchObject({
    name: 'ABC 建设',
    contact: '李工',
    delivery_address: '建设路 1 号',
    hold: null,
  });
  expect((await orderOf(undefined)).customer_id).toBeNull();

  const moved = ok(await factory.amend(second.id, { customer: '别家' })).order;
  expect(await idsIn('orders', { customer_id: first.customer_id })).toEqual([first.id]);
  expect(await idsIn('orders', { customer_id: moved.customer_id })).toEqual([second.id]);
});

test('a refused order makes no customer, and writers that race make one', async () => {
  const incomplete = () => factory.create({ customer: '无单客户', order_file: undefined });
  expectRefusal(await factory.storingNothing(incomplete), 400);
  const orders = await Promise.all([orderOf(undefined), orderOf(undefined), orderOf(undefined)]);
  const linked = await Promise.all([
    ...orders.map(({ id }) => factory.amend(id, { customer: '同时客户' })),
    factory.create({ customer: '同时客户' }),
  ]);
  expect(new Set(linked.map((answer) => ok(answer).order.customer_id)).size).toBe(1);
  expect(statusesOf(await Promise.all([add('争抢'), add('争 抢')]))).toEqual([201, 400]);
});

test('the import links its orders too', async () => {
  const { id } = ok(await add('导入客户'));
  const row = {
    project_name: '老项目',
    ordered_by: '王丽',
    product_type_name: '门框',
    quantity: '5',
  };
  const rows = ['导入 客户', '导入新客户'].map((customer, index) => ({
    ...row,
    legacy_number: `OLD-${index}`,
    customer,
  }));
  const { created } = ok(await factory.admin.post('orders/import/', { rows }));
  expect((await factory.order(created[0].id)).customer_id).toBe(id);
  expect((await read((await factory.order(created[1].id)).customer_id)).name).toBe('导入新客户');
});

test('a former name stays taken, and still leads to the customer', async () => {
  const { id, version } = ok(await add('老名字'));
  expect(ok(await edit(id, { name: '新名字', version })).former_names).toEqual(['老名字']);
  expect((await edit(id, { contact: '迟到', version })).body.code).toBe('stale_version');
  expect((await add('老 名字')).body).toMatchObject({
    code: 'name_taken',
    details: { name: '该名称是客户“新名字”的曾用名' },
  });
  expectRefusal(await edit(ok(await add('第三家')).id, { name: '新名字' }), 400, '已存在');
  expect((await orderOf('老名字')).customer_id).toBe(id);
  expect(await idsIn('customers', { q: '老名' })).toEqual([id]);
  expect(ok(await edit(id, { name: '老名字' })).former_names).toEqual(['新名字']);
});

test('details are checked, and a hold cannot be written as a field', async () => {
  expectRefusal(await add('\u00ad'), 400, '客户名称');
  expectRefusal(await add('有销售', { salesman_id: 9999 }), 400, '销售员');
  const salesman_id = factory.salesman.user.id;
  const customer = ok(await add('有销售', { salesman_id, notes: '月结' }));
  expect(customer.salesman.username).toBe('salesman');
  expect(await idsIn('customers', { salesman_id })).toEqual([customer.id]);
  const sent = { ...customer, salesman_id: null, hold: { scope: 'all', reason: '自己加的' } };
  expect(ok(await edit(customer.id, sent))).toMatchObject({
    salesman: null,
    notes: '月结',
    hold: null,
  });
});

test('a merge moves orders and names, and loses no detail', async () => {
  const order = await orderOf('宏运建设', { contact: '李工', delivery_address: '东路' });
  const into = ok(await add('宏远建设有限公司', { contact: '张经理' }));
  expectRefusal(await merge(into.id, into.id), 400, '自己');
  expectRefusal(await merge(into.id, 9999), 400, '不存在');
  const send = () => merge(order.customer_id, into.id).set('Idempotency-Key', 'one merge');
  ok(await send());
  expect(ok(await send()).customer).toMatchObject({
    id: into.id,
    former_names: ['宏运建设'],
    contact: '张经理',
    delivery_address: '东路',
  });
  expect(await factory.order(order.id)).toMatchObject({
    customer: '宏远建设有限公司',
    customer_as_typed: '宏运建设',
    customer_id: into.id,
    version: order.version,
  });
  expect((await orderOf('宏运建设')).customer_id).toBe(into.id);
  expectRefusal(await factory.admin.get(`resources/customers/${order.customer_id}`), 404);
  expect((await factory.salesman.read(`customers/${into.id}/events/`)).results).toMatchObject([
    { type: 'merged', notes: expect.stringContaining('李工') },
  ]);
});

test('only a customer with no orders is deleted, which frees its name', async () => {
  const { id, customer_id } = await orderOf('要删的');
  const remove = () => factory.admin.delete(`resources/customers/${customer_id}`);
  expectRefusal(await remove(), 409, '1 个订单');
  ok(await factory.admin.delete(`orders/${id}/delete/`));
  ok(await remove());
  ok(await add('要删的'));
});

test('a typed name is matched, or shown to be new and nearly equal', async () => {
  const { id } = ok(await add('金桂置业有限公司'));
  const lookUp = (name) => factory.order_clerk.get('customers/lookup/').query({ name }).then(ok);
  expect(await lookUp('金桂 置业有限公司')).toMatchObject({ match: { id }, similar: [] });
  expect(await lookUp('金贵置业')).toMatchObject({ match: null, similar: [{ id }] });
  expect(await lookUp('金桂')).toMatchObject({ match: null, suggestions: [{ id }] });
  const short = ok(await add('万科'));
  expect(await lookUp('万科有限公司')).toMatchObject({ match: null, similar: [{ id: short.id }] });
});

test('the list sorts by pinyin, and pages', async () => {
  for (const name of ['中排序', '安排序', '排序']) ok(await add(name));
  const query = { filter: { q: '排序' }, sort: ['name', 'ASC'], range: [0, 1] };
  const page = await factory.salesman.list('customers', query);
  expect(page.body.map(({ name }) => name)).toEqual(['安排序', '排序']);
  expect(page.headers['content-range']).toBe('customers 0-1/3');
});

test('what a customer is owed counts only orders under way', async () => {
  const customer = '欠货客户';
  const id = await factory.orderAt('in_production', { door_frame: 10 }, { customer });
  ok(await factory.receive(id, { door_frame: 7 }));
  const { order } = await factory.ship(id, { door_frame: 3 });
  await factory.orderAt('pending', { door_frame: 5 }, { customer });
  ok(await factory.cancel(await factory.orderAt('pending', { door_leaf: 9 }, { customer })));
  const owed = await factory.salesman.read(`customers/${order.customer_id}/owed/`);
  expect(owed.results).toMatchObject([
    { product_type: { name: 'door_frame' }, owed: 12, on_hand: 4 },
  ]);
});

test("after a rename, orders, lists, queues and batches give today's name", async () => {
  const id = await factory.orderAt('in_production', { door_frame: 5 }, { customer: '改名前' });
  ok(await factory.receive(id, { door_frame: 5 }));
  const { batch, order } = ok(await factory.askToShip(id, { door_frame: 2 }));
  const listed = async (resource, filter) => ok(await factory.admin.list(resource, { filter }))[0];
  const queued = async (route) =>
    ok(await factory.admin.get(route).query({ view: 'summary' })).results;
  const names = async () =>
    [
      await factory.order(id),
      await listed('orders', { id }),
      await listed('orders', { id, view: 'summary' }),
      (await queued('orders/warehouse-orders/')).find((row) => row.id === id),
      (await listed('outbound-batches', { id: batch.id, view: 'summary' })).order,
      (await factory.admin.read(`resources/outbound-batches/${batch.id}`)).order,
    ].map(({ customer }) => customer);
  expect(await names()).toEqual(Array(6).fill('改名前'));
  ok(await edit(order.customer_id, { name: '改名后' }));
  expect(await names()).toEqual(Array(6).fill('改名后'));

  // A form sends the whole order back, and neither name is a change of customer.
  for (const customer of ['改名后', '改名前']) {
    ok(await factory.amend(id, { customer, contact: customer }, factory.order_clerk));
    expect((await factory.events(id)).at(-1).changes).toMatchObject([{ field: 'contact' }]);
  }
});

test('what a customer is owed names a product type as it is called today', async () => {
  const type = ok(await factory.admin.post('resources/product-types', { display_name: '旧类型' }));
  const id = await factory.orderAt('pending', { [type.name]: 3 }, { customer: '类型客户' });
  const route = `customers/${(await factory.order(id)).customer_id}/owed/`;
  const owed = async () =>
    (await factory.salesman.read(route)).results[0].product_type.display_name;
  expect(await owed()).toBe('旧类型');
  ok(await factory.admin.put(`resources/product-types/${type.id}`, { display_name: '新类型' }));
  expect(await owed()).toBe('新类型');
});

test("every report filters by customer, and gives the customer's present name", async () => {
  const shipped = [];
  for (const customer of ['报表甲', '报表乙']) {
    const id = await factory.orderAt('in_production', { door_frame: 10 }, { customer });
    ok(await factory.receive(id, { door_frame: 7 }));
    shipped.push((await factory.ship(id, { door_frame: 3 })).order);
  }
  const [{ id: order_id, customer_id }] = shipped;
  const rowsOf = async (report) =>
    (await factory.finance.read(`reports/${report}/?customer_id=${customer_id}`)).results;
  await rowsOf('stock-on-hand');
  ok(await edit(customer_id, { name: '报表丙' }));
  const row = { order_id, customer: '报表丙' };
  for (const report of ['stock-ledger', 'stock-on-hand', 'decision-log'])
    expect(await rowsOf(report)).toMatchObject([row]);
  expect(await rowsOf('stock-movements')).toMatchObject([row, row]);
});

test('check passes all of this, and finds a wrong link or a lost name', async () => {
  expect(await problems()).toEqual([]);
  const { id, order_number, customer_id } = await orderOf('被改坏的');
  const run = (statement) => factory.platform.database.write((one) => one.query(statement));
  for (const wrong of ['NULL', 1, 9999]) {
    await run(`UPDATE orders SET customer_id = ${wrong} WHERE id = ${id}`);
    expect(await problems()).toEqual([expect.stringContaining(`${order_number} has customer_id`)]);
  }
  await run(`DELETE FROM customer_names WHERE customer_id = ${customer_id}`);
  expect(await problems()).toContainEqual(expect.stringContaining('cannot be found by its name'));
});
