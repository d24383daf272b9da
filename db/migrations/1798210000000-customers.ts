import { createHash } from 'node:crypto';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, addIndex, onlyForward } from '../alter-table';
import {
  code,
  createTable,
  id,
  idOf,
  index,
  instant,
  name,
  optional,
  text,
  unique,
  whole,
} from '../table-parts';

const ROWS_PER_STATEMENT = 1000;

/** A copy of the contract's `customerKey`, since what a migration does must never change. */
const keyOf = (typed: string) =>
  typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');

interface Named {
  id: number;
  name: string;
}

interface Customer extends Named {
  contact: string;
  delivery_address: string;
}

async function createTables(runner: QueryRunner) {
  await createTable(runner, 'customers', {
    id,
    version: whole,
    name,
    contact: name,
    delivery_address: name,
    salesman_id: optional(idOf('users')),
    notes: text,
    hold: optional(text),
  });
  await createTable(
    runner,
    'customer_names',
    { id, customer_id: idOf('customers'), name, name_key: code, search_name: text },
    unique('customer_names_key', 'name_key'),
    index('customer_names_customer', 'customer_id'),
  );
  await createTable(
    runner,
    'customer_events',
    {
      id,
      customer_id: idOf('customers'),
      type: code,
      notes: text,
      user_id: idOf('users'),
      created_at: instant,
    },
    index('customer_events_customer', 'customer_id'),
  );
}

function* inParts<T>(rows: T[]): Generator<T[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}

async function insertAll(runner: QueryRunner, into: string, rows: unknown[][]) {
  for (const part of inParts(rows)) {
    const values = part.map((row) => `(${row.map(() => '?').join()})`).join();
    await runner.query(`INSERT INTO ${into} VALUES ${values}`, part.flat());
  }
}

/** Each unlinked order that names a customer, oldest first. */
async function* unlinkedOrders(runner: QueryRunner): AsyncGenerator<Customer> {
  for (let last: number | undefined = 0; last !== undefined;) {
    const page: Customer[] = await runner.manager.query(
      `SELECT id, customer AS name, contact, delivery_address FROM orders
       WHERE id > ? AND customer_id IS NULL ORDER BY id LIMIT ${ROWS_PER_STATEMENT}`,
      [last],
    );
    yield* page.filter((order) => keyOf(order.name));
    last = page.at(-1)?.id;
  }
}

/** Gives pairs of an order's id and its customer's. A customer takes its newest order's details. */
async function createCustomers(runner: QueryRunner): Promise<[number, number][]> {
  const stored = await runner.manager.query<Named[]>('SELECT id, name FROM customers ORDER BY id');
  const storedIds = new Map(stored.map((customer) => [keyOf(customer.name), customer.id]));
  const firstId = (stored.at(-1)?.id ?? 0) + 1;
  const added = new Map<string, Customer>();
  const links: [number, number][] = [];
  for await (const order of unlinkedOrders(runner)) {
    const key = keyOf(order.name);
    const customer = added.get(key) ?? { ...order, id: storedIds.get(key) ?? firstId + added.size };
    customer.contact = order.contact || customer.contact;
    customer.delivery_address = order.delivery_address || customer.delivery_address;
    if (!storedIds.has(key)) added.set(key, customer);
    links.push([order.id, customer.id]);
  }
  await insertAll(
    runner,
    'customers (id, version, name, contact, delivery_address, notes)',
    [...added.values()].map((one) => [one.id, 1, one.name, one.contact, one.delivery_address, '']),
  );
  return links;
}

async function registerNames(runner: QueryRunner) {
  const unregistered = await runner.manager.query<Named[]>(
    'SELECT id, name FROM customers WHERE id NOT IN (SELECT customer_id FROM customer_names)',
  );
  await insertAll(
    runner,
    'customer_names (customer_id, name, name_key, search_name)',
    unregistered.map((customer) => {
      const key = keyOf(customer.name);
      return [customer.id, customer.name, createHash('sha256').update(key).digest('hex'), key];
    }),
  );
}

async function linkOrders(runner: QueryRunner, links: [number, number][]) {
  for (const part of inParts(links)) {
    await runner.query(
      `UPDATE orders SET customer_id = CASE id ${part.map(() => 'WHEN ? THEN ?').join(' ')} END
       WHERE id IN (${part.map(() => '?').join()})`,
      [...part.flat(), ...part.map(([orderId]) => orderId)],
    );
  }
}

/** Adds customers and holds, and links each order to the customer that it names. */
export class Customers1798210000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await createTables(runner);
    await addColumn(runner, 'orders', 'revision', 'integer NOT NULL DEFAULT 0');
    await addColumn(runner, 'orders', 'hold', 'text NULL');
    await addColumn(runner, 'orders', 'customer_id', 'integer NULL');
    const links = await createCustomers(runner);
    await registerNames(runner);
    await linkOrders(runner, links);
    await addIndex(
      runner,
      'orders',
      index('orders_customer', 'customer_id', 'created_at', 'id', 'deleted'),
    );
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
