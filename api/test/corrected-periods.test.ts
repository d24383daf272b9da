import { ReversalDates1798430001000 } from '../../db/migrations/1798430001000-reversal-dates';
import { ok } from './support/client';
import { useFactory } from './support/factory';
import { items } from './support/staff';

// Each order has a product type to itself, so the month's figures for that type are the order's.

const factory = useFactory();
const id: Record<string, number> = {};
const receipt: Record<string, number> = {};
const DAYS = { march: '2026-03-31', april: '2026-04-30' };

async function receive(type, quantity) {
  return ok(await factory.receive(id[type], { [type]: quantity })).batch.id;
}

async function reverse(type, quantity, batchId = receipt[type]) {
  const fields = { reason: '数量录错', batch_items: items({ [type]: quantity }) };
  ok(await factory.warehouse_clerk.post(`orders/inbound-batches/${batchId}/reverse/`, fields));
}

beforeAll(async () => {
  await factory.moveClockTo('2026-03-10T02:00:00Z');
  for (const name of ['same_day', 'next_month', 'entered_twice', 'imported']) {
    ok(await factory.admin.post('resources/product-types', { name, display_name: name }));
  }
  for (const [type, ordered] of Object.entries({
    same_day: 100,
    next_month: 100,
    entered_twice: 200,
  })) {
    id[type] = await factory.orderAt('in_production', { [type]: ordered });
    receipt[type] = await receive(type, 100);
  }
  await reverse('same_day', 90);
  const scrap = { reason: '碰坏', batch_items: items({ same_day: 2 }) };
  ok(await factory.warehouse_clerk.post(`orders/${id.same_day}/scrap/`, scrap));
  const { batch } = await factory.ship(id.same_day, { same_day: 5 });
  ok(await factory.takeBack(batch.id, { same_day: 1 }));
  await factory.ship(id.entered_twice, { entered_twice: 50 });
  const row = {
    legacy_number: 'A',
    project_name: '导入',
    ordered_by: '孙浩',
    product_type_name: 'imported',
  };
  const rows = [{ ...row, quantity: 100, inbound_quantity: 100 }];
  id.imported = ok(await factory.admin.post('orders/import/', { rows })).created[0].id;
  receipt.imported = (await factory.order(id.imported)).inbound_batches[0].id;

  await factory.moveClockTo('2026-04-10T02:00:00Z');
  await reverse('next_month', 60);
  await reverse('next_month', 30);
  await reverse('imported', 40);
  await receive('entered_twice', 100);
  await reverse('entered_twice', 30);
  await reverse('entered_twice', 70);
}, 120_000);

/** A type's opening, inbound, outbound, adjustment and closing, once the monthly report agrees. */
async function ledgerOf(type, to) {
  const [total] = (await factory.ledger({ to, product_type_name: type })).totals;
  const { opening, inbound, outbound, adjustment, closing } = total;
  expect(await monthOf(type, to)).toMatchObject({ received: inbound, shipped: outbound });
  return [opening, inbound, outbound, adjustment, closing];
}

const monthly = (day) => factory.finance.read(`reports/monthly/?month=${day.slice(0, 7)}`);
const monthOf = async (type, day) =>
  (await monthly(day)).months.at(-1).by_type.find(({ name }) => name === type);

test('a receipt of 100 that is reversed to 10 counts as 10, with scrap and returns beside it', async () => {
  expect(await monthOf('same_day', DAYS.march)).toMatchObject({
    received: 10,
    scrapped: 2,
    returned: 1,
  });
  expect(await ledgerOf('same_day', DAYS.march)).toEqual([0, 10, 5, -1, 4]);
});

test("a reversal in a later month corrects its receipt's month, and is listed there", async () => {
  expect(await ledgerOf('next_month', DAYS.march)).toEqual([0, 10, 0, 0, 10]);
  expect(await ledgerOf('next_month', DAYS.april)).toEqual([10, 0, 0, 0, 10]);
  const movements = async (to) =>
    (
      await factory.finance.read(`reports/stock-movements/?order_id=${id.next_month}&to=${to}`)
    ).results.map((one) => [
      one.quantity,
      one.created_at.slice(0, 10),
      one.counted_at.slice(0, 10),
    ]);
  expect(await movements(DAYS.march)).toEqual([
    [100, '2026-03-10', '2026-03-10'],
    [-60, '2026-04-10', '2026-03-10'],
    [-30, '2026-04-10', '2026-03-10'],
  ]);
  expect(await movements(DAYS.april)).toEqual([]);
});

test('no month closes below zero when the reversed doors had been shipped', async () => {
  expect(await ledgerOf('entered_twice', DAYS.march)).toEqual([0, 70, 50, 0, 20]);
  expect(await ledgerOf('entered_twice', DAYS.april)).toEqual([20, 30, 0, 0, 50]);
});

test("reversing an opening balance corrects that, and no month's receipts", async () => {
  expect(await ledgerOf('imported', DAYS.march)).toEqual([0, 0, 0, 60, 60]);
  expect(await ledgerOf('imported', DAYS.april)).toEqual([60, 0, 0, 0, 60]);
});

test('a mistyped receipt does not end the production stage', async () => {
  for (const day of Object.values(DAYS)) {
    expect((await monthly(day)).stages).toContainEqual({
      stage: 'production',
      orders: 0,
      median_days: null,
    });
  }
});

test('the migration dates stored reversals as new ones are dated', async () => {
  const { source } = factory.platform.database;
  const times = () => source.query('SELECT id, counted_at FROM stock_movements ORDER BY id');
  const written = await times();
  await source.query('UPDATE stock_movements SET counted_at = NULL');
  const runner = source.createQueryRunner();
  await new ReversalDates1798430001000().up(runner);
  await runner.release();
  expect(await times()).toEqual(written);
});
