import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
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
function siteIn(folder, databaseUrl, program) {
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
    startDoorflow: () => startProcess(program, ['serve'], env),
    backUp: () => command('backup', join(folder, 'backups')),
  };
}

let siteCount = 0;

/** A scratch site with the demo and this much history. `program` is the build that loads and serves it. */
export async function loadSite(engine, orders, program = DOORFLOW, demoOptions = []) {
  const folder = await mkdtemp(join(tmpdir(), 'doorflow-bench-'));
  const name = `doorflow_bench_${process.pid}_${++siteCount}`;
  const isMysql = engine === 'mysql';
  if (isMysql) await onMysql(`CREATE DATABASE ${name}`);
  const site = siteIn(
    folder,
    isMysql ? new URL(name, process.env.TEST_MYSQL_URL).href : '',
    program,
  );
  // The same daily volume whatever the size: 10,000 orders to a year.
  const days = Math.ceil(orders * 0.0365);
  const loadMs = await timed(() =>
    site.command('demo', `--orders=${orders}`, `--days=${days}`, ...demoOptions),
  );
  return {
    ...site,
    loadSeconds: loadMs / 1000,
    async remove() {
      if (isMysql) await onMysql(`DROP DATABASE ${name}`);
      await rm(folder, { recursive: true });
    },
  };
}
