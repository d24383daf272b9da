// The least that could serve these requests: no framework, sign-in, checks, history or files.
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import Database from 'better-sqlite3';

const database = new Database(join(process.env.DOORFLOW_DATA_DIR, 'doorflow.sqlite'));
database.pragma('synchronous = FULL');
const statement = (text) => database.prepare(text);

const NEWEST = 'ORDER BY created_at DESC LIMIT 50';
const newest = statement(`SELECT * FROM orders ${NEWEST}`);
const total = statement('SELECT COUNT(*) FROM orders').pluck();
const matches = statement(`SELECT * FROM orders WHERE INSTR(search_all, ?) ${NEWEST}`);
const matchCount = statement('SELECT COUNT(*) FROM orders WHERE INSTR(search_all, ?)').pluck();
const byId = statement('SELECT * FROM orders WHERE id = ?');
const itemsOf = statement(
  'SELECT * FROM order_items WHERE order_id IN (SELECT value FROM json_each(?))',
);
const byStatus = statement('SELECT status, COUNT(*) AS count FROM orders GROUP BY status');

// A new row takes the first order's values for the columns that the floor does not care about.
const template = { ...byId.get(1), id: null };
const columns = Object.keys(template);
const insertOrder = statement(
  `INSERT INTO orders (${columns}) VALUES (${columns.map((name) => `@${name}`)})`,
);
const insertItem = statement(
  'INSERT INTO order_items (order_id, product_type_id, quantity) VALUES (?, ?, ?)',
);

function withItems(orders) {
  const items = itemsOf.all(JSON.stringify(orders.map(({ id }) => id)));
  return orders.map((order) => ({
    ...order,
    items: items.filter((item) => item.order_id === order.id),
  }));
}

const create = database.transaction(({ project_name, quantities }) => {
  const order = { ...template, project_name, order_number: `FLOOR-${process.hrtime.bigint()}` };
  const id = insertOrder.run(order).lastInsertRowid;
  quantities.forEach((quantity, index) => insertItem.run(id, index + 1, quantity));
  return { id };
});

const ROUTES = {
  health: () => ({}),
  list: () => ({ count: total.get(), results: withItems(newest.all()) }),
  search: (text) => ({ count: matchCount.get(text), results: withItems(matches.all(text)) }),
  order: (id) => withItems(byId.all(id))[0],
  counts: () => byStatus.all(),
  create: async (_, request) => create(await json(request)),
};

const server = createServer(async (request, response) => {
  const [, , route, argument = ''] = request.url.split('/');
  const answer = await ROUTES[route](decodeURIComponent(argument), request);
  response.setHeader('Content-Type', 'application/json').end(JSON.stringify(answer));
}).listen(0, '127.0.0.1', () =>
  console.log(`running at http://127.0.0.1:${server.address().port}`),
);
