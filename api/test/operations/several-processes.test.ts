import { BackupFolder } from '@api/backup/backup-folder';
import { expectRefusal, ok, statusesOf } from '../support/client';
import { ownMysql } from '../support/own-mysql';
import { attempt, doorflow, failure, newSite, serve, until, withEnv } from '../support/processes';
import { ENGINE } from '../support/site';
import { batchFields } from '../support/staff';
import { execute } from '../support/stored';
import { Workload, staffAt } from '../support/workload';

const times = (count, request) => Promise.all(Array.from({ length: count }, request));

/** A SQLite folder takes one server. */
const onMysql = ENGINE === 'mysql' ? test : () => undefined;

onMysql('two processes, with requests alternating between them, pass the races', async () => {
  const site = await newSite();
  const servers = await Promise.all([serve(site), serve(site)]);
  let turn = 0;
  const staff = await staffAt(() => servers[turn++ % 2].url);

  const ten = await staff.orderAt('in_production', { door_leaf: 10 });
  expect(statusesOf(await times(20, () => staff.receive(ten, { door_leaf: 1 })))).toEqual([
    ...Array(10).fill(201),
    ...Array(10).fill(400),
  ]);
  for (let round = 0; round < 5; round++) {
    const id = await staff.orderAt('in_production', { door_frame: 5 });
    const fields = batchFields({ door_frame: 5 });
    const receipts = await times(4, () =>
      staff.receive(id, { door_frame: 5 }, fields).set('Idempotency-Key', `receipt ${id}`),
    );
    expect(new Set(receipts.map((answer) => ok(answer).batch.id)).size).toBe(1);

    const asked = await times(2, () => staff.askToShip(id, { door_frame: 5 }));
    expect(statusesOf(asked)).toEqual([201, 400]);
    const { batch } = asked.find((answer) => answer.ok).body;
    const decisions = await Promise.all([
      staff.decide(batch.id),
      staff.decide(batch.id, 'rejected'),
    ]);
    expect(statusesOf(decisions)).toEqual([200, 409]);
    expect((await staff.order(id)).total_outbound_quantity).toBe(decisions[0].ok ? 5 : 0);
  }
  const created = await times(10, () => staff.create());
  expect(new Set(created.map((answer) => ok(answer).order.order_number)).size).toBe(10);
  expect(await doorflow(site, 'check')).toContain('All is in order');
});

onMysql('two processes never spend the same credit, whatever races with them', async () => {
  const site = await newSite();
  const servers = await Promise.all([serve(site), serve(site)]);
  let turn = 0;
  const staff = await staffAt(() => servers[turn++ % 2].url);
  const orderOf = async (customer) => ok(await staff.create({ customer, amount: 100 })).order;

  for (let round = 0; round < 6; round++) {
    const orders = await times(3, () => orderOf(`经销商${round}`));
    const [{ id: moved, customer_id: id }, { id: second }, { id: third }] = orders;
    const { receipt } = ok(await staff.payOnAccount(id, 100));
    const spenders = [
      () => staff.allocate(id, { [second]: 100 }),
      () => staff.allocate(id, { [third]: 100 }),
      () => staff.payOnAccount(id, -100),
      () => staff.voidReceipt(receipt.id),
    ];
    const spent = await Promise.all(spenders.map((_, index) => spenders[(index + round) % 4]()));
    expect(spent.filter((answer) => answer.ok)).toHaveLength(1);
    expect((await staff.customerMoney(id)).credit).toBe('0.00');

    // In whatever order these are taken, the void leaves only the three small payments.
    const allocations = [{ order_id: moved, amount: 60 }];
    const voided = ok(await staff.payOnAccount(id, 60, { allocations })).receipt;
    const heir = (await orderOf(`总店${round}`)).customer_id;
    const before = Number((await staff.customerMoney(id)).balance);
    const answers = await Promise.all([
      staff.amend(moved, { customer: `买家${round}` }),
      staff.voidReceipt(voided.id),
      staff.admin.post(`customers/${id}/merge/`, { into_id: heir }),
      ...orders.map((order) => staff.pay(order.id, 1)),
    ]);
    answers.forEach(ok);
    expect(await staff.money(moved)).toMatchObject({
      paid: '1.00',
      customer: { balance: '99.00' },
    });
    expect(await staff.customerMoney(heir)).toMatchObject({
      balance: (before + 60 - 2).toFixed(2),
      credit: '0.00',
    });
  }
  expect(await doorflow(site, 'check')).toContain('All is in order');
});

onMysql('once a hold is acknowledged, no approval succeeds on any process', async () => {
  const site = await newSite();
  const servers = await Promise.all([serve(site), serve(site)]);
  let turn = 0;
  const staff = await staffAt(() => servers[turn++ % 2].url);
  const post = (path, fields) => staff.admin.post(path, { reason: '货款逾期', ...fields });
  const heldTwin = async (customer) => {
    const twin = ok(await staff.admin.post('resources/customers', { name: `${customer}的别名` }));
    ok(await post(`customers/${twin.id}/hold/`, {}));
    return twin.id;
  };
  const WAYS_TO_HOLD = {
    订单: ({ id }) => post(`orders/${id}/hold/`, { scope: 'shipping' }),
    客户: ({ customer_id }) => post(`customers/${customer_id}/hold/`, {}),
    合并: ({ customer_id }, into_id) => post(`customers/${customer_id}/merge/`, { into_id }),
  };

  for (const [customer, hold] of Object.entries(WAYS_TO_HOLD)) {
    const id = await staff.orderAt('in_production', { door_leaf: 6 }, { customer });
    const { order } = ok(await staff.receive(id, { door_leaf: 6 }));
    const asked = await times(6, () => staff.askToShip(id, { door_leaf: 1 }));
    const batchIds = asked.map((answer) => ok(answer).batch.id);
    const twinId = await heldTwin(customer);
    // Both processes now have the order in their caches.
    await times(2, () => staff.finance.read('todos/'));

    const racing = Promise.all(batchIds.slice(2).map((batchId) => staff.decide(batchId)));
    const joining = times(2, () => staff.create({ customer }));
    ok(await hold(order, twinId));
    const shippedByThen = (await staff.order(id)).total_outbound_quantity;
    for (const batchId of batchIds.slice(0, 2))
      expectRefusal(await staff.decide(batchId), 409, '货款逾期');
    expect((await racing).filter((answer) => answer.ok)).toHaveLength(shippedByThen);
    expect(await times(2, () => staff.finance.read('todos/'))).toMatchObject([
      { total: 0 },
      { total: 0 },
    ]);
    for (const answer of await joining) {
      const { hold: inherited } = await staff.order(ok(answer).order.id);
      expect(inherited?.source).toBe(customer === '订单' ? undefined : 'customer');
    }
  }
  expect(await doorflow(site, 'check')).toContain('All is in order');
});

onMysql(
  'jobs that fell due while the servers were off run once between two processes',
  async () => {
    const site = withEnv(await newSite(), { DOORFLOW_LOG_LEVEL: 'info' });
    await doorflow(site, 'migrate');
    for (const name of ['clean-up', 'daily backup']) {
      await execute(site, "INSERT INTO scheduled_jobs VALUES (?, '2020-01-01 00:00:00.000', '')", [
        name,
      ]);
    }
    const servers = await Promise.all([serve(site), serve(site)]);
    const done = () => servers.flatMap(({ output }) => output.match(/"job":"[^"]+"/g) ?? []).sort();
    await until(() => done().length >= 2);
    expect(await Promise.all(servers.map((server) => server.stop()))).toEqual([0, 0]);
    expect(done()).toEqual(['"job":"clean-up"', '"job":"daily backup"']);
    expect(await new BackupFolder(site.backupDir).list()).toMatchObject([{ kind: 'daily' }]);
  },
);

if (ENGINE === 'sqlite') {
  test('a second server on a SQLite folder is refused until the first is gone', async () => {
    const site = await newSite();
    const first = await serve(site);
    expect(await attempt(site, 'serve')).toEqual(failure(`already running on ${site.dataDir}`));
    expect((await fetch(`${first.url}/api/health/`)).status).toBe(200);
    await first.stop('SIGKILL');
    await serve(site);
  });
}

if (ENGINE === 'mysql') {
  (process.env.MYSQLD ? test : test.skip)(
    'MySQL stopped, killed and frozen under load loses nothing, and the server carries on (needs MYSQLD)',
    async () => {
      const own = await ownMysql();
      let database = await own.start();
      const site = withEnv(await newSite('sqlite'), {
        DATABASE_URL: own.urlAt('127.0.0.1'),
        DOORFLOW_LOG_LEVEL: 'error',
      });
      const server = await serve(site);
      const staff = await staffAt(() => server.url);
      const workload = new Workload(staff);

      for (const signal of ['SIGTERM', 'SIGKILL']) {
        await workload.more(60);
        await database.stop(signal);
        expectRefusal(await staff.anonymous.get('health/'), 503);
        expectRefusal(await staff.admin.get('orders/all/'), 503, '数据库暂时无法访问');
        database = await own.start();
      }
      await workload.more(30);
      database.signal('SIGSTOP');
      await until(async () => (await staff.anonymous.get('health/')).status === 503);
      database.signal('SIGCONT');
      await workload.more(30);
      await workload.stop();

      const logOf500s = server.output.split('\n').filter((line) => line.includes('"status":500'));
      expect(logOf500s).toEqual([]);
      expect(new Set(workload.failures)).toEqual(new Set([503]));
      await workload.expectNothingLost();
      expect(await doorflow(site, 'check')).toContain('All is in order');
    },
    600_000,
  );
}
