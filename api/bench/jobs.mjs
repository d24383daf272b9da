import { setTimeout as pause } from 'node:timers/promises';
import { FILE, signIn } from './client.mjs';
import { percentile, printTable, timed } from './measure.mjs';
import { STEPS_TO_PRODUCTION } from './operations.mjs';
import { loadSite } from './servers.mjs';

const ORDERS = 10_000;
const LINES = 2000;
const REVISIONS = 20;
const ROUNDS = 5;
const ORDER = { project_name: '滨江花园', ordered_by: '王丽', order_type: 'engineering' };

const newOrder = async (send, fields) =>
  (await send('POST', 'orders/new/', { ...ORDER, ...fields, order_file: FILE })).json().order;

/** An order in production, every line of which was revised through a change request 20 times. */
async function muchRevisedOrder(send, remarkLength) {
  const doors = Array.from({ length: LINES }, (_, index) => ({
    mark: `FM甲${index}`,
    quantity: 10,
    product_type_names: ['door_frame'],
  }));
  const path = `orders/${(await newOrder(send, { doors })).id}`;
  for (const [method, step, input] of STEPS_TO_PRODUCTION)
    await send(method, `${path}/${step}/`, input);
  const lines = [];
  for (let page = 1; lines.length < LINES; page++) {
    lines.push(...(await send('GET', `${path}/doors/?page_size=1000&page=${page}`)).json().results);
  }
  for (let revision = 1; revision <= REVISIONS; revision++) {
    const remarks = `第${revision}版`.padEnd(remarkLength, '注');
    const revised = doors.map((door, at) => ({ ...door, id: lines[at].id, remarks }));
    const asked = await send('POST', `${path}/change-requests/`, {
      reason: '改图',
      doors: revised,
    });
    await send('PUT', `orders/change-requests/${asked.json().change_request.id}/decide/`, {
      approval_status: 'approved',
      approval_notes: '同意',
    });
  }
  return path;
}

async function benchHistory(send, server) {
  const rows = [];
  for (const remarkLength of [10, 500]) {
    const path = await muchRevisedOrder(send, remarkLength);
    const reads = {
      'The timeline as its page asks': '/events/?order=DESC&page_size=20',
      'The whole timeline': '/events/',
      'All change requests': '/change-requests/',
    };
    for (const [Read, rest] of Object.entries(reads)) {
      const read = () => send('GET', path + rest);
      const { bytes } = await read();
      const before = await server.usage();
      const times = [];
      for (let round = 0; round < ROUNDS; round++) times.push(await timed(read));
      const after = await server.usage();
      await Promise.all(Array.from({ length: 5 }, read));
      rows.push({
        Read,
        'Remarks (characters)': remarkLength,
        'Median (ms)': percentile(times, 0.5),
        'CPU (ms)': (after.cpuMs - before.cpuMs) / ROUNDS,
        kB: bytes / 1000,
        'Memory that five readers add (MiB)': Math.max(
          0,
          (await server.usage()).rssMiB - after.rssMiB,
        ),
      });
    }
  }
  return rows;
}

/** Runs a job while one colleague reads and another writes, and gives the longest that each waited. */
async function beside(job, colleagues, server) {
  let isOver = false;
  const longestWait = async (work) => {
    let longest = 0;
    do {
      longest = Math.max(longest, await timed(work));
      await pause(20);
    } while (!isOver);
    return longest;
  };
  const before = await server.usage();
  const [ms, read, write] = await Promise.all([
    timed(job).finally(() => (isOver = true)),
    ...colleagues.map(longestWait),
  ]);
  return {
    'It takes (ms)': ms,
    'Longest read (ms)': read,
    'Longest write (ms)': write,
    "Server's CPU, theirs too (ms)": (await server.usage()).cpuMs - before.cpuMs,
  };
}

async function benchWaits(send, site, server) {
  const order_items = [{ product_type_name: 'door_frame', quantity: 10 }];
  const { id } = await newOrder(send, { order_items });
  let edits = 0;
  const colleagues = [
    () => send('GET', `orders/${id}/`),
    () => send('PUT', `orders/${id}/amend/`, { reason: '改备注', remarks: `第${++edits}次` }),
  ];
  const dealers = `resources/customers?filter=${encodeURIComponent('{"q":"号店"}')}`;
  const [large, other] = (await send('GET', dealers)).json();
  const save = (fields) => send('PUT', `resources/customers/${large.id}`, fields);
  const users = (await send('GET', 'resources/users')).json();
  const [leaver, successor] = ['order_clerk', 'order_clerk2'].map(
    (name) => users.find(({ username }) => username === name).id,
  );
  const jobs = {
    'Nothing, for two seconds': () => pause(2000),
    'Save a customer of 5,000 orders': () => save({ name: large.name, contact: '李工' }),
    'Rename it': () => save({ name: '兴隆门业总店' }),
    'Hold it': () => send('POST', `customers/${large.id}/hold/`, { reason: '欠款' }),
    'Merge it': () => send('POST', `customers/${large.id}/merge/`, { into_id: other.id }),
    'Hand over 7,500 shipped orders': () =>
      send('POST', `users/${leaver}/hand-over/`, { to_user_id: successor }),
    'doorflow reindex': () => site.command('reindex'),
    'doorflow check': () => site.command('check'),
  };
  const rows = [];
  for (const [Job, job] of Object.entries(jobs))
    rows.push({ Job, ...(await beside(job, colleagues, server)) });
  return rows;
}

/** What a long history costs its reader, and what a long job costs everyone else. */
export async function benchJobs(engine) {
  const site = await loadSite(engine, ORDERS, undefined, ['--customers=2']);
  const server = await site.startDoorflow();
  try {
    const send = await signIn(server.url, 'admin');
    printTable(
      `Beside a long job, ${engine}, at 10,000 orders`,
      await benchWaits(send, site, server),
    );
    printTable(`2,000 lines after 20 revisions, ${engine}`, await benchHistory(send, server));
  } finally {
    await server.stop();
    await site.remove();
  }
}
