import { expectRefusal, ok } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();

const TERMS = [
  { name: '定金', percent: 30, after: 'placement' },
  { name: '到货款', percent: 65, after: 'first_shipment' },
  { name: '质保金', percent: 5, after: 'last_shipment', days: 365 },
];
const DOORS = { door_leaf: 2 };

const on = (day) => factory.moveClockTo(`${day}T02:00:00Z`);
const todosOf = async (person) =>
  (await person.read('todos/')).groups.filter(({ kind }) => kind === 'collectInstalment');

test("instalments fall due at their events, and a retention becomes finance's to-do", async () => {
  await on('2031-01-10');
  const id = await factory.orderAt('in_production', DOORS, { customer: '城投', amount: 1000.01 });
  const { customer, ...money } = ok(await factory.setTerms(id, TERMS));
  expect(money).toMatchObject({
    due: '300.00',
    instalments: [
      { amount: '300.00', due_on: '2031-01-10', is_due: true },
      { amount: '650.00', due_on: null, is_due: false },
      { amount: '50.01', days: 365 },
    ],
  });
  await on('2031-02-10');
  ok(await factory.receive(id, DOORS));
  const { batch } = await factory.ship(id, DOORS);
  expect(await factory.customerMoney(customer.id)).toMatchObject({ due_since: '2031-01-10' });
  // Credit covers the oldest debt, though it is on no order.
  ok(await factory.payOnAccount(customer.id, 300));
  expect((await factory.finance.read('reports/balances/')).results).toMatchObject([
    { balance: '700.01', due: '650.00', due_since: '2031-02-10' },
  ]);
  expect(await factory.statement(customer.id, { to: '2031-01-31' })).toMatchObject({
    due: '300.00',
    not_yet_due: '700.01',
  });
  ok(await factory.pay(id, 950));
  await on('2031-03-10');
  ok(await factory.takeBack(batch.id, { door_leaf: 1 }));
  ok(await factory.closeOrder(id));

  await on('2032-02-09');
  expect(await todosOf(factory.finance)).toEqual([]);
  await on('2032-02-10');
  expect(await todosOf(factory.finance)).toMatchObject([
    { count: 1, items: [{ order_id: id, since: '2032-02-09T16:00:00.000Z' }] },
  ]);
  expect(await factory.ordersAwaiting(factory.finance, 'collectInstalment')).toEqual([id]);
  for (const person of [factory.order_clerk, factory.admin])
    expect(await todosOf(person)).toEqual([]);
  ok(await factory.allocate(customer.id, { [id]: 50.01 }));
  expect(await todosOf(factory.finance)).toEqual([]);
});

test('an imported order has passed, on the day of its import, the events that it had reached', async () => {
  await on('2032-03-01');
  const row = { project_name: '旧工地', ordered_by: '王丽', product_type_name: 'door_leaf' };
  const rows = [0, 1, 2].map((outbound_quantity) => ({
    ...{ ...row, legacy_number: `旧${outbound_quantity}` },
    ...{ quantity: 2, inbound_quantity: 2, outbound_quantity },
  }));
  const { created } = ok(await factory.admin.post('orders/import/', { rows }));
  await on('2032-03-05');
  const days = [];
  for (const { id } of created) {
    ok(await factory.setAmount(id, 100));
    days.push(ok(await factory.setTerms(id, TERMS)).instalments.map(({ due_on }) => due_on));
  }
  expect(days).toEqual([
    ['2032-03-01', null, null],
    ['2032-03-01', '2032-03-01', null],
    ['2032-03-01', '2032-03-01', '2033-03-01'],
  ]);
});

test("the owner sets terms until placement, and is offered those of the customer's last order", async () => {
  const details = { customer: '老主顾' };
  const [first, cleared, next] = [
    await factory.orderAt('order_placement_pending', DOORS, details),
    await factory.orderAt('pending', DOORS, details),
    await factory.orderAt('pending', DOORS, details),
  ];
  const { version } = await factory.order(first);
  ok(await factory.setTerms(first, TERMS, factory.order_clerk));
  expectRefusal(await factory.reviewPlacement(first, { version }), 409);
  ok(await factory.reviewPlacement(first));
  expectRefusal(await factory.setTerms(first, [], factory.order_clerk), 403, '付款条件');

  ok(await factory.setTerms(cleared, [{ name: '年底', percent: '100', date: '2032-12-31' }]));
  expect((await factory.money(next)).last_terms.order_id).toBe(cleared);
  expect(ok(await factory.setTerms(cleared, [])).instalments).toEqual([]);
  expect((await factory.money(next)).last_terms).toMatchObject({
    order_id: first,
    instalments: TERMS,
  });
  expect((await factory.money(first)).last_terms).toBeNull();
});

test('terms that are incomplete or do not add up are refused', async () => {
  const id = await factory.orderAt('pending');
  const whole = { name: '全款', percent: 100, after: 'placement' };
  for (const [instalments, words] of [
    [TERMS.slice(1), '合计必须是 100%'],
    [Array(10).fill({ ...whole, percent: 10 }), '最多 8 期'],
    [[whole, { ...whole, percent: 0 }], '比例'],
    [[33.333, 66.667].map((percent) => ({ ...whole, percent })), '两位小数'],
    [[{ ...whole, after: undefined }], '请选择到期条件'],
    [[{ ...whole, after: 'delivery' }], '到期条件无效'],
    [[{ ...whole, date: '2032-01-01' }], '只能填写一种'],
    [[{ ...whole, days: -1 }], '天数'],
    [[{ ...whole, name: ' ' }], '款项名称'],
    [[null], '每一期'],
    [undefined, '请填写付款条件'],
  ] as const) {
    expectRefusal(
      await factory.storingNothing(() => factory.setTerms(id, instalments)),
      400,
      words,
    );
  }
});

test("terms that were decided on a stale screen do not replace a colleague's", async () => {
  const id = await factory.orderAt('pending');
  const mine = [{ name: '年底', percent: 100, date: '2032-12-31' }];
  const save = (expected_instalments) =>
    factory.admin.put(`orders/${id}/terms/`, { instalments: mine, expected_instalments });
  const { instalments } = ok(await factory.setTerms(id, TERMS));
  expectRefusal(await factory.storingNothing(() => save([])), 409, '刚被同事修改');
  expect(ok(await save(instalments)).instalments).toMatchObject(mine);
});
