import { BEFORE_ALL_PERIODS } from '@api/order-core/entities';
import { addEntries } from '@api/order-core/write/money-ledger.queries';
import { expectRefusal, file, ok, statusesOf } from './support/client';
import { useFactory } from './support/factory';
import { shares } from './support/staff';

const factory = useFactory();
beforeAll(() => factory.moveClockTo('2031-03-20T02:00:00Z'));

const refused = async (request, status, words?) =>
  expectRefusal(await factory.storingNothing(request), status, words);

let serial = 0;

/** The id of a new customer, and then those of its orders of these amounts. */
async function dealerWith(...amounts) {
  const customer = `经销商${++serial}号`;
  const ids = [ok(await factory.admin.post('resources/customers', { name: customer })).id];
  for (const amount of amounts) ids.push(ok(await factory.create({ customer, amount })).order.id);
  return ids;
}

const receive = async (id, amount, amounts = {}, fields = {}) =>
  ok(await factory.payOnAccount(id, amount, { allocations: shares(amounts), ...fields })).receipt;

test('one transfer pays several orders, and is one row in the statement and the receipts', async () => {
  const [id, first, second] = await dealerWith(1000, 2000);
  const slip = file('回单.png');
  const details = { paid_on: '2031-03-05', account: '工行基本户', notes: '二月货款', slip };
  const receipt = await receive(id, '3,000', { [first]: 1000, [second]: '1500.5' }, details);
  expect(receipt).toMatchObject({
    ...{ label: '收款', amount: '3000.00', account: '工行基本户', slip_name: '回单.png' },
    order: null,
    allocations: [
      { order_id: first, amount: '1000.00' },
      { order_id: second, amount: '1500.50' },
    ],
  });
  expect(ok(await factory.anonymous.download(receipt.slip))).toEqual(slip.content);
  const { payment } = ok(
    await factory.pay(second, 100, { account: '现金', slip: file('收据.pdf') }),
  );
  expect(String(ok(await factory.anonymous.download(payment.slip)))).toContain('收据.pdf');
  ok(await factory.payOnAccount(id, -99.5, { account: '现金' }));
  ok(await factory.voidReceipt((await receive(id, 7, {}, { account: '微信' })).id));

  expect(await factory.customerMoney(id)).toMatchObject({
    ...{ balance: '-0.50', credit: '400.00', due: '0.00', overpaid: '0.00' },
    orders: [{ order_id: second, paid: '1600.50', outstanding: '399.50' }],
  });
  expect(await factory.money(second)).toMatchObject({
    allocated: '1500.50',
    allocations: [{ label: '客户收款', date: '2031-03-05', receipt_id: receipt.id }],
    customer: { credit: '400.00' },
  });
  const { rows } = await factory.statement(id);
  expect(rows.filter((row) => row.paid).map((row) => [row.order_id, row.paid])).toEqual([
    [null, '3000.00'],
    [second, '100.00'],
    [null, '-99.50'],
  ]);

  const { read } = factory.order_clerk;
  const report = (query) => read(encodeURI(`reports/receipts/?customer_id=${id}&${query}`));
  expect(await report('page_size=2&page=2')).toMatchObject({
    count: 3,
    results: [{ label: '退款' }],
    totals: { amount: '3000.50', received: '3100.00', refunded: '99.50' },
  });
  expect(await report('account=现金')).toMatchObject({
    results: [{ id: payment.id, order: { order_id: second } }, { amount: '-99.50' }],
    totals: { accounts: [{ account: '现金', count: 2, amount: '0.50' }] },
  });
  expect((await report('from=2031-03-01&to=2031-03-04')).count).toBe(0);
  const { results } = await read(`customers/${id}/receipts/`);
  expect(results.map((one) => one.reversal?.reason ?? one.amount)).toEqual([
    '银行退票',
    '-99.50',
    '100.00',
    '3000.00',
  ]);
  expect((await read('money/accounts/')).accounts).toEqual(['微信', '现金', '工行基本户']);
  expect((await read(`money/orders/?id=${first}&id=${second}&id=999`)).results).toMatchObject([
    { order_id: first, amount: '1000.00', outstanding: '0.00' },
    { order_id: second, amount: '2000.00', outstanding: '399.50' },
  ]);
  expect(await factory.admin.read('reports/monthly/orders/?figure=paid')).toMatchObject({
    results: [{ amount: '1000.00' }, { amount: '1600.50' }],
    totals: { amount: '3000.50', unallocated: '400.00' },
  });
});

test('a receipt that cannot be spread as asked stores nothing, not even its slip', async () => {
  const [id, order, unpriced] = await dealerWith(1000, '');
  const [, foreign] = await dealerWith(1000);
  for (const [amount, allocations, words] of [
    [2000, shares({ [order]: 1000.01 }), '不能超过它的未收款 ¥1,000.00'],
    [500, shares({ [order]: 500.01 }), '不能超过收款金额'],
    [500, shares({ [foreign]: 1 }), '只能分配给该客户的订单'],
    [500, shares({ 99999: 1 }), '只能分配给该客户的订单'],
    [500, shares({ [unpriced]: 1 }), '还没有合同金额'],
    [500, shares({ [order]: -1 }), '必须大于 0'],
    [500, [...shares({ [order]: 1 }), ...shares({ [order]: 1 })], '只能分配一次'],
    [-5, shares({ [order]: 1 }), '不能分配给订单'],
    [-5, [], '退款不能超过该客户未分配的预收款 ¥0.00'],
  ] as const) {
    const slip = file('回单.jpg', '另一张');
    await refused(() => factory.payOnAccount(id, amount, { allocations, slip }), 400, words);
  }
  await refused(() => factory.payOnAccount(id, 1, { paid_on: '2031-03-21' }), 400, '晚于今天');
  await refused(() => factory.payOnAccount(id, 1, { slip: file('回单.exe') }), 400, '收款凭证');
  await refused(() => factory.payOnAccount(99999, 1), 404);
});

test('loose money pays the opening debt first, and a spent prepayment cannot be taken away', async () => {
  const [id, order] = await dealerWith(1000);
  expect(ok(await factory.setOpening(id, 500))).toMatchObject({
    ...{ credit: '-500.00', due: '500.00', due_since: '2031-03-20', opening_balance: '500.00' },
  });
  expect((await factory.statement(id, { from: '1970-01-01' })).opening).toBe('500.00');
  await receive(id, 600);
  await refused(() => factory.allocate(id, { [order]: 100.01 }), 400, '预收款 ¥100.00');
  await refused(() => factory.setOpening(id, -300), 400, '必须填写原因');
  ok(await factory.setOpening(id, -300, '其实是预收'));
  ok(await factory.allocate(id, { [order]: 850 }));
  await refused(() => factory.setOpening(id, 0, '没有预收'), 409, '¥250.00 已经分配');
  expect((await factory.customerMoney(id)).opening_history).toMatchObject([
    { previous: null, amount: '500.00' },
    { previous: '500.00', amount: '-300.00', reason: '其实是预收' },
  ]);
});

test('a void takes back its allocations, and is refused while its money is spent elsewhere', async () => {
  const [id, cancelled, other] = await dealerWith(1000, 1000);
  const receipt = await receive(id, 800, { [cancelled]: 800 });
  ok(await factory.cancel(cancelled));
  ok(await factory.allocate(id, { [cancelled]: -800, [other]: 300 }));
  await refused(() => factory.voidReceipt(receipt.id), 409, '¥300.00 已经分配');
  await refused(() => factory.voidPayment(receipt.id), 404);
  ok(await factory.allocate(id, { [other]: -300 }));
  expect(ok(await factory.voidReceipt(receipt.id)).receipt).toMatchObject({
    reversed: true,
    allocations: [{ order_id: cancelled, amount: '800.00' }],
  });
  await refused(() => factory.voidReceipt(receipt.id), 409, '已经红冲');
  expect((await factory.money(cancelled)).paid).toBe('0.00');
  expect(await factory.customerMoney(id)).toMatchObject({ balance: '1000.00', credit: '0.00' });

  const movedBack = await receive(id, 200, { [other]: 200 });
  ok(await factory.allocate(id, { [other]: -0.01 }));
  await refused(() => factory.voidReceipt(movedBack.id), 409, '¥0.01 分配回该订单');
  ok(await factory.allocate(id, { [other]: 0.01 }));
  ok(await factory.voidReceipt(movedBack.id));

  const refunded = await receive(id, 200, { [other]: 200 });
  ok(await factory.pay(other, -50));
  await refused(() => factory.voidReceipt(refunded.id), 409, '将小于 0');
});

test('a receipt can be voided after its share has gone to the opening debt', async () => {
  const [id, order] = await dealerWith(1000);
  ok(await factory.finance.put(`customers/${id}/opening-balance/`, { amount: 5000 }));
  const receipt = await receive(id, 200, { [order]: 200 });
  ok(await factory.allocate(id, { [order]: -200 }));
  await refused(() => factory.allocate(id, { [order]: 200 }), 400);
  ok(await factory.voidReceipt(receipt.id));
  expect((await factory.money(order)).paid).toBe('0.00');
  expect(await factory.customerMoney(id)).toMatchObject({ balance: '6000.00', credit: '-5000.00' });
});

test("a cancelled order's own payment goes to credit, and can come back to be voided", async () => {
  const [id, order] = await dealerWith(1000);
  const { payment } = ok(await factory.pay(order, 300, { paid_on: '2031-03-01' }));
  ok(await factory.allocate(id, { [order]: -300 }));
  await refused(() => factory.amend(order, { customer: '别家' }), 409, '已转为原客户的预收款');
  ok(await factory.cancel(order));
  await refused(() => factory.voidReceipt(payment.id), 409, '分配回该订单');
  ok(await factory.allocate(id, { [order]: 300 }));
  ok(await factory.voidReceipt(payment.id));
  expect(await factory.customerMoney(id)).toMatchObject({ balance: '0.00', credit: '0.00' });
});

test('an order that changes customer returns its allocations, which only finance may cause', async () => {
  const [id, order] = await dealerWith(1000);
  const receipt = await receive(id, 400, { [order]: 400 });
  const move = (by) => factory.amend(order, { customer: '真正的买家' }, by);
  await refused(() => move(factory.order_clerk), 403, '已有收款');
  ok(await factory.pay(order, 100));
  const { customer_id } = ok(await move(factory.admin)).order;
  expect(await factory.customerMoney(id)).toMatchObject({ credit: '400.00', orders: [] });
  expect(ok(await factory.voidReceipt(receipt.id)).receipt.allocations).toEqual([]);
  expect(await factory.customerMoney(customer_id)).toMatchObject({ balance: '900.00' });
});

test('a customer with money cannot be deleted, and a merge takes the money along', async () => {
  const [[paid], [owing]] = [await dealerWith(), await dealerWith()];
  const receipt = await receive(paid, 100);
  ok(await factory.setOpening(owing, 30));
  for (const id of [paid, owing])
    await refused(() => factory.admin.delete(`resources/customers/${id}`), 409, '不能删除');
  ok(await factory.admin.post(`customers/${paid}/merge/`, { into_id: owing }));
  expect((await factory.customerMoney(paid)).credit).toBe('70.00');
  await refused(() => factory.payOnAccount(paid, 1), 404, '合并');
  expect(ok(await factory.voidReceipt(receipt.id)).receipt.customer_id).toBe(owing);
});

test('each write is made once however often it is sent, and can be settled with no amount told', async () => {
  const [id, order] = await dealerWith(1000);
  const { id: mistake } = await receive(id, 5);
  const terms = [{ name: '全款', percent: 100, after: 'placement' }];
  const writes = {
    收款: () => factory.payOnAccount(id, 700, { slip: file('回单.pdf', '重发') }),
    退款: () => factory.payOnAccount(id, -100),
    分配预收款: () => factory.allocate(id, { [order]: 200 }),
    收款红冲: () => factory.voidReceipt(mistake),
    期初欠款: () => factory.setOpening(id, 50),
    付款条件: () => factory.setTerms(order, terms),
  };
  for (const [index, [label, write]] of Object.entries(writes).entries()) {
    const send = () => write().set('Idempotency-Key', `money-${index}`);
    const [first, again] = await Promise.all([send(), send()]);
    expect(ok(again)).toEqual(ok(first));
    const { saved } = ok(await factory.finance.post(`submissions/money-${index}/settle/`));
    expect(saved.label).toBe(label);
  }
  expect(await factory.customerMoney(id)).toMatchObject({ balance: '450.00', credit: '350.00' });
});

test('credit that many ask for at once is spent once', async () => {
  const [id, ...orders] = await dealerWith(100, 100, 100);
  await receive(id, 100);
  const answers = await Promise.all([
    ...orders.map((order) => factory.allocate(id, { [order]: 100 })),
    factory.payOnAccount(id, -100),
  ]);
  expect(statusesOf(answers).slice(1)).toEqual([400, 400, 400]);
  expect((await factory.customerMoney(id)).credit).toBe('0.00');
});

test("money from before the first period is in every opening, and in no month's figures", async () => {
  const [id, order] = await dealerWith('');
  const monthly = async () => (await factory.admin.read('reports/monthly/')).months;
  const before = await monthly();
  const who = { user_id: factory.admin.user.id, created_at: factory.clock.now() };
  const entry = { ...who, customer_id: id, order_id: order, day: BEFORE_ALL_PERIODS };
  await factory.platform.database.write((transaction) =>
    addEntries(transaction, [
      { ...entry, kind: 'amount', ordered: 90_000 },
      { ...entry, kind: 'payment', paid: 20_000 },
    ]),
  );
  expect(await factory.statement(id)).toMatchObject({ opening: '700.00', rows: [] });
  expect((await factory.money(order)).payments).toMatchObject([
    { label: '期初已收', paid_on: '2031-03-20' },
  ]);
  expect(await monthly()).toEqual(before);
  const { results } = await factory.finance.read(`reports/balances/?customer_id=${id}`);
  expect(results).toMatchObject([{ balance: '700.00', last_payment: null }]);
});

test('the balances page through debtors, settled customers and those who paid ahead', async () => {
  const balances = (query) => factory.finance.read(`reports/balances/?${query}`);
  const { results, count } = await balances('');
  expect(new Set(results.map(({ balance }) => Math.sign(Number(balance)))).size).toBe(3);
  const paged = [];
  for (let page = 1; paged.length < count; page++)
    paged.push(...(await balances(`page_size=3&page=${page}`)).results);
  expect(paged).toEqual(results);
});
