import { setTimeout as pause } from 'node:timers/promises';
import { signIn, withCache } from './client.mjs';
import { percentile, timed } from './measure.mjs';
import { OPERATIONS, openOrder } from './operations.mjs';

const STAFF = 200;
const DAY_MS = 120_000;
const POLL_MS = 10_000;
const MEAN_PAUSE_MS = 20_000;

/** Each role keeps its own queue open. */
const DESKS = [
  ['order_clerk', 'Pending-outbound tab'],
  ['order_clerk2', 'Pending-outbound tab'],
  ['technician', 'Technical review queue'],
  ['warehouse_clerk', 'In-production tab'],
  ['finance', 'Outbound approval queue'],
];

const poll = (send, queue) =>
  [OPERATIONS['To-dos'], OPERATIONS[queue]].map(({ ours }) => ours(send));

/** Of twenty things that people do, one is a search, and one takes a new order a few steps along. */
function act(send, sendAsAdmin, turn) {
  if (turn % 20 === 0) return openOrder(sendAsAdmin, turn / 20);
  if (turn % 20 === 1) return OPERATIONS['Word search, 1 order in 77'].ours(send);
  return OPERATIONS[turn % 3 ? 'One order' : 'The list, newest 50'].ours(send);
}

function recorder() {
  const log = { requests: [], errors: 0 };
  log.watch =
    (send) =>
    async (...request) => {
      const at = performance.now();
      const answer = await send(...request);
      log.requests.push({ at, ms: performance.now() - at });
      return answer;
    };
  log.p95 = (from = 0, to = Infinity) =>
    percentile(
      log.requests.filter(({ at, ms }) => at + ms >= from && at <= to).map(({ ms }) => ms),
      0.95,
    );
  return log;
}

/** The same mix of requests, with nobody else about. */
async function oneUser(desks, admin) {
  const log = recorder();
  for (let turn = 0; turn < 200; turn++) {
    const { send, queue } = desks[turn % desks.length];
    for (let polls = 0; polls < MEAN_PAUSE_MS / POLL_MS; polls++)
      await Promise.all(poll(log.watch(send), queue));
    await act(log.watch(send), log.watch(admin), turn);
  }
  return log;
}

async function everyone(desks, admin, meanwhile) {
  const log = recorder();
  const end = performance.now() + DAY_MS;
  async function keepDoing(firstPause, nextPause, work) {
    for (let wait = firstPause; performance.now() + wait < end; wait = nextPause()) {
      await pause(wait);
      await work().catch((error) => {
        log.errors++;
        console.error(error.message);
      });
    }
  }
  let turn = 0;
  const thinking = () => -Math.log(1 - Math.random()) * MEAN_PAUSE_MS;
  await Promise.all([
    meanwhile(),
    ...desks.flatMap(({ send, queue }) => [
      keepDoing(
        Math.random() * POLL_MS,
        () => POLL_MS,
        () => Promise.all(poll(log.watch(send), queue)),
      ),
      keepDoing(thinking(), thinking, () => act(log.watch(send), log.watch(admin), turn++)),
    ]),
  ]);
  return log;
}

/** Two minutes of 200 people polling and working, with month-end ledgers and a backup in the middle. */
export async function officeDay(site, server) {
  const admin = await signIn(server.url, 'admin');
  const desks = [];
  for (let person = 0; person < STAFF; person++) {
    const [username, queue] = DESKS[person % DESKS.length];
    desks.push({ send: withCache(await signIn(server.url, username)), queue });
  }
  const alone = await oneUser(desks, admin);

  const ledgerTimes = [];
  const moments = {};
  const together = await everyone(desks, admin, async () => {
    await pause(DAY_MS / 4);
    moments.ledgers = performance.now();
    for (let yearsAgo = 1; yearsAgo < 10; yearsAgo++) {
      const year = new Date().getFullYear() - yearsAgo;
      const path = `reports/stock-ledger/?from=${year}-06-01&to=${year}-06-30`;
      ledgerTimes.push(await timed(() => admin('GET', path)));
      await pause(1000);
    }
    moments.backup = performance.now();
    await site.backUp();
    moments.done = performance.now();
  });
  return {
    Requests: together.requests.length,
    Errors: together.errors,
    'p95, one user (ms)': alone.p95(),
    'p95, 200 staff (ms)': together.p95(),
    'Ratio (limit 3)': together.p95() / alone.p95(),
    "A month's ledger (ms)": percentile(ledgerTimes, 0.5),
    'p95 during ledgers (ms)': together.p95(moments.ledgers, moments.backup),
    'A backup (s)': (moments.done - moments.backup) / 1000,
    'p95 during the backup (ms)': together.p95(moments.backup, moments.done),
  };
}
