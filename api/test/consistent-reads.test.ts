import { ok } from './support/client';
import { useFactory } from './support/factory';
import { afterwards, until } from './support/processes';
import { soak } from './support/soak';

const factory = useFactory();

afterEach(() => jest.restoreAllMocks());

let serial = 0;
const newCustomer = async () =>
  ok(await factory.admin.post('resources/customers', { name: `并入的客户${++serial}` })).id;
const merge = async (id, into_id) =>
  ok(await factory.admin.post(`customers/${id}/merge/`, { into_id }));

/** An order of 1,000 yuan with 100 doors, of which none is received yet. */
async function debtor() {
  const fields = { customer: `欠款的客户${++serial}`, amount: 1000 };
  const id = await factory.orderAt('in_production', { door_leaf: 100 }, fields);
  return { id, customerId: (await factory.order(id)).customer_id };
}

function wrapScans(wrap) {
  const { database } = factory.platform;
  const scan = database.scan.bind(database);
  return jest.spyOn(database, 'scan').mockImplementation((...asked) => {
    const reader = scan(...asked);
    return { ...reader, query: wrap(reader.query) };
  });
}

/** Calls `after` when each statement of an answer has run, and lets the answer wait for it. */
function betweenStatements(after) {
  const { database } = factory.platform;
  const pausing =
    (query) =>
    async (text, ...rest) => {
      const rows = await query(text, ...rest);
      if (!/FROM sign_ins/.test(text)) await after();
      return rows;
    };
  wrapScans(pausing);
  const query = pausing(database.read.query.bind(database.read));
  jest.spyOn(database.read, 'query').mockImplementation(query);
}

test.each([
  'orders/:order/',
  'orders/:order/money/',
  'orders/all/?id=:order',
  'orders/all/?id=:order&view=summary',
  'orders/all/?id=:order&q=滨江',
  'orders/outbound-batches/pending-approval/',
  // This one reads the to-dos before it asks for a scan, and so starts again.
  'orders/outbound-batches/pending-approval/?duty=decideOutbound&q=滨江',
  'customers/:customer/owed/',
  'customers/:customer/statement/',
  'customers/:customer/money/',
  'reports/balances/',
  'reports/receipts/',
  'reports/stock-ledger/',
  'reports/decision-log/',
  'reports/monthly/',
  'todos/',
])('%s is as before or as after what happens while it is read', async (route) => {
  const { id, customerId } = await debtor();
  ok(await factory.receive(id, { door_leaf: 5 }));
  const { batch } = ok(await factory.askToShip(id, { door_leaf: 5 }));
  const path = route.replace(':order', id).replace(':customer', customerId);
  const read = async () => (await factory.finance.get(encodeURI(path))).body;
  const before = await read();

  let hasHappened = false;
  async function meanwhile() {
    jest.restoreAllMocks();
    ok(await factory.decide(batch.id));
    ok(await factory.receive(id, { door_leaf: 7 }));
    await factory.ship(id, { door_leaf: 7 });
    ok(await factory.pay(id, 300));
    await merge(customerId, await newCustomer());
    hasHappened = true;
  }
  let changes;
  betweenStatements(() => (changes ??= meanwhile()));
  const during = await read();

  expect(hasHappened).toBe(true);
  expect(before.code).toBeUndefined();
  expect([before, await read()]).toContainEqual(during);
});

test('readers never see a state that did not exist, while batches are approved and customers merged', async () => {
  const shipping = await debtor();
  const held = await debtor();
  ok(await factory.finance.post(`customers/${held.customerId}/hold/`, { reason: '欠款' }));
  const rounds = soak(8, 90);
  let isOver = false;
  async function approveBatches() {
    for (let round = 0; round < rounds; round++) {
      ok(await factory.receive(shipping.id, { door_leaf: 1 }));
      await factory.ship(shipping.id, { door_leaf: 1 });
      ok(await factory.pay(shipping.id, 1));
    }
  }
  async function mergeCustomers() {
    for (let round = 0; round < 2 * rounds; round++) {
      const into = await newCustomer();
      await merge(held.customerId, into);
      held.customerId = into;
    }
  }
  const checks = [
    async () => {
      const order = await factory.order(shipping.id);
      const approved = order.outbound_batches.filter((one) => one.approval_status === 'approved');
      expect(order.total_outbound_quantity).toBe(approved.length);
      expect(order.total_inbound_quantity).toBe(order.inbound_batches.length);
      expect(order.total_inbound_quantity).toBeGreaterThanOrEqual(order.outbound_batches.length);
    },
    async () => {
      const { outstanding, customer } = await factory.money(shipping.id);
      expect(customer.balance).toBe(outstanding);
    },
    async () => expect((await factory.order(held.id)).hold).toMatchObject({ source: 'customer' }),
    async () => expect((await factory.money(held.id)).customer.balance).toBe('1000.00'),
    async () => {
      const { status, body } = await factory.finance.get(`customers/${held.customerId}/statement/`);
      if (status !== 404) expect(body.closing).toBe('1000.00');
    },
  ];
  const writers = Promise.all([approveBatches(), mergeCustomers()]).finally(() => (isOver = true));
  const readers = checks.map(async (check) => {
    while (!isOver) await check();
  });
  await Promise.all([writers, ...readers]);
});

test('reports that wait for their turn hold no connection, so orders are still read and written', async () => {
  const { id, customerId } = await debtor();
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  afterwards(finish);
  const scans = wrapScans(
    (query) =>
      (...statement) =>
        finished.then(() => query(...statement)),
  );
  const statements = Array.from({ length: 30 }, () => factory.statement(customerId));
  await until(() => scans.mock.calls.length === 30);

  ok(await factory.pay(id, 1));
  expect((await factory.money(id)).paid).toBe('1.00');
  finish();
  expect(await Promise.all(statements)).toHaveLength(30);
});
