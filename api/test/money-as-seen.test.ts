import { expectRefusal, ok } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();

const orderOf = async (customer, amount) => ok(await factory.create({ customer, amount })).order;

test('two people who saw the same figures record a transfer once, and move credit once', async () => {
  const { id, customer_id } = await orderOf('同时登记', 5000);
  const route = `customers/${customer_id}`;
  const both = async (path, fields) => {
    const answers = await Promise.all(
      [factory.finance, factory.admin].map((person) => person.post(path, fields)),
    );
    const [saved, refused] = answers.sort((a, b) => a.status - b.status);
    ok(saved);
    expectRefusal(refused, 409, '刚有变动');
  };
  await both(`${route}/receipts/`, {
    amount: 3000,
    expected_balance: '5000.00',
    expected_credit: '0.00',
  });
  await both(`${route}/allocations/`, {
    allocations: [{ order_id: id, amount: 1000 }],
    expected_balance: '2000.00',
    expected_credit: '3000.00',
  });
  await both(`orders/${id}/payments/`, { amount: 500, expected_balance: '2000.00' });
  expect(await factory.finance.read(`${route}/money/`)).toMatchObject({
    balance: '1500.00',
    credit: '2000.00',
  });
  const garbled = { amount: 1, expected_credit: '两千' };
  expectRefusal(await factory.finance.post(`${route}/receipts/`, garbled), 400, '核对金额无效');
});

test('the balances can leave out customers whose statement would be blank', async () => {
  await factory.moveClockTo('2031-01-10T04:00:00Z');
  const orders = {};
  for (const name of ['早已结清', '仍有欠款', '近期付清']) {
    orders[name] = await orderOf(`月末${name}`, 100);
  }
  const details = { customer: '月末近期发货', amount: 100 };
  const shipping = await factory.orderAt('in_production', { door_leaf: 5 }, details);
  ok(await factory.receive(shipping, { door_leaf: 5 }));
  for (const id of [orders['早已结清'].id, shipping]) ok(await factory.pay(id, 100));
  await factory.moveClockTo('2031-02-28T16:30:00Z');
  ok(await factory.pay(orders['近期付清'].id, 100));
  await factory.ship(shipping, { door_leaf: 2 });

  const namesSince = async (day) => {
    const { results } = await factory.finance.read(
      `reports/balances/?q=${encodeURIComponent('月末')}&active_since=${day}`,
    );
    return results.map(({ name }) => name);
  };
  expect(await namesSince('2031-03-01')).toEqual(['月末仍有欠款', '月末近期付清', '月末近期发货']);
  expect(await namesSince('2031-03-02')).toEqual(['月末仍有欠款']);
});
