import { existsSync } from 'node:fs';
import { sqlitePath } from '../platform/database/connections';
import { readMysqlUrl } from '../platform/database/mysql-url';
import type { Settings } from '../platform/settings';

const marked = (path: string) => (existsSync(path) ? path : `${path} (not there yet)`);

/** Without the user and the password. */
export function databaseName(settings: Settings): string {
  if (!settings.databaseUrl) return `SQLite ${marked(sqlitePath(settings))}`;
  return `MySQL ${readMysqlUrl(settings.databaseUrl).database} at ${new URL(settings.databaseUrl).host}`;
}

/** Says what a command is about to act on. On standard error, since programs read its output. */
export function nameData(settings: Settings): void {
  const file = process.env.DOORFLOW_SETTINGS ?? 'none';
  // The server that started this command has said it, and takes standard error for a failure's cause.
  if (file === 'inherited') return;
  console.error(
    `Database: ${databaseName(settings)}. Data folder: ${marked(settings.dataDir)}. ` +
      `Settings file: ${file}.`,
  );
  const options = settings.databaseUrl ? new URL(settings.databaseUrl).searchParams.keys() : [];
  for (const option of options) {
    const consequence = /ssl|tls/i.test(option) ? ' The connection to MySQL is not encrypted.' : '';
    console.error(`Warning: the option "${option}" in DATABASE_URL is ignored.${consequence}`);
  }
}
