import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkEverything } from '@api/integrity/check';
import { ok } from '../support/client';
import { useFactory } from '../support/factory';
import { attempt, failure } from '../support/processes';
import { pathsUnder } from '../support/stored';
import { Workload } from '../support/workload';

const factory = useFactory();

async function problems() {
  const found = [];
  await checkEverything(factory.platform, (problem) => found.push(problem));
  return found.join('\n');
}

const change = (statement) =>
  factory.platform.database.write((transaction) => transaction.query(`UPDATE ${statement}`));

beforeAll(async () => {
  const id = await factory.stocked({ door_leaf: 10 }, { door_leaf: 8 });
  await factory.ship(id, { door_leaf: 3 });
  ok(await factory.askToShip(id, { door_leaf: 2 }));
  ok(await factory.setAmount(id, 100));
  ok(await factory.voidPayment(ok(await factory.pay(id, 30)).payment.id));
  ok(await factory.admin.delete(`orders/${await factory.stocked({ hardware: 5 })}/delete/`));
  // Money entries 4 to 8 are the amount, the receipt, its two allocations and the opening balance.
  const { order } = ok(await factory.create({ customer: '宏达门业', amount: 100 }));
  const allocations = [{ order_id: order.id, amount: 20 }];
  ok(await factory.payOnAccount(order.customer_id, 50, { allocations }));
  ok(await factory.allocate(order.customer_id, { [order.id]: 30 }));
  ok(await factory.setOpening(order.customer_id, 5));
});

test.each([
  ['stock_movements', 'quantity', 'id = 1', '11', '8', 'breaks the stock rule for door_leaf'],
  ['stock_movements', 'quantity', 'id = 2', '-2', '-3', 'disagrees with its movements'],
  ['stock_movements', 'quantity', 'id = 4', '-4', '-5', 'has 1 hardware in the ledger'],
  ['stock_movements', 'kind', 'id = 1', "'gift'", "'receipt'", 'cannot be read'],
  ['stock_movements', 'inbound_batch_id', 'id = 1', '2', '1', 'belongs to none of its batches'],
  ['outbound_items', 'quantity', 'id = 2', '6', '2', '3 shipped, 6 reserved, 8 received'],
  ['outbound_batches', 'approval_status', 'id = 1', "'rejected'", "'approved'", 'disagrees'],
  ['order_items', 'quantity', 'id = 1', '12', '10', 'total_quantity 10, and should have 12'],
  ['orders', 'status', 'id = 1', "'in_warehouse'", "'partial_inbound_outbound'", 'has status'],
  ['orders', 'status', 'id = 1', "'pending'", "'partial_inbound_outbound'", 'status is pending'],
  ['orders', 'unfinished', 'id = 1', '0', '1', 'has unfinished false'],
  ['orders', 'has_amount', 'id = 1', '0', '1', 'has has_amount false'],
  ['money_entries', 'ordered', 'id = 1', '-1', '10000', 'has an amount of -0.01'],
  ['money_entries', 'order_id', 'id = 1', '2', '1', 'though it is cancelled or deleted'],
  ['money_entries', 'paid', 'id = 2', '2000', '3000', 'has payments of -10.00'],
  ['money_entries', 'reverses_id', 'id = 3', '1', '2', 'a reversal that does not add up'],
  [
    'money_entries',
    'day',
    'id = 3',
    "'2000-01-01'",
    '(SELECT day FROM order_counters)',
    'a reversal that does',
  ],
  ['money_entries', 'allocated', 'id = 6', '5001', '2000', 'allocations that it cannot have paid'],
  ['money_entries', 'receipt_id', 'id = 6', '2', '5', 'allocations that it cannot have paid'],
  ['money_entries', 'allocated', 'id = 7', '3001', '3000', 'more allocated or refunded than'],
  ['money_entries', 'customer_id', 'id = 4', '0', '1', 'counted for another customer'],
  ['money_entries', 'customer_id', 'id = 8', '9', '1', 'its customer is gone'],
  ['customer_sums', 'credit', 'customer_id = 1', '0', '-500', 'not in customer_sums as'],
  ['unpaid_orders', 'paid', 'order_id = 3', '0', '5000', 'not in unpaid_orders as'],
  ['unpaid_orders', 'last_shipped_at', 'order_id = 1', 'placed_at', 'NULL', 'not in unpaid_orders'],
  ['order_counters', 'last_number', 'TRUE', 'last_number + 1', 'last_number - 1', 'given out'],
])('%s.%s where %s, set to %s, is found', async (table, column, row, wrong, right, words) => {
  await change(`${table} SET ${column} = ${wrong} WHERE ${row}`);
  const found = await problems();
  await change(`${table} SET ${column} = ${right} WHERE ${row}`);
  expect(found).toContain(words);
  expect(await problems()).toBe('');
});

test('a receipt changed within the stock rule is found by the timeline', async () => {
  await change('stock_movements SET quantity = 7 WHERE id = 1');
  const found = await problems();
  await change('stock_movements SET quantity = 8 WHERE id = 1');
  expect(found).toContain('disagrees with its timeline');
});

test('the command fails on a changed and on a missing file, and names their order', async () => {
  const paths = pathsUnder(join(factory.site.dataDir, 'files')).slice(0, 2);
  const contents = paths.map((path) => readFileSync(path));
  writeFileSync(paths[0], contents[0].toReversed());
  rmSync(paths[1]);
  const result = await attempt(factory.site, 'check');
  paths.forEach((path, index) => writeFileSync(path, contents[index]));
  expect(result).toEqual(failure('Problems found: 2'));
  expect(result.output).toMatch(
    /order FD\S+ does not match its checksum[^]*order FD\S+ is missing/,
  );
});

test('work that goes on meanwhile raises no false alarm', async () => {
  const workload = new Workload(factory);
  while (workload.acknowledged.length < 100) {
    expect(await problems()).toBe('');
    await workload.more(1);
  }
});
