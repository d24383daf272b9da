import { setTimeout as pause } from 'node:timers/promises';
import { signIn } from './client.mjs';
import { firstScreenKb, installMiB, startTimes } from './footprint.mjs';
import { compareCpu, measure, printTable } from './measure.mjs';
import { officeDay } from './office-day.mjs';
import { CREATE, OPERATIONS, openOrder } from './operations.mjs';
import { abandonedLedgers, firstTodos } from './outages.mjs';
import { loadSite } from './servers.mjs';

const OPEN_ORDERS = 350;
const SETTLE_MS = 3000;

/** With `compare`, each operation that has a target is set against one order. With `released`, each is set against that server. */
async function measureAll(operations, { current, released, compare }) {
  const on = ({ server, send }, operation) => ({ server, work: () => operation.ours(send) });
  const figures = {};
  for (const [name, operation] of Object.entries(operations)) {
    const ours = on(current, operation);
    figures[name] = await measure(ours);
    if (compare && operation.inOrders) {
      const { ratio } = await compareCpu(ours, on(current, OPERATIONS['One order']));
      figures[name].againstOrder = { "CPU ÷ one order's": ratio, Target: operation.inOrders };
    }
    if (released) {
      // Measuring it too warms both servers alike, and gives its time, which includes MySQL's.
      const { median } = await measure(on(released, operation));
      const { otherCpu, ratio } = await compareCpu(ours, on(released, operation));
      figures[name].againstRelease = {
        "The release's CPU (ms)": otherCpu,
        "CPU ÷ the release's": ratio,
        "The release's median (ms)": median,
        "Median ÷ the release's": figures[name].median / median,
      };
    }
  }
  return figures;
}

const memoryOf = async (server) => (await server.usage()).rssMiB;

/** Signs in and adds the open orders, and gives the server's memory on the way. */
async function openForWork(server) {
  await pause(SETTLE_MS);
  const footprint = { 'Idle memory (MiB)': await memoryOf(server) };
  const send = await signIn(server.url, 'admin');
  // These load the pinyin dictionaries and, on SQLite, start the search thread.
  await openOrder(send, 0);
  await OPERATIONS['Word search, one hit'].ours(send);
  await pause(SETTLE_MS);
  footprint['Idle memory after a write and a search (MiB)'] = await memoryOf(server);
  for (let order = 1; order < OPEN_ORDERS; order++) await openOrder(send, order);
  return { server, send, footprint };
}

/** Measures every operation on a site, and removes it and the release's. `more` gives further figures. */
async function onSite(site, { compare = false, releaseSite, more } = {}) {
  const server = await site.startDoorflow();
  let releaseServer;
  try {
    const current = await openForWork(server);
    const { footprint } = current;
    footprint['Loading the orders (s)'] = site.loadSeconds;
    Object.assign(footprint, await firstTodos(server, current.send));
    releaseServer = await releaseSite?.startDoorflow();
    const released = releaseServer && (await openForWork(releaseServer));
    const operations = await measureAll(OPERATIONS, { current, released, compare });
    footprint['Memory after the first load (MiB)'] = await memoryOf(server);
    const further = await more?.(site, server, releaseServer);
    Object.assign(operations, await measureAll(CREATE, { current, released }));
    footprint['Memory after all load (MiB)'] = await memoryOf(server);
    // A second server on a SQLite folder is refused.
    await server.stop();
    await releaseServer?.stop();
    const [start, releaseStart] = compare
      ? await startTimes(releaseSite ? [site, releaseSite] : [site])
      : [];
    return {
      operations,
      figures: { ...footprint, 'Start (ms)': start, ...further },
      releaseFigures: released && { ...released.footprint, 'Start (ms)': releaseStart },
    };
  } finally {
    await releaseServer?.stop();
    await server.stop();
    await releaseSite?.remove();
    await site.remove();
  }
}

/** `release` is the path of a release's built `main.js`, to compare with. */
export async function benchEngine(engine, { withOfficeDay, release, load = loadSite }) {
  const small = await onSite(await load(engine, 10_000));
  const large = await onSite(await load(engine, 100_000), {
    compare: true,
    releaseSite: release && (await load(engine, 100_000, release)),
    more: async (site, server, releaseServer) => ({
      ...(engine === 'sqlite' && {
        'Script for the first screen, gzip (kB)': await firstScreenKb(server.url),
        ...(releaseServer && {
          "The release's first screen (kB)": await firstScreenKb(releaseServer.url),
        }),
        'Production install (MiB)': installMiB(),
      }),
      ...(await abandonedLedgers(server)),
      ...(withOfficeDay && (await officeDay(site, server))),
    }),
  });

  const operations = Object.entries(large.operations);
  printTable(
    `${engine}, 100,000 orders`,
    operations.map(([Operation, { median, p95, cpu, kB, perSecond }]) => ({
      Operation,
      'Median (ms)': median,
      'p95 (ms)': p95,
      'CPU (ms)': cpu,
      'Body (kB)': kB,
      'Per second': perSecond,
      'CPU ÷ that at 10,000': cpu / small.operations[Operation].cpu,
      'Median ÷ that at 10,000': median / small.operations[Operation].median,
    })),
  );
  const compared = (kind) =>
    operations.flatMap(([Operation, { [kind]: ratios }]) =>
      ratios ? { Operation, ...ratios } : [],
    );
  printTable(`${engine}, CPU against one order`, compared('againstOrder'));
  if (release) printTable(`${engine}, against the release`, compared('againstRelease'));
  printTable(
    `${engine}, footprint and 200 staff`,
    Object.entries(large.figures).map(([Figure, Value]) => ({
      Figure,
      Value,
      ...(release && { 'The release': large.releaseFigures[Figure] }),
    })),
  );
}
