// Runs the server and the UI on demo data of their own, and reloads either when its source changes.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { DOORFLOW, ROOT, install } from './set-up.mjs';

/** An editor writes a file in several steps, and a checkout changes many files. */
const SETTLE_MS = 200;

install();

const folder = join(ROOT, 'dev-data');
// None of the shell's settings, so that development never touches real data.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(DOORFLOW_|DATABASE_URL$|HOST$)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  DOORFLOW_SETTINGS: 'none',
  DOORFLOW_DATA_DIR: folder,
};
const options = { cwd: ROOT, env, stdio: 'inherit' };
const succeeds = (...args) => spawnSync(process.execPath, args, options).status === 0;

let server;

async function stopServer() {
  if (server?.exitCode === null && server.kill()) await once(server, 'exit');
}

/** After a fault in the source, the next change tries again. */
async function restartServer() {
  await stopServer();
  if (!succeeds('scripts/bundle-server.mjs')) return;
  if (!existsSync(folder)) {
    rmSync(`${folder}-backups`, { recursive: true, force: true });
    succeeds(DOORFLOW, 'demo');
  }
  server = spawn(process.execPath, [DOORFLOW, 'serve'], options);
}

let restarts = restartServer();
let isWaiting = false;
function restartSoon() {
  if (isWaiting) return;
  isWaiting = true;
  restarts = restarts.then(async () => {
    await pause(SETTLE_MS);
    isWaiting = false;
    await restartServer();
  });
}
process.on('exit', () => server?.kill());
await restarts;

const { createServer } = await import('vite');
const ui = await createServer({ root: join(ROOT, 'admin-ui'), clearScreen: false });
const sources = ['api/contract', 'api/src', 'db'].map((source) => join(ROOT, source));
ui.watcher.add(sources).on('all', (_, path) => {
  if (sources.some((source) => path.startsWith(source))) restartSoon();
});
await ui.listen();
console.log(`Open ${ui.resolvedUrls.local[0]} and sign in as admin, password doorflow-demo.`);
