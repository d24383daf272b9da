import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import mysql from 'mysql2/promise';
import { DOORFLOW, ROOT } from '../../scripts/set-up.mjs';
import { timed } from './measure.mjs';

async function onMysql(statement) {
  const connection = await mysql.createConnection(process.env.TEST_MYSQL_URL);
  await connection.query(statement);
  await connection.end();
}

async function startProcess(script, args, env) {
  const began = performance.now();
  const execArgv = ['--require', join(ROOT, 'api/bench/probe.cjs')];
  const child = fork(script, args, { env, execArgv, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const url = await new Promise((resolve, reject) => {
    child.once('exit', () => reject(new Error(`${script} did not start`)));
    createInterface(child.stdout).on('line', (line) => {
      const address = /running at (\S+)/.exec(line)?.[1];
      if (address) resolve(address);
    });
  });
  const startMs = performance.now() - began;
  return {
    url,
    startMs,
    async usage() {
      child.send('usage');
      return (await once(child, 'message'))[0];
    },
    async stop() {
      if (child.kill()) await once(child, 'exit');
    },
  };
}

/** The means to run servers and commands on a folder, and on a MySQL database if one is named. */
export function siteIn(folder, databaseUrl, program) {
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    DOORFLOW_SETTINGS: 'none',
    DATABASE_URL: databaseUrl,
    DOORFLOW_DATA_DIR: join(folder, 'data'),
  };
  const command = (...args) => promisify(execFile)(process.execPath, [program, ...args], { env });
  return {
    command,
    startDoorflow: (settings) => startProcess(program, ['serve'], { ...env, ...settings }),
    backUp: () => command('backup', join(folder, 'backups')),
  };
}

const scratchFolder = () => mkdtemp(join(tmpdir(), 'doorflow-bench-'));

/** Gives the seconds that it took. The daily volume is the same at any size: 10,000 orders a year. */
async function fill(site, orders, demoOptions) {
  const days = Math.ceil(orders * 0.0365);
  const load = () => site.command('demo', `--orders=${orders}`, `--days=${days}`, ...demoOptions);
  return (await timed(load)) / 1000;
}

async function loadOriginal(orders, program, demoOptions) {
  const folder = await scratchFolder();
  process.once('exit', () => rmSync(folder, { recursive: true }));
  return { folder, seconds: await fill(siteIn(folder, '', program), orders, demoOptions) };
}

const originals = new Map();

/** A run loads each kind of SQLite site once, and every part gets a copy of its own to write to. */
async function copyOriginal(folder, ...kind) {
  const key = JSON.stringify(kind);
  if (!originals.has(key)) originals.set(key, loadOriginal(...kind));
  const original = await originals.get(key);
  await cp(original.folder, folder, { recursive: true });
  return original.seconds;
}

let siteCount = 0;

/** A scratch site with the demo and this much history. `program` is the build that loads and serves it. */
export async function loadSite(engine, orders, program = DOORFLOW, demoOptions = []) {
  const folder = await scratchFolder();
  const name = `doorflow_bench_${process.pid}_${++siteCount}`;
  const isMysql = engine === 'mysql';
  if (isMysql) await onMysql(`CREATE DATABASE ${name}`);
  const site = siteIn(
    folder,
    isMysql ? new URL(name, process.env.TEST_MYSQL_URL).href : '',
    program,
  );
  return {
    ...site,
    loadSeconds: isMysql
      ? await fill(site, orders, demoOptions)
      : await copyOriginal(folder, orders, program, demoOptions),
    async remove() {
      if (isMysql) await onMysql(`DROP DATABASE ${name}`);
      await rm(folder, { recursive: true });
    },
  };
}
