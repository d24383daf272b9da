import { setTimeout as pause } from 'node:timers/promises';
import { clientOf, signIn } from './client.mjs';
import { firstScreenKb, installMiB, startTimes } from './footprint.mjs';
import { compareCpu, measure, printTable } from './measure.mjs';
import { officeDay } from './office-day.mjs';
import { CREATE, OPERATIONS, openOrder } from './operations.mjs';
import { abandonedLedgers, firstTodos } from './outages.mjs';
import { loadSite } from './servers.mjs';

const OPEN_ORDERS = 350;
const SETTLE_MS = 3000;

/** With `compare`, each operation that has a target is set against one order, or the floor. */
async function measureAll(operations, { server, send, floor, compare }) {
  const onServer = (operation) => ({ server, work: () => operation.ours(send) });
  const figures = {};
  for (const [name, operation] of Object.entries(operations)) {
    const ours = onServer(operation);
    figures[name] = await measure(ours);
    if (compare && operation.inOrders) {
      const { ratio } = await compareCpu(ours, onServer(OPERATIONS['One order']));
      figures[name].againstOrder = { "CPU ÷ one order's": ratio, Target: operation.inOrders };
    }
    if (floor && operation.floor) {
      const sendToFloor = clientOf(floor.url);
      const bare = { server: floor, work: () => operation.floor(sendToFloor) };
      const { otherCpu, ratio } = await compareCpu(ours, bare);
      figures[name].againstFloor = {
        'Floor CPU (ms)': otherCpu,
        'Ours ÷ floor': ratio,
        Target: operation.target,
      };
    }
  }
  return figures;
}

/** Measures every operation on a site, and removes it. `more` gives further figures from it. */
async function onSite(site, { compare = false, withFloor = false, more } = {}) {
  if (withFloor) await site.prepareFloor();
  const server = await site.startDoorflow();
  const floor = withFloor ? await site.startFloor() : undefined;
  const memory = async () => (await server.usage()).rssMiB;
  try {
    await pause(SETTLE_MS);
    const footprint = {
      'Loading the orders (s)': site.loadSeconds,
      'Idle memory (MiB)': await memory(),
    };
    const send = await signIn(server.url, 'admin');
    // These load the pinyin dictionaries and, on SQLite, start the search thread.
    await openOrder(send, 0);
    await OPERATIONS['Word search, one hit'].ours(send);
    await pause(SETTLE_MS);
    footprint['Idle memory after a write and a search (MiB)'] = await memory();
    for (let order = 1; order < OPEN_ORDERS; order++) await openOrder(send, order);
    Object.assign(footprint, await firstTodos(server, send));
    const operations = await measureAll(OPERATIONS, { server, send, floor, compare });
    footprint['Memory after the first load (MiB)'] = await memory();
    const further = await more?.(site, server);
    Object.assign(operations, await measureAll(CREATE, { server, send, floor }));
    footprint['Memory after all load (MiB)'] = await memory();
    // A second server on a SQLite folder is refused.
    await server.stop();
    const starts = withFloor && (await startTimes(site));
    return { operations, figures: { ...footprint, ...starts, ...further } };
  } finally {
    await floor?.stop();
    await server.stop();
    await site.remove();
  }
}

const asRows = (figures) => Object.entries(figures).map(([Figure, Value]) => ({ Figure, Value }));

export async function benchEngine(engine, { withOfficeDay, load = loadSite }) {
  const withFloor = engine === 'sqlite';
  const small = await onSite(await load(engine, 10_000));
  const large = await onSite(await load(engine, 100_000), {
    compare: true,
    withFloor,
    more: async (site, server) => ({
      ...(withFloor && {
        'Script for the first screen, gzip (kB)': await firstScreenKb(server.url),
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
  if (withFloor) printTable('CPU against the floor', compared('againstFloor'));
  printTable(`${engine}, footprint and 200 staff`, asRows(large.figures));
}
