import { customerFaults } from '@api/integrity/customer-faults';
import { applyMigrations } from '@api/platform/database/migrations';
import { insertMany } from '@api/platform/database/rows';
import { describeTables } from '@api/platform/database/tables';
import { MIGRATIONS } from '../../../db';
import { Customers1798210000000 } from '../../../db/migrations/1798210000000-customers';
import { newSite } from '../support/processes';
import { soak } from '../support/soak';
import { withData } from '../support/stored';

const EARLIER = MIGRATIONS.slice(0, MIGRATIONS.indexOf(Customers1798210000000));
const ORDERS = soak(2500, 100_000);
const OTHER_CUSTOMERS = ORDERS / 2;

const TYPED = [
  { customer: 'ABC 建设', contact: '李工', delivery_address: '东路' },
  { customer: '' },
  { customer: 'ａｂｃ建\u200b设', contact: '何工' },
  { customer: "𠮷's ? 门业" },
];

/** A row of the schema as it was, with a blank in each column that needs a value. */
async function blankRowOf(manager, name) {
  const { columns } = (await describeTables(manager)).find((table) => table.name === name);
  const blankOf = (type) => (/date/.test(type) ? new Date() : /char|text/.test(type) ? '' : 0);
  const required = columns.filter(({ isNullable }) => !isNullable);
  return Object.fromEntries(required.map((column) => [column.name, blankOf(column.type)]));
}

async function addOrders({ database }) {
  await applyMigrations(database);
  const { manager } = database.source;
  await insertMany(manager, 'users', [{ ...(await blankRowOf(manager, 'users')), id: 1 }]);
  const blank = await blankRowOf(manager, 'orders');
  const orders = Array.from({ length: ORDERS }, (_, index) => ({
    ...blank,
    id: index + 1,
    user_id: 1,
    order_number: `FD-${index}`,
    ...(TYPED[index] ?? { customer: `客户 ${index % OTHER_CUSTOMERS}` }),
  }));
  await database.write((transaction) => insertMany(transaction, 'orders', orders));
}

test('the migration links orders as writing them would, and ends the same after a cut', async () => {
  const site = await newSite();
  await withData(site, addOrders, EARLIER);
  await withData(site, async ({ database }) => {
    const { source } = database;
    const links = () => source.query('SELECT customer_id FROM orders ORDER BY id');
    const customers = () => source.query('SELECT * FROM customers ORDER BY id');
    const runner = source.createQueryRunner();
    const migrate = () => new Customers1798210000000().up(runner);

    await migrate();
    const done = { links: await links(), customers: await customers() };
    expect(done.links.slice(0, 4).map((order) => order.customer_id)).toEqual([1, null, 1, 2]);
    expect(done.customers).toHaveLength(2 + OTHER_CUSTOMERS);
    expect(done.customers[0]).toMatchObject({
      name: 'ABC 建设',
      contact: '何工',
      delivery_address: '东路',
    });
    expect(await customerFaults(source.manager)).toEqual([]);

    // As MySQL leaves it when the process dies between two statements.
    await source.query('UPDATE orders SET customer_id = NULL');
    await source.query('DELETE FROM customer_names');
    await source.query('DELETE FROM customers WHERE id > 1000');
    await migrate();
    await runner.release();
    expect({ links: await links(), customers: await customers() }).toEqual(done);
    expect(await customerFaults(source.manager)).toEqual([]);
  });
});
