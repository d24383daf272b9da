import { readLastIds } from '@api/backup/counters';
import { applyMigrations } from '@api/platform/database/migrations';
import { MIGRATIONS } from '../../../db';
import { VoidDates1798410000000 } from '../../../db/migrations/1798410000000-void-dates';
import { OrdersWithAmounts1798410001000 } from '../../../db/migrations/1798410001000-orders-with-amounts';
import { CustomerMoney1798800000000 } from '../../../db/migrations/1798800000000-customer-money';
import { ok } from '../support/client';
import { useFactory } from '../support/factory';
import { newSite } from '../support/processes';
import { withData } from '../support/stored';

const factory = useFactory();

const execute = (statement) =>
  factory.platform.database.write((transaction) => transaction.query(statement));

/** Twice, as after a cut. */
async function migrate(Migration) {
  const runner = factory.platform.database.source.createQueryRunner();
  await new Migration().up(runner);
  await new Migration().up(runner);
  await runner.release();
}

test("a void that was stored on its own day moves to its payment's", async () => {
  await factory.moveClockTo('2032-01-06T02:00:00Z');
  const { order } = ok(await factory.create({ customer: '跨月建设' }));
  const pay = async (amount) => ok(await factory.pay(order.id, amount, { paid_on: '2031-12-15' }));
  ok(await factory.voidPayment((await pay(40_000)).payment.id));
  await pay(4000);
  await execute("UPDATE money_entries SET day = '2032-01-06' WHERE kind = 'reversal'");
  const january = () => factory.statement(order.customer_id);
  const december = () => factory.statement(order.customer_id, { to: '2031-12-31' });
  expect((await december()).closing).toBe('-44000.00');

  await migrate(VoidDates1798410000000);
  expect(await january()).toMatchObject({ opening: '-4000.00', closing: '-4000.00', rows: [] });
  expect((await december()).closing).toBe('-4000.00');
});

test('the sales file of an order that already had an amount becomes private', async () => {
  const priced = await factory.orderAt('pending', undefined, { amount: 100 });
  const onlyPaid = await factory.orderAt('pending');
  ok(await factory.pay(onlyPaid, 100));
  await execute('UPDATE orders SET has_amount = 0');

  await migrate(OrdersWithAmounts1798410001000);
  expect((await factory.technician.read(`orders/${priced}/`)).sales_file).toBeNull();
  expect((await factory.technician.read(`orders/${onlyPaid}/`)).sales_file).toContain(
    '/api/files/',
  );
});

test("the customers' sums are filled as writes keep them, even if the migration runs twice", async () => {
  const derived = async () => [
    await execute('SELECT * FROM customer_sums ORDER BY customer_id'),
    await execute('SELECT * FROM unpaid_orders ORDER BY order_id'),
  ];
  const id = await factory.stocked({ door_leaf: 2 });
  ok(await factory.setAmount(id, 500));
  await factory.ship(id, { door_leaf: 1 });
  const kept = await derived();
  await execute('UPDATE money_entries SET customer_id = 0');

  await migrate(CustomerMoney1798800000000);
  expect(await derived()).toEqual(kept);
});

test('the ids that a restore had skipped stay skipped when the ledger is rebuilt', async () => {
  const site = await newSite('sqlite');
  const earlier = MIGRATIONS.slice(0, MIGRATIONS.indexOf(CustomerMoney1798800000000));
  const skip = async ({ database }) => {
    await applyMigrations(database);
    await database.source.query("DELETE FROM sqlite_sequence WHERE name = 'money_entries'");
    await database.source.query("INSERT INTO sqlite_sequence VALUES ('money_entries', 31000000)");
  };
  await withData(site, skip, earlier);
  const lastIds = await withData(site, async ({ database }) => {
    await applyMigrations(database);
    return readLastIds(database.source.manager);
  });
  expect(lastIds.get('money_entries')).toBe(31_000_000);
});
