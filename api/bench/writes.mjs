import { DOORFLOW } from '../../scripts/set-up.mjs';
import { clientOf, signIn } from './client.mjs';
import { percentile, printTable } from './measure.mjs';
import { loadSite } from './servers.mjs';
import { STORIES } from './write-stories.mjs';

const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;
const DEALERS = '--customers=500';

async function writeRoutesOf(send) {
  const { paths } = (await send('GET', 'openapi.json')).json();
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations)
      .filter((method) => method !== 'get')
      .map((method) => `${method.toUpperCase()} ${path.slice('/api/'.length)}`),
  );
}

/** Gives a function that sends a write and notes its cost. It skips a route that the server lacks. */
function writerOn(side, send) {
  const { server, routes } = side;
  async function write(route, id, fields) {
    if (!routes.includes(route)) return undefined;
    const [method, path] = route.replace(/{\w+}/, id).split(' ');
    const [before, began] = [await server.usage(), performance.now()];
    const answer = await send(method, `${path}/`, fields);
    const time = performance.now() - began;
    const cpu = (await server.usage()).cpuMs - before.cpuMs;
    side.costs.set(route, [...(side.costs.get(route) ?? []), { time, cpu }]);
    return answer.bytes > 0 ? answer.json() : undefined;
  }
  return Object.assign(write, { as: (other) => writerOn(side, other) });
}

/** What the stories need. The dealer has one order in eleven, so its history grows with the site's. */
async function sideOn(server) {
  const send = await signIn(server.url, 'admin');
  const read = async (path) => (await send('GET', path)).json();
  const side = { server, routes: await writeRoutesOf(send), costs: new Map() };
  const staff = await read('resources/users');
  const named = (name) => staff.find(({ username }) => username === name);
  const customers = await read('resources/customers?range=[0,99]&sort=["id","ASC"]');
  side.cast = {
    read,
    write: writerOn(side, send),
    clientWith: (token) => clientOf(server.url, token),
    clerk: { ...named('order_clerk'), send: await signIn(server.url, 'order_clerk') },
    secondClerk: named('order_clerk2'),
    dealer: customers.find(({ name }) => name.endsWith('业1号店')) ?? customers[0],
  };
  return side;
}

/** The sides take turns, since a machine's speed drifts. */
async function tellStories(sides) {
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    if (round === 0) for (const side of sides) side.costs.clear();
    for (const story of STORIES)
      for (const { cast } of sides) await story({ ...cast, tag: String(7_000_500 + round) });
  }
}

function mediansOf(side, route) {
  const costs = side?.costs.get(route);
  const median = (key) =>
    percentile(
      costs.map((cost) => cost[key]),
      0.5,
    );
  return costs && { time: median('time'), cpu: median('cpu') };
}

function report(engine, [small, large, released]) {
  const timed = large.routes.filter((route) => large.costs.has(route)).sort();
  printTable(
    `${engine}, writes at 100,000 orders`,
    timed.map((Route) => {
      const [before, { time, cpu }, theirs] = [small, large, released].map((side) =>
        mediansOf(side, Route),
      );
      return {
        Route,
        'Median (ms)': time,
        'CPU (ms)': cpu,
        'Median ÷ that at 10,000': time / before.time,
        'CPU ÷ that at 10,000': cpu / before.cpu,
        ...(released && {
          "Median ÷ the release's": theirs && time / theirs.time,
          "CPU ÷ the release's": theirs && cpu / theirs.cpu,
        }),
      };
    }),
  );
  const leftOut = large.routes.filter((route) => !timed.includes(route));
  if (leftOut.length > 0) console.log(`\nLeft out: ${leftOut.join(', ')}.`);
}

/** `release` is the path of a release's built `main.js`, to compare with. */
export async function benchWrites(engine, { release }) {
  const wanted = [
    [10_000, DOORFLOW, [DEALERS]],
    [100_000, DOORFLOW, [DEALERS]],
    // The release's demo cannot share its history among dealers.
    ...(release ? [[100_000, release]] : []),
  ];
  const loads = await Promise.allSettled(wanted.map((site) => loadSite(engine, ...site)));
  const servers = [];
  try {
    for (const { value: site, reason } of loads) {
      if (!site) throw reason;
      servers.push(await site.startDoorflow());
    }
    const sides = await Promise.all(servers.map(sideOn));
    await tellStories(sides);
    report(engine, sides);
  } finally {
    for (const server of servers) await server.stop();
    for (const { value: site } of loads) await site?.remove();
  }
}
