import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import mysql from 'mysql2/promise';
import { PACKAGE_ROOT } from '@api/platform/package';
import { launch, newSite, until } from './processes';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as { port };
  await once(probe.close(), 'close');
  return port;
}

/** A MySQL server of the test's own, which it may stop, or start with options. It needs MYSQLD. */
export async function ownMysql() {
  const [{ dataDir: parent }, port] = [await newSite('sqlite'), await freePort()];
  chmodSync(parent, 0o755);
  const folder = join(parent, 'mysql');

  async function prepare() {
    const socketPath = join(folder, 'socket');
    const connection = await mysql.createConnection({ user: 'root', socketPath });
    await connection.query('CREATE DATABASE IF NOT EXISTS doorflow');
    // With a password, as in Compose: MySQL forgets at each restart that it has seen it.
    await connection.query("CREATE USER IF NOT EXISTS doorflow IDENTIFIED BY 'a-password'");
    await connection.query('GRANT ALL ON doorflow.* TO doorflow');
    await connection.end();
    return true;
  }

  return {
    /** A folder that the server can read. */
    parent,
    urlAt: (host) => `mysql://doorflow:a-password@${host}:${port}/doorflow`,
    async start(...options) {
      const script = join(PACKAGE_ROOT, 'scripts/start-mysql.sh');
      const server = launch(script, [folder, String(port), ...options], {});
      await until(() => server.hasExited() || prepare().catch(() => false));
      if (server.hasExited()) throw new Error(`MySQL did not start: ${server.output}`);
      return server;
    },
  };
}
