import mysql from 'mysql2/promise';
import { EntityManager } from 'typeorm';
import { Calendar } from '@api/platform/calendar';
import { DAY } from '@api/platform/clock';
import { insertMany } from '@api/platform/database/rows';
import { SqliteScanner } from '@api/platform/database/sqlite-scanner';
import { Client, ok } from '../support/client';
import { useFactory } from '../support/factory';
import { afterwards, until } from '../support/processes';
import { ENGINE } from '../support/site';
import { PASSWORD } from '../support/staff';

const factory = useFactory();

afterEach(() => jest.restoreAllMocks());

/** Counts the reader's statements that match, and keeps them running until `finish` is called. */
function slowDown(reader, pattern) {
  const { query } = reader;
  const slow = { begun: 0, finish: undefined };
  const finished = new Promise((resolve) => (slow.finish = resolve));
  afterwards(slow.finish);
  jest.spyOn(reader, 'query').mockImplementation(async function (text, values) {
    if (pattern.test(text)) {
      slow.begun++;
      await finished;
    }
    return query.call(this, text, values);
  });
  return slow;
}

if (ENGINE === 'mysql') {
  test('new orders that wait behind a long import stop neither reads, sign-in nor other writes', async () => {
    const id = await factory.orderAt('in_production');
    const importer = await mysql.createConnection(factory.site.env.DATABASE_URL);
    afterwards(() => importer.end());
    await importer.beginTransaction();
    await importer.query('SELECT * FROM order_counters WHERE day = ? FOR UPDATE', [
      factory.server.app.get(Calendar).today(),
    ]);
    const queued = jest.spyOn(factory.platform.database, 'writeInTurn');
    const creations = Array.from({ length: 25 }, () => factory.create().then(ok));
    await until(() => queued.mock.calls.length === 25);

    expect(await factory.anonymous.read('health')).toEqual({ status: 'ok' });
    const keeper = await new Client(factory.url).signIn('warehouse_clerk', PASSWORD);
    expect((await keeper.read(`orders/${id}/`)).status).toBe('in_production');
    ok(await factory.receive(id, { door_frame: 1 }));

    await importer.commit();
    const numbers = (await Promise.all(creations)).map(({ order }) => order.order_number);
    expect(new Set(numbers).size).toBe(25);
  });
}

test('forty first requests for to-dos share the loading of the open orders', async () => {
  await factory.orderAt('pending');
  const { read } = factory.platform.database;
  const loading = slowDown(read, /FROM order_items/);
  const signIns = () => read.query.mock.calls.filter(([text]) => /FROM sign_ins/.test(text)).length;
  const answers = Array.from({ length: 40 }, () => factory.technician.read('todos/'));
  await until(() => signIns() === 40);
  loading.finish();

  const totals = (await Promise.all(answers)).map(({ total }) => total);
  expect(new Set(totals).size).toBe(1);
  expect(totals[0]).toBeGreaterThan(0);
  expect(loading.begun).toBe(1);
});

test('a search does not wait behind ledgers, and abandoned ledgers are never worked out', async () => {
  await factory.orderAt('pending', undefined, { project_name: '要找的项目' });
  const { database } = factory.platform;
  const ledgers = slowDown(
    ENGINE === 'mysql' ? EntityManager.prototype : SqliteScanner.prototype,
    /closing/,
  );
  const scans = jest.spyOn(database, 'scan');
  const requests = Array.from({ length: 10 }, () =>
    factory.finance.get('reports/stock-ledger/?from=2000-01-01'),
  );
  for (const request of requests) request.catch(() => undefined);
  await until(() => scans.mock.calls.length === 10);
  const askers = scans.mock.calls.map(([, asker]) => asker);

  expect((await factory.salesman.get('orders/all/').query({ q: '要找的' })).body.count).toBe(1);

  const running = ledgers.begun;
  for (const request of requests) request.abort();
  await until(() => askers.every((asker) => asker.hasLeft()));
  ledgers.finish();
  await factory.ledger({});
  // That ledger's totals and lines.
  expect(ledgers.begun).toBe(running + 2);
  expect(running).toBeLessThan(3);
});

test('an order that was confirmed with the clock behind stays in the ledger of its movements', async () => {
  const id = await factory.stocked({ door_frame: 6 });
  await factory.ship(id, { door_frame: 6 });
  await factory.moveClockTo(Date.now() - 40 * DAY);
  ok(await factory.completeOutbound(id));
  await factory.moveClockTo(Date.now());

  expect((await factory.ledger({ order_id: id })).results).toMatchObject([
    { opening: 0, inbound: 6, outbound: 6, closing: 0 },
  ]);
});

test('a cancelled order leaves daily work, and is still listed and counted', async () => {
  const clerk = await factory.hire(['order_clerk']);
  const count = async (query) => (await clerk.read(`orders/all/?page_size=1&${query}`)).count;
  const queries = ['', 'queue=finished', 'queue=warehouse-orders'];
  const ids = [await factory.orderAt('in_production'), await factory.orderAt('in_production')];
  const before = await Promise.all(queries.map(count));
  const stats = await factory.admin.read('orders/admin/stats/');
  for (const id of ids) ok(await factory.cancel(id));

  const daily = 'SELECT id FROM orders WHERE unfinished = 1 AND id IN (?, ?)';
  expect(await factory.platform.database.read.query(daily, ids)).toEqual([]);
  expect(await Promise.all(queries.map(count))).toEqual([before[0], before[1], before[2] - 2]);
  expect(await count('status=cancelled')).toBe(2);
  expect(await count('status=cancelled&status=pending')).toBe(2 + stats.pending_orders);
  expect(await factory.admin.read('orders/admin/stats/')).toMatchObject({
    total_orders: stats.total_orders,
    completed_orders: stats.completed_orders,
    cancelled_orders: 2,
  });

  ok(await factory.admin.delete(`orders/${ids[0]}/delete/`));
  expect((await factory.admin.read('orders/admin/stats/')).cancelled_orders).toBe(1);
});

test('to-dos load with more shipments on open orders than one statement can name', async () => {
  const id = await factory.stocked({ door_frame: 5 });
  const { batch } = ok(await factory.askToShip(id, { door_frame: 1 }));
  await factory.platform.database.write(async (transaction) => {
    const [row] = await transaction.query('SELECT * FROM outbound_batches WHERE id = ?', [
      batch.id,
    ]);
    const copies = Array.from({ length: 33_000 }, (_, index) => ({
      ...row,
      id: batch.id + 1 + index,
      batch_number: `撤回${index}`,
      approval_status: 'withdrawn',
    }));
    await insertMany(transaction, 'outbound_batches', copies);
  });

  expect((await factory.finance.read('todos/')).groups).toMatchObject([
    { kind: 'decideOutbound', count: 1 },
  ]);
});
