import { setTimeout as pause } from 'node:timers/promises';
import { signIn } from './client.mjs';
import { timed } from './measure.mjs';
import { loadSite } from './servers.mjs';

const READ_EVERY_MS = 20;
const MOST_TIMES_THE_COST = 12;
const TYPES = ['door_frame', 'door_leaf'];

const many = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Each order has ten lines of four doors. Seven lines are received, and five of those shipped. */
const linesOf = (legacy_number) =>
  many(10, (line) => ({
    legacy_number,
    building: `${(line % 3) + 1}号楼`,
    mark: `FM甲10${line}`,
    width: 1000,
    height: 2100,
    quantity: 4,
    product_type_names: TYPES,
    parts: TYPES.map((product_type_name) => ({
      product_type_name,
      inbound_quantity: line < 7 ? 4 : 0,
      outbound_quantity: line < 5 ? 4 : 0,
    })),
  }));

/** So many times a factory of 40 staff, 150 customers and 200 orders. `tag` keeps its names apart. */
function factory(times, tag) {
  const users = many(40 * times, (at) => ({
    username: `${tag}${at}`,
    full_name: `员工${tag}${at}`,
    roles: ['下单员'],
  }));
  const customers = many(150 * times, (at) => ({
    name: `建设公司${tag}${at}`,
    contact: '赵工',
    salesman: users[at % users.length].full_name,
    opening_balance: '12000.50',
  }));
  const orders = many(200 * times, (at) => ({
    legacy_number: `${tag}${at}`,
    project_name: `滨江花园 ${at} 号楼`,
    ordered_by: users[at % users.length].full_name,
    customer: customers[at % customers.length].name,
    amount: '48000',
    paid: '14400',
    quantity: 40,
    inbound_quantity: 28,
    outbound_quantity: 20,
  }));
  return {
    users,
    customers,
    rows: orders.flatMap((order) =>
      TYPES.map((product_type_name) => ({ ...order, product_type_name })),
    ),
    doors: orders.flatMap(({ legacy_number }) => linesOf(legacy_number)),
  };
}

/** Times the work while a colleague keeps reading, and notes the slowest of those reads. */
async function whileReading(read, work) {
  let [isOver, slowestRead] = [false, 0];
  const reading = (async () => {
    for (; !isOver; await pause(READ_EVERY_MS))
      slowestRead = Math.max(slowestRead, await timed(read));
  })();
  const milliseconds = await timed(work).finally(() => (isOver = true));
  await reading;
  return { seconds: milliseconds / 1000, slowestRead };
}

async function benchSize(engine, times) {
  const site = await loadSite(engine, 0);
  const server = await site.startDoorflow();
  try {
    const admin = await signIn(server.url, 'admin');
    const read = () => admin('GET', 'orders/paginated/?page_size=20');
    const run = async (lists) => {
      const before = await server.usage();
      const figures = await whileReading(read, () => admin('POST', 'orders/import/', lists));
      return { ...figures, cpuSeconds: ((await server.usage()).cpuMs - before.cpuMs) / 1000 };
    };
    // A cold server would make the small factory look dear, and so flatter the ratio.
    await run(factory(1, 'warm'));
    const lists = factory(times, 'xs');
    const runs = [await run({ ...lists, dry_run: true }), await run(lists), await run(lists)];
    return {
      Database: engine,
      Orders: 200 * times,
      'Dry run (s)': runs[0].seconds,
      'Import (s)': runs[1].seconds,
      "The server's CPU (s)": runs[1].cpuSeconds,
      'The same again (s)': runs[2].seconds,
      'Slowest read (ms)': Math.max(...runs.map(({ slowestRead }) => slowestRead)),
    };
  } finally {
    await server.stop();
    await site.remove();
  }
}

export async function benchImport(engine) {
  const sizes = [await benchSize(engine, 1), await benchSize(engine, 10)];
  return sizes.map((figures) => ({
    ...figures,
    [`Times the cost (at most ${MOST_TIMES_THE_COST})`]:
      figures['Import (s)'] / sizes[0]['Import (s)'],
  }));
}
