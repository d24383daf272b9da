import { expectRefusal, ok, statusesOf } from './support/client';
import { useFactory } from './support/factory';
import { orderFields } from './support/staff';

const factory = useFactory();

const orderOf = async (fields?) => ok(await factory.create(fields)).order;
const paymentOf = async (id, amount, fields?) => ok(await factory.pay(id, amount, fields)).payment;
const refused = async (request, status, sentence?) =>
  expectRefusal(await factory.storingNothing(request), status, sentence);
const balancesOf = (q) => factory.order_clerk.get('reports/balances/').query({ q }).then(ok);

async function holderOf(...capabilities) {
  const role = { display_name: capabilities.join(), capabilities };
  return factory.hire([ok(await factory.admin.post('resources/roles', role)).name]);
}

// Half past midnight at the factory, while UTC is still in February.
beforeAll(() => factory.moveClockTo('2031-02-28T16:30:00Z'));

test('a factory that enters no amounts has none', async () => {
  const { id } = await orderOf({ amount: '' });
  expect(await factory.money(id)).toEqual({
    amount: null,
    paid: '0.00',
    allocated: '0.00',
    due: '0.00',
    due_since: null,
    instalments: [],
    last_terms: null,
    allocations: [],
    outstanding: null,
    payments: [],
    history: [],
    customer: null,
  });
  ok(await factory.cancel(id));
  expect(await balancesOf('')).toMatchObject({ count: 0, totals: { balance: '0.00' } });
  expect(await factory.finance.read('money/in-use/')).toEqual({ in_use: false });
});

test('an amount is exact, and changing it needs a reason', async () => {
  const { id } = await orderOf({ amount: '9999999999.99' });
  expect(await factory.finance.read('money/in-use/')).toEqual({ in_use: true });
  await refused(() => factory.setAmount(id, 12000.5), 400, '原因');
  ok(await factory.setAmount(id, '9,999,999,999.99'));
  ok(await factory.setAmount(id, 12000.5, '多打了几个 9'));
  await paymentOf(id, 0.1);
  await paymentOf(id, '0.2');
  expect(await factory.money(id)).toMatchObject({
    amount: '12000.50',
    paid: '0.30',
    outstanding: '12000.20',
    history: [
      { previous: null, amount: '9999999999.99', user: { username: 'order_clerk' } },
      { previous: '9999999999.99', amount: '12000.50', reason: '多打了几个 9' },
    ],
  });

  for (const bad of ['1.005', 0.1 + 0.2, 1e10, 1e21, '', null, true, [1], '十二']) {
    await refused(() => factory.setAmount(id, bad, '试'), 400, '合同金额');
    await refused(() => factory.pay(id, bad), 400, '金额');
  }
  await refused(() => factory.create({ amount: '-1' }), 400, '不能是负数');
  await refused(() => factory.pay(id, 0), 400, '不能为 0');
  await refused(() => factory.pay(id, '9999999999.99'), 400, '已收款不能超过');
  await refused(() => factory.pay(id, 1, { paid_on: '2031-03-02' }), 400, '不能晚于今天');
  await paymentOf(id, 1, { paid_on: '2031-03-01' });
});

test('the owner sets the amount until placement approval, which never passes one unseen', async () => {
  const id = await factory.orderAt('order_placement_pending');
  const { version } = await factory.order(id);
  const otherClerk = await factory.hire(['order_clerk']);
  await refused(() => factory.setAmount(id, 100, '', otherClerk), 403);
  ok(await factory.setAmount(id, 100, '', factory.order_clerk));
  await refused(() => factory.reviewPlacement(id, { version }), 409, '已被其他人更新');
  ok(await factory.reviewPlacement(id));
  await refused(() => factory.setAmount(id, 90, '优惠', factory.order_clerk), 403, '财务');
  ok(await factory.setAmount(id, 90, '优惠'));
});

test('both powers can be granted, and recording includes viewing', async () => {
  const { id } = await orderOf();
  const cashier = await holderOf('money.record');
  ok(await cashier.post(`orders/${id}/payments/`, { amount: 5 }));
  expect((await cashier.read(`orders/${id}/money/`)).paid).toBe('5.00');

  const typist = await holderOf('orders.create');
  const order = { project_name: '甲', ordered_by: '乙', amount: 1 };
  const order_items = [{ product_type_name: 'door_leaf', quantity: 1 }];
  await refused(() => typist.post('orders/new/', { ...order, order_items }), 403, '合同金额');
});

test('what is paid never falls below 0, and a payment is voided once', async () => {
  const { id } = await orderOf();
  const payment = await paymentOf(id, 100, { paid_on: '2031-01-10', notes: '定金' });
  await refused(() => factory.pay(id, -100.01), 400, '¥100.00');
  const refunds = await Promise.all([factory.pay(id, -60), factory.pay(id, -60)]);
  expect(statusesOf(refunds)).toEqual([201, 400]);
  await refused(() => factory.voidPayment(payment.id), 409, '小于 0');
  await refused(() => factory.voidPayment(payment.id, ' '), 400, '原因');

  const refund = refunds.find(({ status }) => status === 201).body.payment;
  const opposite = ok(await factory.voidPayment(refund.id)).payment;
  await refused(() => factory.voidPayment(opposite.id), 409, '不能再红冲');
  await paymentOf(id, 500);
  const voids = await Promise.all([payment, payment].map(({ id }) => factory.voidPayment(id)));
  expect(statusesOf(voids)).toEqual([200, 409]);
  expect(await factory.money(id)).toMatchObject({
    paid: '500.00',
    payments: [
      { amount: '100.00', paid_on: '2031-01-10', notes: '定金', reversed: true },
      { amount: '-60.00', label: '退款', reversed: true },
      { amount: '60.00', reverses_id: refund.id },
      { amount: '500.00', reversed: false },
      { amount: '-100.00', paid_on: '2031-01-10', notes: '记错了订单', reverses_id: payment.id },
    ],
  });
});

test('a payment that is sent again is recorded once, and leaves open dialogs current', async () => {
  const id = await factory.stocked({ door_leaf: 5 });
  const { batch, order } = ok(await factory.askToShip(id, { door_leaf: 5 }));
  const send = () => factory.pay(id, 800).set('Idempotency-Key', 'one transfer').then(ok);
  const [first, again] = await Promise.all([send(), send()]);
  expect(again).toEqual(first);
  ok(await factory.setAmount(id, 9000));
  expect(await factory.money(id)).toMatchObject({ paid: '800.00' });
  expect(await factory.order(id)).toMatchObject({ version: order.version });
  ok(await factory.decide(batch.id, 'approved', { version: batch.version }));
});

test('an order that ends still takes payments, and is deleted only when none is held', async () => {
  const closed = await factory.stocked({ door_leaf: 5 });
  await factory.ship(closed, { door_leaf: 2 });
  ok(await factory.setAmount(closed, 5000));
  ok(await factory.closeOrder(closed));
  ok(await factory.setAmount(closed, 2000, '按实发结算'));
  await paymentOf(closed, 100);
  expect(await factory.money(closed)).toMatchObject({ outstanding: '1900.00' });

  const { id } = await orderOf({ amount: 3000 });
  ok(await factory.cancel(id));
  await paymentOf(id, 1000);
  expect(await factory.money(id)).toMatchObject({ amount: '0.00', outstanding: '-1000.00' });
  await refused(() => factory.setAmount(id, 1, '违约金'), 409, '已取消');
  await refused(() => factory.admin.delete(`orders/${id}/delete/`), 409, '还有收款');
  const refund = await paymentOf(id, -1000);
  ok(await factory.admin.delete(`orders/${id}/delete/`));
  await refused(() => factory.pay(id, 1), 404);
  await refused(() => factory.voidPayment(refund.id), 404);
});

test('a statement lists its period, and the balances name the last payment that stands', async () => {
  const customer = '对账建设';
  const id = await factory.orderAt('in_production', undefined, { customer, amount: '2万' });
  const other = await orderOf({ customer, amount: 700 });
  await orderOf({ customer: '对账置业', amount: 50_000 });
  ok(await factory.receive(id, { door_frame: 10, door_leaf: 10 }));
  await factory.moveClockTo('2031-04-02T02:00:00Z');
  const { batch } = await factory.ship(id, { door_frame: 4, door_leaf: 3 });
  ok(await factory.takeBack(batch.id, { door_leaf: 1 }));
  ok(await factory.setAmount(id, 19_000, '让利'));
  await paymentOf(id, 6000, { paid_on: '2031-03-31' });
  await paymentOf(id, 4000, { paid_on: '2031-04-01' });
  await paymentOf(other.id, 200, { paid_on: '2031-04-01' });
  ok(await factory.voidPayment((await paymentOf(id, 1)).id));

  const { rows, ...totals } = await factory.statement(other.customer_id);
  expect(totals).toMatchObject({
    customer: { name: customer },
    from: '2031-04-01',
    opening: '14700.00',
    ordered: '-1000.00',
    paid: '4200.00',
    closing: '9500.00',
  });
  expect(rows.map((row) => [row.label, row.ordered ?? row.paid ?? row.goods, row.balance])).toEqual(
    [
      ['收款', '4000.00', '10700.00'],
      ['收款', '200.00', '10500.00'],
      ['出库', '门框 4 樘、门扇 3 樘', '10500.00'],
      ['退货', '门扇 1 樘', '10500.00'],
      ['金额调整', '-1000.00', '9500.00'],
    ],
  );
  expect((await factory.money(id)).customer).toMatchObject({ balance: '9500.00' });
  expect(await balancesOf('对 账')).toMatchObject({
    totals: { ordered: '69700.00', paid: '10200.00', balance: '59500.00' },
    results: [
      { name: '对账置业', balance: '50000.00', last_payment: null },
      { name: customer, last_payment: { paid_on: '2031-04-01', amount: '4200.00' } },
    ],
  });
  expect((await factory.statement(null)).customer.name).toBe('未指定客户');
  expectRefusal(await factory.finance.get('customers/999/statement/'), 404);
});

test("a void corrects its payment's month, and the customer is shown neither row", async () => {
  await factory.moveClockTo('2031-12-15T02:00:00Z');
  const { id, customer_id } = await orderOf({ customer: '跨月建设', amount: 50_000 });
  const mistyped = await paymentOf(id, 40_000);
  await factory.moveClockTo('2032-01-06T02:00:00Z');
  ok(await factory.voidPayment(mistyped.id));
  await paymentOf(id, 4000, { paid_on: '2031-12-15' });

  const december = await factory.statement(customer_id, { from: '2031-12-01', to: '2031-12-31' });
  expect(december).toMatchObject({
    paid: '4000.00',
    closing: '46000.00',
    rows: [{ label: '合同金额' }, { label: '收款', paid: '4000.00' }],
  });
  const january = await factory.statement(customer_id);
  expect(january).toMatchObject({ opening: '46000.00', paid: '0.00', rows: [] });
  const { months } = await factory.finance.read('reports/monthly/');
  expect(months.slice(-2).map(({ money }) => money.paid)).toEqual(['4000.00', '0.00']);
  expect((await factory.money(id)).payments).toMatchObject([
    { amount: '40000.00', reversed: true },
    { amount: '-40000.00', paid_on: '2031-12-15', created_at: expect.stringMatching(/^2032-01/) },
    { amount: '4000.00' },
  ]);
});

test('no refund is dated before the payments that it gives back', async () => {
  const { id } = await orderOf();
  const first = await paymentOf(id, 100, { paid_on: '2031-01-10' });
  await paymentOf(id, 500, { paid_on: '2031-02-10' });
  const refund = (amount, paid_on) => factory.pay(id, -amount, { paid_on });
  await refused(() => refund(1, '2031-01-09'), 400, '退款日期');
  await refused(() => refund(101, '2031-02-09'), 400, '退款日期');
  ok(await refund(60, '2031-01-20'));
  // It would fit on its own day, but not once the refund of the 20th is counted.
  await refused(() => refund(60, '2031-01-10'), 400, '退款日期');
  await refused(() => factory.voidPayment(first.id), 409, '先登记正确的收款');
  await paymentOf(id, 80, { paid_on: '2031-01-10' });
  ok(await factory.voidPayment(first.id));
});

test('an order that has shipped is not deleted while it has an amount', async () => {
  const id = await factory.stocked({ door_leaf: 5 });
  await factory.ship(id, { door_leaf: 2 });
  ok(await factory.setAmount(id, 5000));
  await refused(() => factory.admin.delete(`orders/${id}/delete/`), 409, '欠款');
  ok(await factory.setAmount(id, 0, '重复的订单'));
  ok(await factory.admin.delete(`orders/${id}/delete/`));
});

test('only someone who records money moves an order with payments to another customer', async () => {
  const clerk = factory.order_clerk;
  const { id } = await orderOf({ customer: '付款建设', amount: 900 });
  ok(await factory.voidPayment((await paymentOf(id, 1)).id));
  ok(await factory.amend(id, { customer: '付款置业' }, clerk));
  await paymentOf(id, 300);
  for (const customer of ['付款建设', '从未有过的客户', '']) {
    await refused(() => factory.amend(id, { customer }, clerk), 403, '已有收款');
  }
  ok(await factory.amend(id, { customer: '付款 置业', remarks: '同一个客户' }, clerk));
  ok(await factory.rejectTechnical(id));
  const fields = orderFields({ customer: '付款建设' });
  await refused(() => clerk.put(`orders/${id}/resubmit/`, fields), 403, '已有收款');

  const { order } = ok(await factory.amend(id, { customer: '付款建设' }));
  expect((await factory.statement(order.customer_id)).paid).toBe('300.00');
});
