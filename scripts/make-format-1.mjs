// Writes the data set that every later version must open whole, as a backup of a small factory.
// It belongs to the first migration: once that is released, never run this again.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { DOORFLOW, ROOT, setUp } from './set-up.mjs';

const PASSWORD = 'format-1-password';
const TARGET = join(ROOT, 'api/test/fixtures/format-1');

setUp();
const dataDir = mkdtempSync(join(tmpdir(), 'doorflow-format-1-'));
const env = {
  PORT: '0',
  DOORFLOW_SETTINGS: 'none',
  DOORFLOW_DATA_DIR: dataDir,
  DOORFLOW_ADMIN_PASSWORD: PASSWORD,
};
const server = spawn(process.execPath, [DOORFLOW, 'serve'], {
  env: { ...env, DOORFLOW_LOG_LEVEL: 'silent' },
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => server.kill());
const [greeting] = await once(createInterface(server.stdout), 'line');
const headers = {};

async function send(method, path, fields = {}) {
  let body = JSON.stringify(fields);
  if (Object.values(fields).some((value) => value instanceof File)) {
    body = new FormData();
    for (const [name, value] of Object.entries(fields)) body.set(name, value);
  }
  const url = `${greeting.split(' ').at(-1)}/api/${path}`;
  const response = await fetch(url, { method, headers, body });
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
  return response.json();
}

const file = (name) => new File([`content of ${name}`], name);

const createOrder = (project_name) =>
  send('POST', 'orders/new', {
    project_name,
    ordered_by: '王丽',
    order_type: 'customer',
    'order_items[0][product_type_name]': 'door_frame',
    'order_items[0][quantity]': 10,
    order_file: file('下料单.xlsx'),
    sales_file: file('销售单.pdf'),
  });

const askToShip = (batch_number, quantity) =>
  send('POST', 'orders/1/outbound-batches', {
    batch_number,
    quantity,
    outbound_file: file('出库单.pdf'),
  });

const { access } = await send('POST', 'users/login', { username: 'admin', password: PASSWORD });
headers.Authorization = `Bearer ${access}`;
const role = { display_name: '质检', capabilities: ['outbound.approve'] };
const role_ids = [3, (await send('POST', 'resources/roles', role)).id];
await send('POST', 'resources/users', { username: '王丽', password: PASSWORD, role_ids });

await createOrder('滨江花园3号楼');
await send('PUT', 'orders/1/review', {
  status: 'technically_approved',
  technical_cutting_sheet: file('技术下料单.xlsx'),
});
await send('PUT', 'orders/1/order-placement-review', { status: 'order_placement_approved' });
await send('PUT', 'orders/1/upload-production-sheet', { production_sheet: file('生产面单.xlsx') });
await send('POST', 'orders/1/start-production');
await send('POST', 'orders/1/inbound-batches', { batch_number: '门框入库001', quantity: 8 });
await askToShip('门框出库001', 3);
await send('PUT', 'orders/outbound-batches/1/approve', { approval_status: 'approved' });
await askToShip('门框出库002', 2);

await createOrder('𠮷祥苑');
await send('PUT', 'orders/2/review', {
  status: 'technically_rejected',
  technical_review_notes: '尺寸有误',
});

server.kill();
await once(server, 'exit');
rmSync(TARGET, { recursive: true, force: true });
execFileSync(process.execPath, [DOORFLOW, 'backup', TARGET, '--no-compress'], { env });
for (const scrap of [dataDir, join(TARGET, 'backup.lock'), join(TARGET, 'snapshots/.partial')]) {
  rmSync(scrap, { recursive: true });
}
// Always the same name, so that a new run shows in git as a change to the same files.
const [name] = readdirSync(join(TARGET, 'snapshots'));
renameSync(...[name, '20260101T000000.000Z-manual'].map((end) => join(TARGET, 'snapshots', end)));
console.log(`Wrote ${TARGET}`);
