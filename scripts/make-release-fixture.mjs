// Records what a released build stores and answers, for every later version to be held to.
// Usage: node scripts/make-release-fixture.mjs RELEASE/dist/server/main.js NEW-ARCHIVE.tar.gz
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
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
const [greeting] = await once(createInterface(server.stdout), 'line');
const api = `${greeting.split(' ').at(-1)}/api`;
let token;

async function ask(path, body, method = body ? 'POST' : 'GET') {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  const response = await fetch(`${api}/${path}`, { method, headers, body: JSON.stringify(body) });
  if (response.ok) return response.json();
  server.kill();
  throw new Error(`${path}: ${await response.text()}`);
}

token = (await ask('users/login', { username: 'admin', password: 'doorflow-demo' })).access;

// What the demo lacks: imported and deleted orders, a withdrawn batch, a role and a robot.
const row = { project_name: '𠮷祥苑', ordered_by: '孙浩', product_type_name: '门框', quantity: 10 };
const { created } = await ask('orders/import', {
  rows: [
    { ...row, legacy_number: '旧-Ａ01', inbound_quantity: 8, outbound_quantity: 3 },
    { ...row, legacy_number: '旧-Ａ02', inbound_quantity: 4 },
  ],
});
await ask(`orders/${created[1].id}/delete`, {}, 'DELETE');
const waiting = await ask('orders/outbound-batches/pending-approval');
await ask(`orders/outbound-batches/${waiting.results[0].id}/withdraw`, { reason: '车辆改期' });
await ask('resources/roles', { display_name: '质检', capabilities: ['outbound.approve'] });
await ask('resources/robots', {
  name: '车间群',
  vendor: 'wecom',
  url: `${ROBOT_ORIGIN}/cgi-bin/webhook/send?key=made-up`,
  events: ['created'],
  is_active: false,
});

const answers = {};
const paths = ['users', 'roles', 'product-types', 'robots'].map((name) => `resources/${name}`);
for (let id = 1; id <= created[0].id; id++) paths.push(`orders/${id}`, `orders/${id}/events`);
paths.push('reports/stock-ledger?from=2026-01-01&to=2026-12-31&page_size=1000');
for (const path of paths) answers[path] = await ask(path);
writeFileSync(join(cwd, 'answers.json'), JSON.stringify({ at: new Date(), answers }));

server.kill();
await once(server, 'exit');
run('backup', 'backup', '--keep', '30', '--no-compress');
// The data folder's uploads are the same files as the backup's, so they are kept once.
const kept = ['answers.json', 'data/doorflow.sqlite', 'backup/snapshots', 'backup/files'];
execFileSync('tar', ['-czf', archive, ...kept], { cwd });
rmSync(cwd, { recursive: true });
