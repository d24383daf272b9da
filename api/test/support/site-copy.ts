import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { emptySite, withMysql } from './site';

async function statementsThatRebuild(connection) {
  const statements = ['SET foreign_key_checks = 0'];
  const rowsOf = async (sql) => (await connection.query({ sql, rowsAsArray: true }))[0];
  for (const [table] of await rowsOf('SHOW TABLES')) {
    statements.push((await rowsOf(`SHOW CREATE TABLE ${table}`))[0][1]);
    const rows = await rowsOf(`SELECT * FROM ${table}`);
    if (rows.length > 0) statements.push(connection.format(`INSERT ${table} VALUES ?`, [rows]));
  }
  return statements.join(';');
}

/** All that a stopped site holds, in memory. */
export async function copyOf({ dataDir, env }) {
  const files = readdirSync(dataDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(dataDir, path), readFileSync(path)]);
  return { files, sql: env.DATABASE_URL && (await withMysql(statementsThatRebuild, env)) };
}

export async function siteFrom({ files, sql }) {
  const site = await emptySite();
  for (const [name, content] of files) {
    const path = join(site.dataDir, name);
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, content, { mode: 0o600 });
  }
  if (sql) await withMysql((connection) => connection.query(sql), site.env);
  return site;
}
