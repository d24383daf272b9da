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
  primary,
  text,
  unique,
  whole,
} from '../table-parts';

const fen = { type: 'bigint' };

/**
 * SQLite cannot change a column, so there the table is made anew. No table refers to it yet, and
 * the whole migration is one transaction there.
 */
async function makeOrderOptional(runner: QueryRunner): Promise<void> {
  if (runner.dataSource.options.type === 'mysql') {
    await runner.query('ALTER TABLE money_entries MODIFY order_id integer NULL');
    return;
  }
  if (await runner.hasColumn('money_entries', 'customer_id')) return;
  await runner.query('ALTER TABLE money_entries RENAME TO earlier_entries');
  for (const ending of ['order', 'day', 'reverses'])
    await runner.query(`DROP INDEX money_entries_${ending}`);
  const columns = {
    id,
    order_id: optional(idOf('orders')),
    kind: code,
    ordered: fen,
    paid: fen,
    day: code,
    notes: text,
    reverses_id: optional(whole),
    user_id: idOf('users'),
    created_at: instant,
  };
  await createTable(
    runner,
    'money_entries',
    columns,
    index('money_entries_order', 'order_id'),
    index('money_entries_day', 'day'),
    unique('money_entries_reverses', 'reverses_id'),
  );
  // A restore may have moved the counter of ids past the last row.
  await runner.query(
    "UPDATE sqlite_sequence SET name = 'money_entries' WHERE name = 'earlier_entries'",
  );
  const names = Object.keys(columns).join();
  await runner.query(`INSERT INTO money_entries (${names}) SELECT ${names} FROM earlier_entries`);
  await runner.query('DROP TABLE earlier_entries');
}

const NEW_COLUMNS = {
  customer_id: 'integer NOT NULL DEFAULT 0',
  allocated: 'bigint NOT NULL DEFAULT 0',
  receipt_id: 'integer NULL',
  account: 'varchar(200) NULL',
  terms: 'text NULL',
};

const STANDING_PAYMENT = `entry.kind = 'payment' AND entry.paid > 0
  AND NOT EXISTS (SELECT 1 FROM money_entries opposite WHERE opposite.reverses_id = entry.id)`;

const SHIPPED = "'out_warehouse', 'completed'";
const SHIPPING = `'partial_inbound_outbound', 'partial_outbound', ${SHIPPED}`;
const PLACED = `'order_placement_approved', 'ready_for_production', 'in_production',
  'partial_inbound', 'in_warehouse', ${SHIPPING}`;
const firstAt = (statuses: string) => `(SELECT MIN(created_at) FROM order_events
  WHERE order_events.order_id = sums.order_id AND to_status IN (${statuses}))`;

const FILL_DERIVED_TABLES = [
  'DELETE FROM customer_sums',
  `INSERT INTO customer_sums (customer_id, opening, ordered, paid, credit, last_paid_on, last_paid)
   SELECT customer_id, 0, ordered, paid, 0, last_paid_on, (
       SELECT COALESCE(SUM(entry.paid), 0) FROM money_entries entry
       WHERE entry.customer_id = sums.customer_id AND day = last_paid_on AND ${STANDING_PAYMENT})
   FROM (
     SELECT customer_id, SUM(ordered) AS ordered, SUM(paid) AS paid,
       MAX(CASE WHEN ${STANDING_PAYMENT} THEN day END) AS last_paid_on
     FROM money_entries entry GROUP BY customer_id
   ) sums`,
  'DELETE FROM unpaid_orders',
  `INSERT INTO unpaid_orders
     (order_id, customer_id, amount, paid, placed_at, first_shipped_at, last_shipped_at)
   SELECT sums.*, ${firstAt(PLACED)}, ${firstAt(SHIPPING)}, ${firstAt(SHIPPED)}
   FROM (
     SELECT order_id, MAX(customer_id) AS customer_id, SUM(ordered) AS amount, SUM(paid) AS paid
     FROM money_entries GROUP BY order_id
   ) sums WHERE amount > paid`,
];

/** Money may belong to a customer without an order, and two derived tables spare reading it all. */
export class CustomerMoney1798800000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await makeOrderOptional(runner);
    for (const [column, definition] of Object.entries(NEW_COLUMNS))
      await addColumn(runner, 'money_entries', column, definition);
    await runner.query(`
      UPDATE money_entries
      SET customer_id = COALESCE((SELECT customer_id FROM orders WHERE orders.id = order_id), 0)`);
    for (const added of [
      index('money_entries_customer', 'customer_id', 'kind', 'day'),
      index('money_entries_receipt', 'receipt_id'),
      index('money_entries_account', 'account'),
    ])
      await addIndex(runner, 'money_entries', added);

    await createTable(
      runner,
      'slips',
      { id, entry_id: idOf('money_entries'), name, checksum: code, size: whole },
      unique('slips_entry', 'entry_id'),
    );
    await createTable(runner, 'customer_sums', {
      customer_id: primary(whole),
      opening: fen,
      ordered: fen,
      paid: fen,
      credit: fen,
      last_paid_on: optional(code),
      last_paid: fen,
    });
    await createTable(
      runner,
      'unpaid_orders',
      {
        order_id: primary(whole),
        customer_id: whole,
        amount: fen,
        paid: fen,
        terms: optional(text),
        placed_at: optional(instant),
        first_shipped_at: optional(instant),
        last_shipped_at: optional(instant),
      },
      index('unpaid_orders_customer', 'customer_id'),
    );
    for (const statement of FILL_DERIVED_TABLES) await runner.query(statement);
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
