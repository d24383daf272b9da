import {
  ORDER_SORT_LABELS,
  ORDER_STATUSES,
  QUEUE_NAMES,
  SEARCH_TYPE_LABELS,
  doorSize,
} from '@contract';
import { fillWithDemo } from '@api/cli/demo';
import { DEMO_PASSWORD } from '@api/users/passwords';
import { Client, ok } from './support/client';
import { Factory } from './support/factory';
import { afterwards } from './support/processes';
import { ENGINE } from './support/site';

const HISTORY = 1200;

async function openDemo(factory, engine) {
  factory.clock.moveTo(new Date('2026-06-15T04:00:00Z'));
  await factory.open({ engine, prepare: (platform) => fillWithDemo(platform, HISTORY) });
  return new Client(factory.url).signIn('reviewer', DEMO_PASSWORD);
}

const factory = new Factory();
let reader;
beforeAll(async () => void (reader = await openDemo(factory, ENGINE)));
afterAll(() => factory.close());

test('the demo has orders in every lasting status, with history, and fills a database only once', async () => {
  const orders = [];
  for (const range of [
    [0, 999],
    [1000, 1999],
  ])
    orders.push(...ok(await reader.list('orders', { range })));
  const missing = ORDER_STATUSES.filter(
    (status) => !orders.some((order) => order.status === status),
  );
  expect(missing).toEqual(['technically_approved']);
  expect(new Set(orders.map((order) => order.order_number)).size).toBeGreaterThan(HISTORY);
  expect((await reader.read('orders/admin/stats/')).total_orders).toBe(orders.length);

  const project = orders.find((order) => order.door_count === 600);
  expect(project).toMatchObject({ total_quantity: 1800, total_outbound_quantity: 900 });
  const { results: lines } = await reader.read(`orders/${project.id}/doors/`);
  expect(new Set(lines.map((line) => line.building)).size).toBe(3);
  expect(new Set(lines.map(doorSize)).size).toBe(40);

  expect(orders.filter((order) => order.hold)).toHaveLength(1);
  const finance = await new Client(factory.url).signIn('finance', DEMO_PASSWORD);
  const { trucks } = await finance.read('orders/outbound-batches/pending-approval/');
  expect(trucks.map((ids) => ids.length)).toEqual([2]);
  const customers = await reader.read('resources/customers');
  expect(customers.map(({ salesman }) => salesman.full_name)).toEqual([
    '孙浩',
    '孙浩',
    '周敏',
    '孙浩',
  ]);

  const oldest = orders.at(-1);
  expect(oldest).toMatchObject({
    outbound_completed: true,
    total_outbound_quantity: oldest.total_quantity,
  });
  const { results: events } = await reader.read(`orders/${oldest.id}/events/`);
  expect((await reader.download(events[0].files[0].url)).body.subarray(0, 2).toString()).toBe('PK');
  await expect(fillWithDemo(factory.platform, 0)).rejects.toThrow('already has orders or users');
});

const FIRST_PAGE = [0, 49];
const LAST_PAGE = [1200, 1249];

const QUERIES = [
  ...[...Object.keys(ORDER_SORT_LABELS), 'status', 'reported_at'].flatMap((field) =>
    ['ASC', 'DESC'].flatMap((direction) =>
      [FIRST_PAGE, LAST_PAGE].map((range) => ({ sort: [field, direction], range })),
    ),
  ),
  ...[
    ...ORDER_STATUSES.map((status) => ({ status })),
    ...QUEUE_NAMES.map((queue) => ({ queue })),
    ...Object.keys(SEARCH_TYPE_LABELS).flatMap((search_type) =>
      ['王', '花园', 'ｆd2020', '_'].map((q) => ({ q, search_type })),
    ),
    { order_type: 'engineering' },
    { user_id: 3 },
    { due: 'overdue' },
    { due: 'due_soon' },
    { due: 'at_risk' },
    { stage_id: 3 },
    { changed: true },
    { held: true },
    { customer_id: 2 },
    { created_from: '2020-01-01', created_to: '2020-12-31' },
  ].map((filter) => ({ filter, range: FIRST_PAGE })),
];

async function answersOf(reader) {
  const answers = [];
  for (const query of QUERIES) {
    const response = await reader.list('orders', query);
    const numbers = ok(response).map((order) => order.order_number);
    answers.push({ query, range: response.headers['content-range'], numbers });
  }
  return answers;
}

if (ENGINE === 'mysql') {
  test('every sort and filter, and the last page, give the same rows as on SQLite', async () => {
    const onMysql = await answersOf(reader);
    const other = new Factory();
    afterwards(() => other.close());
    expect(onMysql).toEqual(await answersOf(await openDemo(other, 'sqlite')));
  });
}
