import { FLOW_NAMES, addDays, sumBy } from '@contract';
import { PromisedDates1798320000000 } from '../../db/migrations/1798320000000-promised-dates';
import { ok } from './support/client';
import { useFactory } from './support/factory';
import { items } from './support/staff';

// One scripted quarter. Every expected figure is worked out by hand from the script.

const factory = useFactory();
const at = (time) => factory.moveClockTo(`2026-${time}:00+08:00`);
const monthly = (month, by = factory.finance) => by.read(`reports/monthly/?month=${month}`);
const id: Record<string, number> = {};

async function create(name, quantities, fields?) {
  const details = { project_name: name, order_items: items(quantities), ...fields };
  id[name] = ok(await factory.create(details)).order.id;
}

async function take(step, ...names) {
  for (const name of names) ok(await factory[step](id[name]));
}

beforeAll(async () => {
  await at('01-10T00:30');
  await create(
    '准时',
    { door_frame: 10, door_leaf: 10 },
    { customer: '甲', due_date: '2026-02-10', amount: 1000 },
  );
  await create('改期', { door_frame: 6 }, { customer: '乙', due_date: '2026-02-20', amount: 600 });
  await at('01-11T00:30');
  await take('reviewTechnical', '准时');
  await at('01-14T00:30');
  await take('reviewTechnical', '改期');
  // Before approval, so this is the date that counts.
  ok(await factory.amend(id.准时, { due_date: '2026-02-28' }));
  await take('reviewPlacement', '准时', '改期');
  await at('01-16T00:30');
  await take('uploadSheet', '准时', '改期');
  await take('start', '准时', '改期');
  await at('01-31T23:30');
  ok(await factory.receive(id.准时, { door_frame: 10 }));
  await create('欠货', { door_leaf: 8 }, { customer: '乙', due_date: '2026-02-15' });

  // Still January in UTC.
  await at('02-01T00:30');
  ok(await factory.receive(id.准时, { door_leaf: 10 }));
  ok(await factory.receive(id.改期, { door_frame: 6 }));
  ok(await factory.amend(id.改期, { due_date: '2026-03-05' }));
  ok(await factory.amend(id.改期, { due_date: '2026-03-10' }));
  ok(await factory.pay(id.准时, 300));
  await create(
    '取消',
    { door_frame: 50 },
    { customer: '甲', due_date: '2026-02-20', amount: 5000 },
  );
  await create('暂停', { door_frame: 7 }, { customer: '丙', due_date: '2026-03-15', amount: 700 });
  await create('停工', { door_frame: 2 }, { customer: '丙', due_date: '2026-02-25' });
  for (const step of ['reviewTechnical', 'reviewPlacement', 'uploadSheet', 'start'])
    await take(step, '欠货', '取消', '暂停', '停工');
  await take('cancel', '取消');
  ok(await factory.receive(id.停工, { door_frame: 1 }));
  await factory.ship(id.停工, { door_frame: 1 });
  await take('closeOrder', '停工');
  ok(await factory.reverse(ok(await factory.receive(id.欠货, { door_leaf: 5 })).batch.id));
  ok(await factory.receive(id.欠货, { door_leaf: 3 }));
  const old = {
    ordered_by: '孙浩',
    product_type_name: '门框',
    quantity: 100,
    inbound_quantity: 100,
  };
  const rows = [
    {
      ...old,
      legacy_number: 'A',
      project_name: '导入',
      outbound_quantity: 60,
      due_date: '2026-02-28',
    },
    {
      ...old,
      legacy_number: 'B',
      project_name: '发完',
      outbound_quantity: 100,
      due_date: '2026-02-27',
    },
  ];
  id.导入 = ok(await factory.admin.post('orders/import/', { rows })).created[0].id;
  ok(await factory.setAmount(id.导入, 90_000));

  await at('02-28T23:30');
  const { batch } = await factory.ship(id.准时, { door_frame: 10, door_leaf: 10 });
  await at('03-01T00:30');
  await factory.ship(id.导入, { door_frame: 40 });
  await factory.ship(id.改期, { door_frame: 6 });
  ok(await factory.takeBack(batch.id, { door_leaf: 2 }));
  await take('closeOrder', '准时');
  ok(await factory.finance.post(`orders/${id.暂停}/hold/`, { scope: 'all', reason: '等款' }));

  // A Wednesday.
  await at('03-18T00:30');
  await create('今天', { door_frame: 1 }, { due_date: '2026-03-18' });
  await create('周日', { door_frame: 2, door_leaf: 3 }, { due_date: '2026-03-22' });
  await create('周一', { door_leaf: 4 }, { due_date: '2026-03-23' });
  await create('很远', { door_frame: 9 }, { due_date: '2026-05-11' });
  await create('未定', { door_leaf: 11 });
  await create('删除', { door_leaf: 500 }, { due_date: '2026-03-01' });
  ok(await factory.admin.send('delete', `orders/${id.删除}/delete/`));
}, 120_000);

test("months end in the factory's zone, leave out opening balances, and agree with the ledger", async () => {
  const { month, months } = await monthly('');
  expect([month, months.length, months[0].month]).toEqual(['2026-03', 12, '2025-04']);
  expect(
    months.slice(-4).map((m) => [m.ordered, m.received, m.shipped, m.scrapped, m.returned]),
  ).toEqual([
    [0, 0, 0, 0, 0],
    [34, 10, 0, 0, 0],
    [9, 20, 21, 0, 0],
    [30, 0, 46, 0, 2],
  ]);
  expect(months[9].by_type.map((type) => [type.name, type.ordered]).sort()).toEqual([
    ['door_frame', 16],
    ['door_leaf', 18],
  ]);
  for (const [index, to] of ['2026-01-31', '2026-02-28', '2026-03-31'].entries()) {
    const { totals } = await factory.ledger({ to });
    for (const { name, received, shipped } of months[9 + index].by_type) {
      const line = totals.find((total) => total.product_type_name === name);
      expect([received, shipped]).toEqual([line?.inbound ?? 0, line?.outbound ?? 0]);
    }
  }
});

test('money shows only with money.view, and without the amounts of imported orders', async () => {
  expect((await monthly('2026-02')).months.slice(-2).map(({ money }) => money)).toEqual([
    { ordered: '1600.00', paid: '0.00' },
    { ordered: '700.00', paid: '300.00' },
  ]);
  expect(JSON.stringify(await monthly('2026-02', factory.technician))).not.toContain('money');
});

test('punctuality goes by the date at approval or import, which the migration also finds', async () => {
  // February: 准时 kept its date; 改期, 欠货 and 导入 did not. March: 暂停.
  const expected = {
    punctuality: { due: 1, on_time: 0 },
    punctuality_before: { due: 4, on_time: 1 },
  };
  expect(await monthly('2026-03')).toMatchObject(expected);

  const { source } = factory.platform.database;
  const dates = () => source.query('SELECT id, promised_date FROM orders ORDER BY id');
  const written = await dates();
  await source.query('UPDATE orders SET promised_date = NULL');
  const runner = source.createQueryRunner();
  await new PromisedDates1798320000000().up(runner);
  await runner.release();
  expect(await dates()).toEqual(written);
});

test('a stage counts in the month in which it ended', async () => {
  const stages = async (month) =>
    (await monthly(month)).stages.map(({ orders, median_days }) => [orders, median_days]);
  const none = [0, null];
  expect(await stages('2026-01')).toEqual([[2, 2.5], [2, 1.5], [2, 2], [2, 0], none, none]);
  expect(await stages('2026-02')).toEqual([
    [4, 0],
    [4, 0],
    [4, 0],
    [4, 0],
    [2, 16],
    [1, 28],
  ]);
  expect(await stages('2026-03')).toEqual([none, none, none, none, none, [1, 28]]);
});

test('customers rank by what they ordered, then by what was shipped', async () => {
  const top = async (month) =>
    (await monthly(month)).top_customers.map((one) => [one.name, one.ordered, one.shipped]);
  expect(await top('2026-01')).toEqual([
    ['甲', 20, 0],
    ['乙', 14, 0],
  ]);
  expect(await top('2026-02')).toEqual([
    ['丙', 9, 1],
    ['甲', 0, 20],
  ]);
});

const ordersOf = (month, figure, filter = {}) =>
  factory.finance
    .get('reports/monthly/orders/')
    .query({ month, figure, ...filter })
    .then(ok);
const shares = async (field, ...query: [string, string]) =>
  (await ordersOf(...query)).results.map((order) => [order.project_name, order[field]]);

test('every quantity opens the orders that it counts, for a type and for a customer', async () => {
  for (const month of ['2026-01', '2026-02', '2026-03']) {
    const { months, top_customers } = await monthly(month);
    for (const type of months.at(-1).by_type) {
      for (const flow of FLOW_NAMES) {
        const { results } = await ordersOf(month, flow, { product_type_name: type.name });
        const parts = results.flatMap((order) => order.quantities);
        expect([month, flow, sumBy(parts, (part) => part.quantity)]).toEqual([
          month,
          flow,
          type[flow],
        ]);
      }
    }
    for (const customer of top_customers) {
      for (const flow of ['ordered', 'shipped']) {
        const { totals } = await ordersOf(month, flow, { customer_id: customer.id });
        expect(totals.quantities).toEqual(customer[`${flow}_by_type`]);
      }
    }
  }
  expect(await ordersOf('2026-01', 'ordered', { page_size: 1, page: 2 })).toMatchObject({
    count: 3,
    results: [{ id: id.改期, customer: '乙', quantities: [{ label: '门框', quantity: 6 }] }],
    totals: {
      quantities: [
        { label: '门扇', quantity: 18 },
        { label: '门框', quantity: 16 },
      ],
    },
  });
});

test('the days of a month add up to it', async () => {
  const days = Array.from({ length: 28 }, (_, index) => addDays('2026-02-01', index));
  const worthOf = ({ totals }) =>
    totals.amount ? Number(totals.amount) : sumBy(totals.quantities, (part) => part.quantity);
  for (const figure of ['received', 'shipped', 'paid']) {
    const daily = [];
    for (const day of days) daily.push(worthOf(await ordersOf(undefined, figure, { day })));
    expect(daily).toContain(0);
    expect(sumBy(daily, (worth) => worth)).toBe(worthOf(await ordersOf('2026-02', figure)));
  }
  for (const query of ['day=2026-02-30', 'day=2026-02-01&month=2026-02']) {
    const { status } = await factory.finance.get(`reports/monthly/orders/?figure=paid&${query}`);
    expect(status).toBe(400);
  }
});

test('punctuality, stages and money open their orders too, and money only with money.view', async () => {
  expect(await shares('on_time', '2026-02', 'due')).toEqual([
    ['欠货', false],
    ['改期', false],
    ['准时', true],
    ['导入', false],
  ]);
  expect(await shares('promised_date', '2026-02', 'on_time')).toEqual([['准时', '2026-02-28']]);
  expect(await shares('days', '2026-01', 'technical')).toEqual([
    ['改期', 4],
    ['准时', 1],
  ]);
  expect(await shares('amount', '2026-02', 'amount')).toEqual([['暂停', '700.00']]);
  expect(await shares('amount', '2026-02', 'paid')).toEqual([['准时', '300.00']]);
  const statusOf = async (person, query) =>
    (await person.get(`reports/monthly/orders/?${query}`)).status;
  expect(await statusOf(factory.technician, 'figure=amount')).toBe(403);
  expect(await statusOf(factory.technician, 'figure=paid')).toBe(403);
  expect(await statusOf(factory.finance, 'figure=profit')).toBe(400);
  expect(await statusOf(factory.finance, 'figure=due&product_type_name=door_leaf')).toBe(400);
});

test('late orders say who they wait for, and held ones stand apart', async () => {
  const { late_orders, held_late_orders } = await monthly('2026-01');
  expect(late_orders).toMatchObject([
    {
      id: id.欠货,
      days_late: 31,
      owed: 8,
      owed_by_type: [{ label: '门扇', quantity: 8 }],
      hold: '',
    },
  ]);
  expect(late_orders[0].waits_for.map(({ who }) => who).sort()).toEqual(['下单员', '生产管理员']);
  expect(held_late_orders).toMatchObject([
    { id: id.暂停, days_late: 3, owed: 7, hold: '该订单已全部暂停' },
  ]);
});

test('the plan puts what is left to make under the week of its due date', async () => {
  const { rows } = await factory.warehouse_clerk.read('reports/production-plan/');
  expect(rows).toHaveLength(11);
  expect(
    rows
      .filter(({ orders }) => orders.length > 0)
      .map((row) => [
        row.kind,
        row.from,
        row.to,
        row.remaining,
        row.unstarted,
        row.orders.map((order) => order.project_name),
      ]),
  ).toEqual([
    ['overdue', null, '2026-03-17', { door_frame: 7, door_leaf: 5 }, 0, ['欠货', '暂停']],
    ['week', '2026-03-18', '2026-03-22', { door_frame: 3, door_leaf: 3 }, 6, ['今天', '周日']],
    ['week', '2026-03-23', '2026-03-29', { door_leaf: 4 }, 4, ['周一']],
    ['later', '2026-05-11', null, { door_frame: 9 }, 9, ['很远']],
    ['undated', null, null, { door_leaf: 11 }, 11, ['未定']],
  ]);
});

test.each(['2026-13', '2026-3', '三月', '2026-04'])('the month %s is refused', async (month) => {
  const { status, body } = await factory.finance.get('reports/monthly/').query({ month });
  expect([status, Object.keys(body.details)]).toEqual([400, ['month']]);
});
