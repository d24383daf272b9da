import { ledgerResponse } from '@contract';
import { expectRefusal, ok } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();
const MARCH = { from: '2026-03-01', to: '2026-03-31' };
const APRIL = { from: '2026-04-01', to: '2026-04-30' };
const figures = (line) => [
  line.product_type_name,
  line.opening,
  line.inbound,
  line.outbound,
  line.adjustment,
  line.closing,
];
let site, quick, march;

beforeAll(async () => {
  await factory.moveClockTo('2026-02-28T15:00:00Z');
  site = await factory.stocked({ door_frame: 20, door_leaf: 20 }, { door_frame: 12 });
  ok(await factory.amend(site, { project_name: '城东医院', due_date: '2026-04-10' }));
  const { batch } = ok(await factory.askToShip(site, { door_frame: 10 }));

  // Already March in Beijing.
  await factory.moveClockTo('2026-02-28T16:30:00Z');
  ok(await factory.decide(batch.id));
  await factory.moveClockTo('2026-03-20T02:00:00Z');
  ok(await factory.receive(site, { door_frame: 8, door_leaf: 5 }));
  ok(
    await factory.decide(ok(await factory.askToShip(site, { door_leaf: 1 })).batch.id, 'rejected'),
  );
  quick = await factory.stocked({ door_frame: 3 });
  await factory.ship(quick, { door_frame: 3 });
  ok(await factory.completeOutbound(quick));
  march = await factory.ledger(MARCH);

  await factory.moveClockTo('2026-04-09T02:00:00Z');
  ok(await factory.takeBack(batch.id, { door_frame: 1 }));
});

test('the ledger dates outbound by its approval, and totals each type', () => {
  expect(ledgerResponse.parse(march)).toEqual(march);
  expect(march.results.map(figures)).toEqual([
    ['door_leaf', 0, 5, 0, 0, 5],
    ['door_frame', 12, 8, 10, 0, 10],
    ['door_frame', 0, 3, 3, 0, 0],
  ]);
  expect(march.totals.map(figures)).toEqual([
    ['door_leaf', 0, 5, 0, 0, 5],
    ['door_frame', 12, 11, 13, 0, 10],
  ]);
});

test('a later correction is an adjustment in its own month', async () => {
  expect(await factory.ledger(MARCH)).toEqual(march);
  expect((await factory.ledger(APRIL)).results.map(figures)).toEqual([
    ['door_leaf', 5, 0, 0, 0, 5],
    ['door_frame', 10, 0, 0, 1, 11],
  ]);
  expect(await factory.ledger({})).toMatchObject({ from: '2026-04-01', to: '2026-04-09' });
});

test('the ledger is filtered and paged, with totals over all pages', async () => {
  const page = await factory.ledger({
    ...MARCH,
    product_type_name: 'door_frame',
    page_size: 1,
    page: 2,
  });
  expect(page).toMatchObject({
    count: 2,
    results: [{ order_id: quick }],
    totals: [{ inbound: 11 }],
  });
  expect((await factory.ledger({ ...MARCH, q: '医院' })).count).toBe(2);
  expectRefusal(
    await factory.finance.get('reports/stock-ledger/?from=2026-04-02&to=2026-04-01'),
    400,
    '不能晚于',
  );
  expectRefusal(
    await factory.finance.get('reports/stock-ledger/?from=2026-13-01'),
    400,
    '有效日期',
  );
});

test('a ledger line opens onto its movements', async () => {
  const query = { ...MARCH, order_id: site, product_type_name: 'door_frame' };
  expect(
    ok(await factory.finance.get('reports/stock-movements/').query(query)).results,
  ).toMatchObject([
    {
      label: '出库',
      quantity: -10,
      user: { username: 'finance' },
      created_at: expect.stringMatching(/^2026-02-28T16:30/),
    },
    { label: '入库', quantity: 8, batch_number: expect.stringContaining('批次') },
  ]);
});

test('stock on hand shows its age, what is owed, and how long ago anything left', async () => {
  const report = async (query) =>
    ok(await factory.warehouse_clerk.get('reports/stock-on-hand/').query(query)).results;
  expect(await report({})).toMatchObject([
    {
      product_type_name: 'door_frame',
      on_hand: 11,
      owed: 11,
      age_days: 40,
      days_since_shipment: 39,
    },
    { product_type_name: 'door_leaf', on_hand: 5, owed: 20, age_days: 20, idle_days: 39 },
  ]);
  expect(await report({ min_idle_days: 40 })).toHaveLength(1);
  expect(await report({ q: '花园' })).toEqual([]);
});

test('decisions are listed by the day on which they were made', async () => {
  const decided = async (query) =>
    ok(await factory.finance.get('reports/decision-log/').query(query)).results.map(
      (batch) => batch.quantity,
    );
  expect(await decided(MARCH)).toEqual([3, 1, 10]);
  expect(await decided({ ...MARCH, approval_status: 'rejected' })).toEqual([1]);
  expect(await decided(APRIL)).toEqual([]);
});

test("an order is due soon, then overdue from the factory's midnight", async () => {
  const idsDue = async (due) =>
    ok(await factory.salesman.list('orders', { filter: { due } })).map(({ id }) => id);
  await factory.moveClockTo('2026-04-10T15:50:00Z');
  expect([await idsDue('due_soon'), await idsDue('overdue')]).toEqual([[site], []]);
  await factory.moveClockTo('2026-04-10T16:00:00Z');
  expect([await idsDue('due_soon'), await idsDue('overdue')]).toEqual([[], [site]]);
});

test('the decision log totals each type over all pages, and gives returns by type', async () => {
  const query = { ...MARCH, page_size: 1, page: 3 };
  const { totals, results } = ok(await factory.finance.get('reports/decision-log/').query(query));
  expect(totals).toMatchObject([
    { product_type_name: 'door_leaf', approved: 0, rejected: 1 },
    { product_type_name: 'door_frame', approved: 13, rejected: 0 },
  ]);
  expect(results[0].returned_items).toMatchObject([
    { product_type_name: 'door_frame', quantity: 1 },
  ]);
});

const customerOf = async (orderId) => (await factory.order(orderId)).customer_id;

test("what is owed includes orders not yet started, as on the customer's page", async () => {
  const customer = '滨江建设';
  const started = await factory.orderAt('in_production', { door_frame: 50 }, { customer });
  ok(await factory.receive(started, { door_frame: 10 }));
  await factory.ship(started, { door_frame: 6 });
  await factory.orderAt('pending', { door_frame: 69, door_leaf: 3 }, { customer });
  ok(await factory.cancel(await factory.orderAt('pending', { door_frame: 7 }, { customer })));

  const id = await customerOf(started);
  const owed = async (query) =>
    (await factory.finance.read(`reports/stock-on-hand/?customer_id=${id}&${query}`)).totals.map(
      (total) => [total.product_type_name, total.owed, total.on_hand],
    );
  const { results } = await factory.finance.read(`customers/${id}/owed/`);
  const expected = [
    ['door_leaf', 3, 0],
    ['door_frame', 113, 4],
  ];
  expect(results.map((line) => [line.product_type.name, line.owed, line.on_hand])).toEqual(
    expected,
  );
  expect(await owed('page_size=1')).toEqual(expected);
  expect(await owed('show=started')).toEqual([['door_frame', 44, 4]]);
});

test('a report that names a merged customer answers for the remaining one', async () => {
  const ids = [];
  for (const customer of ['万科', '万科地产', '万科集团']) {
    const order = await factory.orderAt('in_production', { door_frame: 2 }, { customer });
    ok(await factory.receive(order, { door_frame: 2 }));
    await factory.ship(order, { door_frame: 1 });
    ids.push(await customerOf(order));
  }
  const [first, second, last] = ids;
  ok(await factory.admin.post(`customers/${first}/merge/`, { into_id: second }));
  ok(await factory.admin.post(`customers/${second}/merge/`, { into_id: last }));

  expect(await factory.salesman.read(`customers/${first}/current/`)).toMatchObject({ id: last });
  for (const report of ['stock-ledger', 'stock-on-hand', 'decision-log']) {
    const { results } = await factory.finance.read(`reports/${report}/?customer_id=${first}`);
    expect(results.map((row) => row.customer)).toEqual(Array(3).fill('万科集团'));
    expectRefusal(
      await factory.finance.get(`reports/${report}/?customer_id=999`),
      404,
      '客户不存在',
    );
  }
});
