import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import mysql from 'mysql2/promise';

export const ENGINE = globalThis.TEST_ENGINE;
export const ADMIN_PASSWORD = 'admin-password';

/** Connects to the MySQL server, or to the database that a site's environment names. */
export async function withMysql(work, { DATABASE_URL: uri = process.env.TEST_MYSQL_URL } = {}) {
  const options = { uri, dateStrings: true, multipleStatements: true };
  const connection = await mysql.createConnection(options);
  return work(connection).finally(() => connection.end());
}

const onMysql = (statement) => withMysql((connection) => connection.query(statement));

/** An empty database and data folder, with the environment that names them. */
export async function emptySite(engine = ENGINE) {
  const dataDir = mkdtempSync(join(tmpdir(), 'doorflow-test-'));
  const name = `doorflow_test_${randomUUID().replaceAll('-', '')}`;
  // A poor default on purpose: the migrations must not depend on it.
  if (engine === 'mysql') await onMysql(`CREATE DATABASE ${name} CHARACTER SET latin1`);
  const backupDir = `${dataDir}-backups`;
  return {
    dataDir,
    backupDir,
    env: {
      PORT: '0',
      DATABASE_URL: engine === 'mysql' ? new URL(name, process.env.TEST_MYSQL_URL).href : '',
      DOORFLOW_DATA_DIR: dataDir,
      DOORFLOW_ADMIN_PASSWORD: ADMIN_PASSWORD,
      DOORFLOW_LOG_LEVEL: process.env.TEST_LOG_LEVEL ?? 'silent',
    },
    async remove() {
      if (engine === 'mysql') await onMysql(`DROP DATABASE ${name}`);
      for (const folder of [dataDir, backupDir]) rmSync(folder, { recursive: true, force: true });
    },
  };
}
