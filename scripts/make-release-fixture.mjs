// Records what a released build stores, for every later version to be held to.
// Usage: node scripts/make-release-fixture.mjs RELEASE/dist/server/main.js NEW-ARCHIVE.tar.gz
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

const [release, archive] = process.argv.slice(2).map((path) => resolve(path));
const cwd = mkdtempSync(join(tmpdir(), 'doorflow-release-'));
const ROBOT_ORIGIN = 'http://127.0.0.1';
const env = { PORT: '0', DOORFLOW_LOG_LEVEL: 'silent', DOORFLOW_ROBOT_ORIGIN: ROBOT_ORIGIN };
const run = (...args) => execFileSync(process.execPath, [release, ...args], { cwd, env });

run('demo');
const server = spawn(process.execPath, [release, 'serve'], { cwd, env });
process.on('exit', () => server.kill());
const [greeting] = await once(createInterface(server.stdout), 'line');
const api = `${greeting.split(' ').at(-1)}/api`;
let token;

async function ask(path, body, method = body ? 'POST' : 'GET') {
  const headers = { Authorization: `Bearer ${token}` };
  const isForm = body instanceof FormData;
  if (!isForm) headers['Content-Type'] = 'application/json';
  const sent = isForm ? body : JSON.stringify(body);
  const response = await fetch(`${api}/${path}`, { method, headers, body: sent });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

const signInAs = async (username) =>
  (token = (await ask('users/login', { username, password: 'doorflow-demo' })).access);

function formWith(fileField, fields) {
  const form = new FormData();
  form.set(fileField, new Blob([`a made-up ${fileField}`]), '单据.pdf');
  for (const [name, value] of Object.entries(fields)) {
    form.set(name, typeof value === 'object' ? JSON.stringify(value) : value);
  }
  return form;
}

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const frames = (quantity) => [{ product_type_name: 'door_frame', quantity }];

// Each of these adds what the demo lacks.

/** Gives the ids of the imported orders, of which the last is deleted. */
async function importOrders() {
  const row = { project_name: '𠮷祥苑', ordered_by: '孙浩', ...frames(10)[0] };
  const { created } = await ask('orders/import', {
    rows: [
      { ...row, legacy_number: '旧-Ａ01', inbound_quantity: 8, outbound_quantity: 3 },
      { ...row, legacy_number: '旧-Ａ02', inbound_quantity: 7, customer: '宏达门业' },
      { ...row, legacy_number: '旧-Ａ03', inbound_quantity: 2, customer: '宏达门业（城东店）' },
      { ...row, legacy_number: '旧-Ａ04', inbound_quantity: 4 },
    ],
  });
  await ask(`orders/${created.at(-1).id}/delete`, {}, 'DELETE');
  return created.map(({ id }) => id);
}

async function addRoleAndRobot() {
  await ask('resources/roles', { display_name: '质检', capabilities: ['outbound.approve'] });
  await ask('resources/robots', {
    name: '车间群',
    vendor: 'wecom',
    url: `${ROBOT_ORIGIN}/cgi-bin/webhook/send?key=made-up`,
    events: ['created'],
    is_active: false,
  });
}

/** A schedule that comes after the stock, a shipment with labels, and a line that is remade. */
async function addDoorsAndLabels(id) {
  const line = { building: '1号楼', height: 2100, product_type_names: ['door_frame'] };
  const lines = [
    { ...line, mark: 'FM甲1021', width: 1000, quantity: 4 },
    { ...line, mark: 'FM乙1221', width: 1200, quantity: 6 },
  ];
  await ask(`orders/${id}/amend`, { reason: '补录明细', doors: lines }, 'PUT');
  const { batch } = await ask(
    `orders/${id}/outbound-batches`,
    formWith('outbound_file', {
      batch_number: '首车',
      quantity: 3,
      vehicle: '苏Ａ12345 王师傅',
      ranges: [{ first: 'ZZ000101', last: 'ZZ000103', model: 'GFM-1021' }],
    }),
  );
  await ask(`orders/outbound-batches/${batch.id}/approve`, { approval_status: 'approved' }, 'PUT');
  const [first, second] = (await ask(`orders/${id}/doors`)).results;
  const doors = [
    { ...lines[0], id: first.id },
    { ...lines[1], id: second.id, width: 1300, remake: true },
  ];
  await ask(`orders/${id}/amend`, { reason: '洞口改宽', doors }, 'PUT');
}

/** A changed amount, a refund, and a payment of an earlier month that is voided and entered again. */
async function addMoney(id) {
  await ask(`orders/${id}/amount`, { amount: '9000' }, 'PUT');
  await ask(`orders/${id}/amount`, { amount: '9500.50', reason: '加玻璃' }, 'PUT');
  const paid_on = daysAgo(35);
  const { payment } = await ask(`orders/${id}/payments`, { amount: '40000', paid_on });
  await ask(`orders/payments/${payment.id}/reverse`, { reason: '多打了一个零' });
  await ask(`orders/${id}/payments`, { amount: '4000', paid_on, notes: '定金' });
  await ask(`orders/${id}/payments`, { amount: '-0.50', notes: '抹零' });
}

async function mergeRenameAndHold(keptOrder, mergedOrder) {
  const { customer_id: kept } = await ask(`orders/${keptOrder}`);
  const { customer_id: merged } = await ask(`orders/${mergedOrder}`);
  await ask(`customers/${merged}/merge`, { into_id: kept });
  await ask(`resources/customers/${kept}`, { name: '宏达门窗有限公司' }, 'PUT');
  await ask(`customers/${kept}/hold`, { reason: '欠款未清' });
  await ask(`orders/${mergedOrder}/hold`, { scope: 'all', reason: '图纸待定' });
}

/** One request each that is approved, rejected and withdrawn. The demo has a pending one. */
async function addChangeRequests(id) {
  await ask(`orders/${id}/assign`, { to_user_id: 2 });
  for (const [index, approval_status] of ['approved', 'rejected', undefined].entries()) {
    await signInAs('order_clerk');
    const fields = { reason: '客户追加', order_items: frames(11 + index) };
    await ask(`orders/${id}/change-requests`, fields);
    const path = `orders/change-requests/${(await ask(`orders/${id}/change-requests`)).results[0].id}`;
    if (!approval_status) await ask(`${path}/withdraw`, {});
    await signInAs('admin');
    if (approval_status)
      await ask(`${path}/decide`, { approval_status, approval_notes: '已核对' }, 'PUT');
  }
}

await signInAs('admin');
const [plain, scheduled, merged] = await importOrders();
const waiting = await ask('orders/outbound-batches/pending-approval');
await ask(`orders/outbound-batches/${waiting.results[0].id}/withdraw`, { reason: '车辆改期' });
await addRoleAndRobot();
await addDoorsAndLabels(scheduled);
await addMoney(scheduled);
await mergeRenameAndHold(scheduled, merged);
await addChangeRequests(plain);

server.kill();
await once(server, 'exit');
run('backup', 'backup', '--keep', '30', '--no-compress');
// The data folder's uploads are the same files as the backup's, so they are kept once.
const kept = ['data/doorflow.sqlite', 'backup/snapshots', 'backup/files'];
execFileSync('tar', ['-czf', archive, ...kept], { cwd });
rmSync(cwd, { recursive: true });
