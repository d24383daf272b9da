const WARM_UP_MS = 1200;
const ONE_CLIENT_MS = 2000;
const MANY_CLIENTS_MS = 800;
const CLIENTS = 16;
const ROUNDS = 5;
const ROUND_MS = 400;

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function repeatFor(milliseconds, work) {
  const times = [];
  for (const end = performance.now() + milliseconds; performance.now() < end;)
    times.push(await timed(work));
  return times;
}

async function repeatWithCpu(milliseconds, { server, work }) {
  const before = await server.usage();
  const times = await repeatFor(milliseconds, work);
  return { times, cpu: ((await server.usage()).cpuMs - before.cpuMs) / times.length };
}

/** CPU per request against that of other work. The two take turns, since a machine's speed drifts. */
export async function compareCpu(ours, other) {
  await repeatFor(WARM_UP_MS, other.work);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const otherCpu = (await repeatWithCpu(ROUND_MS, other)).cpu;
    rounds.push({ otherCpu, ratio: (await repeatWithCpu(ROUND_MS, ours)).cpu / otherCpu });
  }
  return rounds.sort((a, b) => a.ratio - b.ratio)[Math.floor(ROUNDS / 2)];
}

/** Latency and the server's CPU per request with one client, then throughput with sixteen. */
export async function measure({ server, work }) {
  await repeatFor(WARM_UP_MS, work);
  const { times, cpu } = await repeatWithCpu(ONE_CLIENT_MS, { server, work });
  const began = performance.now();
  const crowd = await Promise.all(
    Array.from({ length: CLIENTS }, () => repeatFor(MANY_CLIENTS_MS, work)),
  );
  return {
    median: percentile(times, 0.5),
    p95: percentile(times, 0.95),
    cpu,
    kB: (await work()).bytes / 1000,
    perSecond: (crowd.flat().length * 1000) / (performance.now() - began),
  };
}

const shown = (value) =>
  typeof value === 'number'
    ? value.toLocaleString('en', { maximumSignificantDigits: 3 })
    : (value ?? '');

/** As Markdown, ready for docs/operations.md. */
export function printTable(title, rows) {
  const headings = Object.keys(rows[0]);
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const body = rows.map((row) => line(headings.map((heading) => shown(row[heading]))));
  console.log(
    [`\n### ${title}\n`, line(headings), line(headings.map(() => '---')), ...body].join('\n'),
  );
}
