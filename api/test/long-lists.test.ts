import { fillWithDemo } from '@api/cli/demo';
import { DEMO_PASSWORD } from '@api/users/passwords';
import { Client, ok } from './support/client';
import { Factory } from './support/factory';

// A long list is found in other ways than a short one. Each page here is compared with the same
// rows, filtered and sorted in the test.

const factory = new Factory();
let reader, orders, batches;

const stored = (statement) => factory.platform.database.source.query(statement);

/** The copied history is uniform, so this gives it blanks, ties, rarities and hidden rows. */
const VARIETY = [
  'UPDATE orders SET due_date = NULL WHERE id > 40 AND id % 7 = 0',
  'UPDATE orders SET door_count = id % 500 WHERE id > 40 AND id % 5 = 0',
  'UPDATE orders SET deleted = 1 WHERE id > 40 AND id % 41 = 0',
  "UPDATE orders SET status = 'completed' WHERE id BETWEEN 41 AND 400",
];

beforeAll(async () => {
  factory.clock.moveTo(new Date('2026-06-15T04:00:00Z'));
  await factory.open({ prepare: (platform) => fillWithDemo(platform, 2800) });
  reader = await new Client(factory.url).signIn('warehouse_clerk', DEMO_PASSWORD);
  for (const statement of VARIETY) await stored(statement);
  orders = await stored(`SELECT id, status, order_type, unfinished, user_id, order_number, due_date,
      created_at, updated_at, COALESCE(door_count, total_quantity) AS total_quantity,
      project_key AS project_name, orderer_key AS ordered_by, details, batches
    FROM orders JOIN search_texts ON order_id = id WHERE deleted = 0`);
  batches = await stored(`SELECT batch.id, batch.owner_id, batch.created_at, due_date, details
    FROM outbound_batches batch JOIN orders ON orders.id = batch.order_id
    JOIN search_texts ON search_texts.order_id = orders.id WHERE deleted = 0`);
}, 400_000);
afterAll(() => factory.close());

const compare = (a, b) => (a < b ? -1 : Number(a > b));

function sortedIds(rows, [field, direction], tieSign?) {
  const sign = direction === 'ASC' ? 1 : -1;
  const inOrder = (a, b) =>
    compare(a[field] === null, b[field] === null) ||
    sign * compare(a[field], b[field]) ||
    (tieSign ?? sign) * (a.id - b.id);
  return rows.toSorted(inOrder).map(({ id }) => id);
}

async function pageOf(resource, filter, sort, first) {
  const query = { filter: { view: 'summary', ...filter }, sort, range: [first, first + 9] };
  const answer = await reader.list(resource, query);
  const total = Number(answer.headers['content-range'].split('/')[1]);
  return { ids: ok(answer).map(({ id }) => id), total };
}

async function expectPages(resource, filter, sort, ids) {
  for (const first of [0, 30, Math.max(0, ids.length - 4), ids.length + 5]) {
    const page = await pageOf(resource, { ...filter, total: 'capped' }, sort, first);
    const cap = 1000 * Math.floor((first + 10) / 1000 + 1);
    expect([sort, first, page.ids]).toEqual([sort, first, ids.slice(first, first + 10)]);
    expect([ids.length, Math.min(ids.length, cap + 1)]).toContain(page.total);
  }
  expect(await pageOf(resource, filter, sort, 0)).toEqual({
    ids: ids.slice(0, 10),
    total: ids.length,
  });
}

const bothWays = (...fields) => fields.flatMap((field) => ['ASC', 'DESC'].map((d) => [field, d]));
const has = (word) => (order) => `${order.details}\n${order.batches}`.includes(word);

test.each([
  [{}, () => true],
  [{ order_type: 'customer' }, (order) => order.order_type === 'customer'],
  [{ status: 'completed' }, (order) => order.status === 'completed'],
  [
    { status: 'out_warehouse', order_type: 'engineering' },
    (order) => order.status === 'out_warehouse' && order.order_type === 'engineering',
  ],
  [{ q: '园' }, has('园')],
  [{ q: '医院综合' }, has('医院综合')],
  [{ q: '建设路', status: 'completed' }, (o) => has('建设路')(o) && o.status === 'completed'],
])(
  'every sort of the orders that pass %j has the right pages',
  async (filter, passes) => {
    const matches = orders.filter(passes);
    expect(matches.length).toBeGreaterThan(30);
    const fields = ['created_at', 'updated_at', 'order_number', 'project_name', 'ordered_by'];
    for (const sort of bothWays(...fields, 'total_quantity', 'due_date'))
      await expectPages('orders', filter, sort, sortedIds(matches, sort));
  },
  120_000,
);

test('the finished queue is searched for a common word in its own order', async () => {
  const finished = orders.filter((o) => !o.unfinished && o.status !== 'cancelled' && has('园')(o));
  const query = { queue: 'finished', q: '园', total: 'capped', view: 'summary', page_size: 20 };
  const { count, results } = ok(await reader.get('orders/warehouse-orders/').query(query));
  expect(count).toBe(1001);
  expect(results.map(({ id }) => id)).toEqual(
    sortedIds(finished, ['created_at', 'DESC']).slice(0, 20),
  );
});

test('a total is capped only when that is asked for, and only beyond the page', async () => {
  const totalAt = async (filter, first) =>
    (await pageOf('orders', { ...filter, total: 'capped' }, ['created_at', 'DESC'], first)).total;
  const shipped = { status: 'out_warehouse' };
  expect(await totalAt(shipped, 980)).toBe(1001);
  expect(await totalAt(shipped, 990)).toBe(2001);
  expect(await totalAt(shipped, 2000)).toBe(
    orders.filter((o) => o.status === shipped.status).length,
  );
  expect(await totalAt({ q: '园' }, 0)).toBe(1001);
  expect((await reader.list('orders', { filter: { total: 'exact' } })).status).toBe(400);
});

test('every sort of many batches has the right pages', async () => {
  const { owner_id } = batches.at(-1);
  const cases = [
    [{ owner_id }, batches.filter((batch) => batch.owner_id === owner_id)],
    [{ q: '园' }, batches.filter(({ details }) => details.includes('园'))],
  ];
  for (const [filter, matches] of cases) {
    expect(matches.length).toBeGreaterThan(1001);
    for (const sort of bothWays('created_at', 'due_date')) {
      const ids = sortedIds(matches, sort, sort[0] === 'due_date' ? 1 : undefined);
      await expectPages('outbound-batches', filter, sort, ids);
    }
  }
}, 120_000);

test.each(['labels', 'signed_note'])(
  'the same batches lack %s, whether or not all are counted',
  async (lacks) => {
    const ask = (more, first) =>
      pageOf('outbound-batches', { lacks, ...more }, ['id', 'ASC'], first);
    const exact = await ask({}, 0);
    expect(await ask({ total: 'capped' }, 0)).toEqual({ ids: exact.ids, total: 1001 });
    expect(await ask({ total: 'capped' }, exact.total - 3)).toEqual(await ask({}, exact.total - 3));
  },
);
