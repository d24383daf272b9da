import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Every demo user's password, the admin's included. */
export const DEMO_PASSWORD = 'doorflow-demo';

/** A made-up name, which the tests' browser resolves to 127.0.0.1. */
export const LAN_HOST = 'factory.test';

const ROOT = join(__dirname, '../../..');
const CLI = join(ROOT, 'dist/server/main.js');
const SEEDS = join(ROOT, 'node_modules/.cache/doorflow-demo');

/** Demo data is dated from the factory's today, so a copy holds for one build and one day. */
function seedFolder() {
  const build = readFileSync(join(ROOT, 'dist/server/.made-from'), 'utf8').slice(0, 16);
  const current = `${build}-${new Date().toLocaleDateString('sv', { timeZone: 'Asia/Shanghai' })}`;
  mkdirSync(join(SEEDS, current), { recursive: true });
  for (const name of readdirSync(SEEDS)) {
    if (name !== current) rmSync(join(SEEDS, name), { recursive: true, force: true });
  }
  return join(SEEDS, current);
}

/** The built server on a free loopback port, with demo data in a temporary folder. */
export class Site {
  url = '';
  dataDir = mkdtempSync(join(tmpdir(), 'doorflow-e2e-'));
  backupDir = `${this.dataDir}-backups`;
  /** What an empty site printed for its first admin. */
  firstPassword;
  private server;
  private preparedFor;

  /**
   * Starts afresh for each file, so that no test depends on which files its worker ran before.
   * `orders` adds that many orders of history to the demo's own; `settings` go to the server.
   * An `empty` site has no data, and no settings for its first admin.
   */
  async prepareFor(testFile, { orders = 0, settings = {}, empty = false }) {
    // A file's `beforeAll` asks for the site too, and may then change its settings.
    const wanted = JSON.stringify([testFile, orders, settings, empty]);
    if (wanted === this.preparedFor) return;
    await this.close();
    mkdirSync(this.dataDir, { mode: 0o700 });
    if (!empty) await this.fill(orders);
    await this.start(empty ? { DOORFLOW_ADMIN_PASSWORD: '', ...settings } : settings);
    this.preparedFor = wanted;
  }

  private async fill(orders) {
    const seed = join(seedFolder(), String(orders));
    if (existsSync(seed)) return cpSync(seed, this.dataDir, { recursive: true });
    await this.command('demo', '--orders', String(orders));
    // Put in place whole, since another worker may be looking for it, or making it too.
    const draft = `${seed}.${process.pid}`;
    cpSync(this.dataDir, draft, { recursive: true });
    if (!existsSync(seed)) renameSync(draft, seed);
  }

  private get env() {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(DOORFLOW_|DATABASE_URL$)/.test(name),
    );
    return {
      ...Object.fromEntries(inherited),
      HOST: '127.0.0.1',
      PORT: this.url ? new URL(this.url).port : '0',
      DOORFLOW_DATA_DIR: this.dataDir,
      DOORFLOW_ADMIN_PASSWORD: DEMO_PASSWORD,
      DOORFLOW_LOG_LEVEL: 'error',
    };
  }

  /** Runs a `doorflow` command on this site's data. */
  command(...args) {
    return promisify(execFile)(process.execPath, [CLI, ...args], {
      env: this.env,
      cwd: this.dataDir,
    });
  }

  /** After `stop`, starts again at the same address, with any further settings. */
  async start(settings = {}) {
    this.server = spawn(process.execPath, [CLI, 'serve'], {
      env: { ...this.env, ...settings },
      cwd: this.dataDir,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.url = await new Promise((resolve, reject) => {
      let output = '';
      this.server.once('exit', () => reject(new Error(`The server did not start: ${output}`)));
      this.server.stdout.on('data', (chunk) => {
        output += chunk;
        this.firstPassword = /user admin, password (\S+)\s/.exec(output)?.[1];
        const address = /running at (http:\S+)\s/.exec(output)?.[1];
        if (address) resolve(address);
      });
    });
  }

  async stop() {
    if (this.server?.kill('SIGKILL')) await once(this.server, 'exit');
  }

  async close() {
    await this.stop();
    for (const folder of [this.dataDir, this.backupDir]) {
      rmSync(folder, { recursive: true, force: true });
    }
  }
}
