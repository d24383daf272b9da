import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Every demo user's password, the admin's included. */
export const DEMO_PASSWORD = 'doorflow-demo';

/** A made-up name, which the tests' browser resolves to 127.0.0.1. */
export const LAN_HOST = 'factory.test';

const CLI = join(__dirname, '../../../dist/server/main.js');

/** The built server on a free loopback port, with demo data in a temporary folder. */
export class Site {
  url = '';
  dataDir = mkdtempSync(join(tmpdir(), 'doorflow-e2e-'));
  private server;

  /** `orders` adds that many orders of history to the demo's own; `settings` go to the server. */
  static async open({ orders = 0, settings = {} } = {}) {
    const site = new Site();
    await site.command('demo', '--orders', String(orders));
    await site.start(settings);
    return site;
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
        const address = /running at (http:\S+)\s/.exec(output)?.[1];
        if (address) resolve(address);
      });
    });
  }

  async stop() {
    if (this.server.kill('SIGKILL')) await once(this.server, 'exit');
  }

  async close() {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
