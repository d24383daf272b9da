import { FILE, signIn } from './client.mjs';
import { percentile, timed } from './measure.mjs';
import { STEPS_TO_PRODUCTION } from './operations.mjs';
import { loadSite } from './servers.mjs';

const SIZES = [200, 2000];
const WARM_UP_ROUNDS = 3;
const ROUNDS = 11;
const PARTS = ['door_frame', 'door_leaf', 'hardware'];

const frames = (lines) =>
  lines.map(({ id }) => ({ door_id: id, product_type_name: PARTS[0], quantity: 1 }));

/** An order in production that has received some of every part of every line. */
async function orderOf(send, size) {
  const doors = Array.from({ length: size }, (_, index) => ({
    mark: `FM甲${index}`,
    building: `${1 + (index % 10)}号楼`,
    width: 1000,
    height: 2100,
    quantity: 100,
    product_type_names: PARTS,
  }));
  const fields = { project_name: '滨江花园', ordered_by: '王丽', order_type: 'engineering' };
  const created = await send('POST', 'orders/new/', { ...fields, doors, order_file: FILE });
  const path = `orders/${created.json().order.id}`;
  for (const [method, step, input] of STEPS_TO_PRODUCTION)
    await send(method, `${path}/${step}/`, input);
  const lines = [];
  for (let page = 1; lines.length < size; page++) {
    lines.push(...(await send('GET', `${path}/doors/?page_size=1000&page=${page}`)).json().results);
  }
  let batches = 0;
  const receive = (picks) =>
    send('POST', `${path}/inbound-batches/`, { batch_number: `入库${++batches}`, doors: picks });
  await receive(
    PARTS.flatMap((product_type_name) =>
      frames(lines).map((pick) => ({ ...pick, product_type_name })),
    ),
  );
  return { lines, receive, get: (rest) => send('GET', path + rest) };
}

/** Reads come first, since each receipt adds to the order. */
const OPERATIONS = {
  'A page of 200 lines': ({ get }) => get('/doors/'),
  'The order itself': ({ get }) => get('/'),
  'A receipt of 20 lines': ({ receive, lines }) => receive(frames(lines.slice(0, 20))),
  'A receipt of every line': ({ receive, lines }) => receive(frames(lines)),
};

export async function benchDoors(engine) {
  const site = await loadSite(engine, 0);
  const server = await site.startDoorflow();
  try {
    const send = await signIn(server.url, 'admin');
    const orders = [];
    for (const size of SIZES) orders.push(await orderOf(send, size));
    const rows = [];
    for (const [Operation, work] of Object.entries(OPERATIONS)) {
      // The two orders take turns, since a machine's speed drifts.
      const times = orders.map(() => []);
      for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
        for (const [at, order] of orders.entries()) times[at].push(await timed(() => work(order)));
      }
      const [small, large] = times.map((all) => percentile(all.slice(WARM_UP_ROUNDS), 0.5));
      rows.push({
        Database: engine,
        Operation,
        '200 lines (ms)': small,
        '2,000 lines (ms)': large,
        'Ratio (limit 12)': large / small,
      });
    }
    return rows;
  } finally {
    await server.stop();
    await site.remove();
  }
}
