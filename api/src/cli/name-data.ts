import { existsSync } from 'node:fs';
import { sqlitePath } from '@api/platform/database/connections';
import { readMysqlUrl } from '@api/platform/database/mysql-url';
import type { Settings } from '@api/platform/settings';

const marked = (path: string) => (existsSync(path) ? path : `${path} (not there yet)`);

/** Names the database without the user and the password. */
export function databaseName(settings: Settings): string {
  if (!settings.databaseUrl) return `SQLite ${marked(sqlitePath(settings))}`;
  const place = new URL(settings.databaseUrl).host + (settings.databaseUsesTls ? ', over TLS' : '');
  return `MySQL ${readMysqlUrl(settings.databaseUrl).database} at ${place}`;
}

/**
 * Says which data a command is about to act on. It uses standard error, since programs read
 * standard output.
 */
export function nameData(settings: Settings): void {
  const file = process.env.DOORFLOW_SETTINGS ?? 'none';
  // A server that starts a command has named the data already, and reads standard error as a
  // failure's cause.
  if (file === 'inherited') return;
  console.error(
    `Database: ${databaseName(settings)}. Data folder: ${marked(settings.dataDir)}. ` +
      `Settings file: ${file}.`,
  );
}
