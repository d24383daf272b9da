import { once } from 'node:events';
import { createServer } from 'node:http';
import { DOORFLOW } from '../../scripts/set-up.mjs';
import { PDF, signIn } from './client.mjs';
import { percentile, printTable, timed } from './measure.mjs';
import { openOrder } from './operations.mjs';
import { requestsAbout } from './route-requests.mjs';
import { loadSite } from './servers.mjs';

const OPEN_ORDERS = 140;
const WITH_MONEY = ['--customers=5000'];
const ROUNDS = 5;
const ROUND_MS = 30;
const HEADERS = { 'Accept-Encoding': 'gzip', 'Cache-Control': 'no-cache' };
const PEOPLE = ['admin', 'order_clerk', 'finance'];

/** A month that the history of both sizes covers in full. */
function pastMonth() {
  const now = new Date();
  const day = (months, date) =>
    new Date(Date.UTC(now.getFullYear(), now.getMonth() + months, date)).toISOString().slice(0, 10);
  return { from: day(-4, 1), to: day(-3, 0) };
}

async function addWork(send) {
  for (let order = 0; order < OPEN_ORDERS; order++) await openOrder(send, order);
}

/** The records that the requests name. The customer is the one with an order in eleven. */
async function subjectsOn(send, robotOrigin) {
  const get = async (path) => (await send('GET', path)).json();
  const withFilter = (name, filter) =>
    get(`resources/${name}?filter=${encodeURIComponent(JSON.stringify(filter))}`);
  const order = await get('orders/5000/');
  const customers = await withFilter('customers', { q: '兴隆门业1号店' });
  const customer = customers[0].id;
  const receipt = await send('POST', `customers/${customer}/receipts/`, { amount: 1, slip: PDF });
  const robot = await send('POST', 'resources/robots', {
    name: '已停用的群',
    vendor: 'wecom',
    url: `${robotOrigin}/cgi-bin/webhook/send?key=${Date.now()}`,
    events: ['created'],
    is_active: false,
  });
  return {
    order: order.id,
    event: (await get(`orders/${order.id}/events/`)).results[0].id,
    inbound: (await get(`orders/${order.id}/inbound-batches/`)).results[0].id,
    outbound: (await get(`orders/${order.id}/outbound-batches/`)).results[0].id,
    customer,
    clerk: order.user.id,
    stage: (await get('resources/stages'))[0].id,
    robot: robot.json().id,
    month: pastMonth(),
    links: { file: order.order_file, slip: receipt.json().receipt.slip },
  };
}

async function sideOf(server) {
  const people = {};
  for (const name of PEOPLE) people[name] = await signIn(server.url, name);
  return { server, people };
}

/** Adds the plain request of each listed route that has none, and fails if that cannot be made. */
async function coveringOpenApi(requests, send) {
  const { paths } = (await send('GET', 'openapi.json')).json();
  const left = Object.entries(paths)
    .map(([path, { get }]) => ({ route: path.replace('/api/', ''), get }))
    .filter(({ route, get }) => get && !requests.some((request) => request.route === route));
  const untimed = left.filter(({ get }) => get.parameters?.some(({ required }) => required));
  if (untimed.length > 0) {
    const routes = untimed.map(({ route }) => route).join(', ');
    throw new Error(`Add a request to route-requests.mjs for: ${routes}`);
  }
  return [...requests, ...left.map(({ route }) => ({ route }))];
}

function addressOf({ route, id, query = {}, link }) {
  if (link) return link.replace(/^.*?\/api\//, '');
  const text = (value) => (typeof value === 'object' ? JSON.stringify(value) : value);
  const pairs = Object.entries(query).map(([name, value]) => [name, text(value)]);
  return `${route.replace('{id}', id)}?${new URLSearchParams(pairs)}`;
}

function nameOf({ route, shown = {}, as, note }) {
  const parameters = Object.entries(shown).map((pair) => pair.join('='));
  return [route, ...parameters, as && `(${as})`, note && `(${note})`].filter(Boolean).join(' ');
}

const sender = ({ people }, request) => {
  const address = addressOf(request);
  return () => people[request.as ?? 'admin']('GET', address, undefined, { headers: HEADERS });
};

/** The release counts every row, and searches by words only if `match` asks for that. */
function asTheReleaseIsAsked(request) {
  const { query = {} } = request;
  if (!query.filter) return { ...request, query: { ...query, match: 'words' } };
  const searchesOrders = request.route === 'resources/orders' && query.filter.q;
  const filter = { ...query.filter, total: undefined, ...(searchesOrders && { match: 'words' }) };
  return { ...request, query: { ...query, filter } };
}

/** The sides take turns, so that a machine whose speed drifts slows them alike. */
async function inTurns(sides) {
  const rounds = sides.map(() => []);
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, { server, work }] of sides.entries()) {
      const before = await server.usage();
      const times = [];
      for (const end = performance.now() + ROUND_MS; performance.now() < end;)
        times.push(await timed(work));
      const cpu = ((await server.usage()).cpuMs - before.cpuMs) / times.length;
      if (round > 0) rounds[index].push({ cpu, times });
    }
  }
  // Whatever else the machine does only ever adds time, so a low quantile is the steadiest.
  const low = (values) => percentile(values, 0.25);
  return rounds.map((own) => ({
    cpu: low(own.map(({ cpu }) => cpu)),
    time: low(own.flatMap(({ times }) => times)),
  }));
}

/** Gives a row for each request whose name passes `wanted`. `servers` are small, large and released. */
export async function timeRoutes(servers, robotOrigin, wanted = () => true) {
  const [small, large, released] = await Promise.all(servers.map(sideOf));
  const requestsOn = async ({ people: { admin } }) =>
    coveringOpenApi(requestsAbout(await subjectsOn(admin, robotOrigin)), admin);
  const [ofSmall, ofLarge] = [await requestsOn(small), await requestsOn(large)];
  // A request that is refused fails the run now, and not minutes later.
  for (const request of ofSmall) await sender(small, request)();
  const rows = [];
  for (const [index, request] of ofLarge.entries()) {
    if (!wanted(nameOf(request))) continue;
    const sides = [
      { ...small, work: sender(small, ofSmall[index]) },
      { ...large, work: sender(large, request) },
    ];
    // The release refuses a route or a filter that it does not have.
    const work = released && sender(released, asTheReleaseIsAsked(request));
    if (await work?.().catch(() => false)) sides.push({ ...released, work });
    const [before, now, release] = await inTurns(sides);
    rows.push({
      Request: nameOf(request),
      'Time (ms)': now.time,
      'CPU (ms)': now.cpu,
      'Time ÷ that at 10,000': now.time / before.time,
      'CPU ÷ that at 10,000': now.cpu / before.cpu,
      ...(released && { "Time ÷ the release's": release && now.time / release.time }),
    });
  }
  return rows;
}

/** `release` is the path of a release's built `main.js`, to compare with. */
export async function benchRoutes(engine, { release }) {
  const sites = [];
  const servers = [];
  // The robot that is read is switched off, but its address must still be no real vendor's.
  const vendor = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  await once(vendor, 'listening');
  const origin = `http://127.0.0.1:${vendor.address().port}`;
  try {
    for (const orders of [10_000, 100_000])
      sites.push(await loadSite(engine, orders, DOORFLOW, WITH_MONEY));
    if (release) sites.push(await loadSite(engine, 100_000, release));
    for (const site of sites)
      servers.push(await site.startDoorflow({ DOORFLOW_ROBOT_ORIGIN: origin }));
    for (const { url } of servers) await addWork(await signIn(url, 'admin'));
    // The server's CPU leaves out MySQL's own.
    const growth = engine === 'mysql' ? 'Time ÷ that at 10,000' : 'CPU ÷ that at 10,000';
    printTable(
      `${engine}, every GET route at 100,000 orders, the worst growth first`,
      (await timeRoutes(servers, origin)).sort((a, b) => b[growth] - a[growth]),
    );
  } finally {
    vendor.close();
    for (const server of servers) await server.stop();
    for (const site of sites) await site.remove();
  }
}
