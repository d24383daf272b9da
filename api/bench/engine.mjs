import { setTimeout as pause } from 'node:timers/promises';
import { clientOf, signIn } from './client.mjs';
import { firstScreenKb, installMiB, startMs } from './footprint.mjs';
import { measure, printTable } from './measure.mjs';
import { officeDay } from './office-day.mjs';
import { CREATE, OPERATIONS, openOrder } from './operations.mjs';
import { loadSite } from './servers.mjs';

const OPEN_ORDERS = 350;
const SETTLE_MS = 3000;

async function measureAll(server, send, operations, side) {
  const figures = {};
  for (const [name, { [side]: work }] of Object.entries(operations)) {
    if (work) figures[name] = await measure(server, () => work(send));
  }
  return figures;
}

/** Runs `work` against a loaded site, and gives its figures with those of every operation. */
async function onSite(engine, orders, work) {
  const site = await loadSite(engine, orders);
  const server = await site.startDoorflow();
  const memory = async () => (await server.usage()).rssMiB;
  try {
    await pause(SETTLE_MS);
    const footprint = {
      'Loading the orders (s)': site.loadSeconds,
      'Idle memory (MiB)': await memory(),
    };
    const send = await signIn(server.url, 'admin');
    for (let order = 0; order < OPEN_ORDERS; order++) await openOrder(send, order);
    const ours = await measureAll(server, send, OPERATIONS, 'ours');
    footprint['Memory after the first load (MiB)'] = await memory();
    const more = await work?.(site, server);
    Object.assign(ours, await measureAll(server, send, CREATE, 'ours'));
    footprint['Memory after all load (MiB)'] = await memory();
    return {
      ours,
      footprint,
      more,
      floor: work && engine === 'sqlite' ? await onFloor(site, footprint) : {},
    };
  } finally {
    await server.stop();
    await site.remove();
  }
}

async function onFloor(site, footprint) {
  const floor = await site.startFloor();
  const figures = await measureAll(
    floor,
    clientOf(floor.url),
    { ...OPERATIONS, ...CREATE },
    'floor',
  );
  await floor.stop();
  const [ours, bare] = [await startMs(site.startDoorflow), await startMs(site.startFloor)];
  Object.assign(footprint, {
    'Start (ms)': ours,
    "The floor's start (ms)": bare,
    "Start ÷ the floor's": ours / bare,
  });
  return figures;
}

const asRows = (figures) => Object.entries(figures).map(([Figure, Value]) => ({ Figure, Value }));

export async function benchEngine(engine, { withOfficeDay }) {
  const small = await onSite(engine, 10_000);
  const large = await onSite(engine, 100_000, async (site, server) => ({
    ...(engine === 'sqlite' && {
      'Script for the first screen, gzip (kB)': await firstScreenKb(server.url),
      'Production install (MiB)': installMiB(),
    }),
    ...(withOfficeDay && (await officeDay(site, server))),
  }));

  printTable(
    `${engine}, 100,000 orders`,
    Object.entries(large.ours).map(([Operation, { median, p95, cpu, perSecond }]) => ({
      Operation,
      'Median (ms)': median,
      'p95 (ms)': p95,
      'CPU (ms)': cpu,
      'Per second': perSecond,
      'Median ÷ that at 10,000': median / small.ours[Operation].median,
    })),
  );
  const againstFloor = Object.entries(large.floor).map(([Operation, floor]) => ({
    Operation,
    'Floor CPU (ms)': floor.cpu,
    'Ours ÷ floor': large.ours[Operation].cpu / floor.cpu,
    Target: { ...OPERATIONS, ...CREATE }[Operation].target,
  }));
  if (againstFloor.length > 0) printTable('CPU against the floor', againstFloor);
  printTable(`${engine}, footprint and 200 staff`, asRows({ ...large.footprint, ...large.more }));
}
