import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import mysql from 'mysql2/promise';
import { DOORFLOW, ROOT } from '../../scripts/set-up.mjs';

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

/** A scratch database with the demo and this much history, and the means to run servers on it. */
export async function loadSite(engine, orders) {
  const folder = await mkdtemp(join(tmpdir(), 'doorflow-bench-'));
  const name = `doorflow_bench_${process.pid}`;
  if (engine === 'mysql') await onMysql(`CREATE DATABASE ${name}`);
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    DOORFLOW_SETTINGS: 'none',
    DATABASE_URL: engine === 'mysql' ? new URL(name, process.env.TEST_MYSQL_URL).href : '',
    DOORFLOW_DATA_DIR: join(folder, 'data'),
  };
  const command = (...args) => promisify(execFile)(process.execPath, [DOORFLOW, ...args], { env });
  const began = performance.now();
  // The same daily volume whatever the size: 10,000 orders to a year.
  await command('demo', '--orders', String(orders), '--days', String(Math.ceil(orders * 0.0365)));
  return {
    loadSeconds: (performance.now() - began) / 1000,
    startDoorflow: () => startProcess(DOORFLOW, ['serve'], env),
    startFloor: () => startProcess(join(ROOT, 'api/bench/floor.mjs'), [], env),
    backUp: () => command('backup', join(folder, 'backups')),
    async remove() {
      if (engine === 'mysql') await onMysql(`DROP DATABASE ${name}`);
      await rm(folder, { recursive: true });
    },
  };
}
