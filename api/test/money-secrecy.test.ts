import { BUILT_IN_ROLES, GRANTABLE_CAPABILITIES, ROBOT_EVENTS } from '../contract';
import { RouteList } from '../src/platform/http/route-list';
import { ok } from './support/client';
import { useRobotFactory } from './support/robots';

const factory = useRobotFactory();

/** Each amount and each sum of them, in yuan or fen, grouped or not; and every reason and note. */
const SECRET = /(7,?351,?862|7,?351,?000|2,?468,?135|4,?882,?865|9,?182,?736)|机密/;
const EVER = { from: '2000-01-01', to: '2999-12-31' };

/** An order, its customer, batches and payments all have the id 1 or 2. */
async function recordSecrets() {
  const customer = '华远置业';
  const id = await factory.orderAt('in_production', undefined, { customer, amount: '7351862.00' });
  ok(await factory.setAmount(id, '7351000.00', '机密折扣'));
  ok(await factory.pay(id, '2468135.00', { notes: '机密承兑' }));
  ok(await factory.voidPayment(ok(await factory.pay(id, 9182736)).payment.id, '机密错账'));
  ok(await factory.receive(id, { door_frame: 10 }));
  ok(
    await factory.takeBack((await factory.ship(id, { door_frame: 4 })).batch.id, { door_frame: 1 }),
  );
  ok(await factory.askToShip(id, { door_frame: 2 }));
  ok(await factory.finance.post(`orders/${id}/hold/`, { scope: 'shipping', reason: '等通知' }));
  ok(await factory.cancel(ok(await factory.create({ customer, amount: 9182736 })).order.id));
  await factory.orderAt('pending', undefined, { amount: 9182736 });
}

/** Every registered GET route, so a new one is covered too. Exports are made of these answers. */
async function leaksTo(person) {
  const leaks = new Set();
  for (const { method, path } of factory.server.app.get(RouteList).all()) {
    if (method !== 'GET') continue;
    for (const address of new Set([1, 2].map((id) => path.replace(/:\w+/g, id)))) {
      const { status, text, headers } = await person.get(address).query(EVER);
      if (status >= 500) throw new Error(`${address} failed, so it was not searched.`);
      if (SECRET.test(text + JSON.stringify(headers))) leaks.add(path);
    }
  }
  return [...leaks];
}

test('money reaches no robot, no search, and nobody without money.view', async () => {
  const group = await factory.addRobot('wecom', { events: ROBOT_EVENTS });
  await recordSecrets();
  await factory.sendAll(group);
  expect(group.messages.length).toBeGreaterThan(5);
  expect(group.messages.join()).not.toMatch(SECRET);

  const capabilities = Object.keys(GRANTABLE_CAPABILITIES).filter((one) => !/^money/.test(one));
  const role = ok(
    await factory.admin.post('resources/roles', { display_name: '除了钱', capabilities }),
  );
  const people = Object.entries(BUILT_IN_ROLES)
    .filter(([, { capabilities }]) => !capabilities.includes('money.view'))
    .map(([name]) => factory[name]);
  for (const person of [...people, await factory.hire([role.name]), factory.anonymous]) {
    expect([person.user?.username, await leaksTo(person)]).toEqual([person.user?.username, []]);
  }

  // The same walk does find it where it belongs, and even an admin finds it in no order's answer.
  const seen = await leaksTo(factory.admin);
  expect(seen).toEqual(
    expect.arrayContaining(['/api/orders/:id/money', '/api/customers/:id/statement']),
  );
  expect(seen.filter((path) => !/\/(money|statement)$|^\/api\/reports\//.test(path))).toEqual([]);
  for (const q of ['7351', '2468135', '机密']) {
    expect(ok(await factory.admin.list('orders', { filter: { q } }))).toEqual([]);
  }
}, 120_000);
