import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { OperatorError } from '../platform/operator-error';

function sqliteDriver(): Buffer {
  const folder = dirname(require.resolve('better-sqlite3/package.json'));
  return readFileSync(join(folder, 'build/Release/better_sqlite3.node'));
}

/**
 * A driver compiled against the headers of Node 24.19 to 24.21 aborts the process when a statement
 * is collected (nodejs/node#65446). Only such a driver calls this function; a downloaded one works.
 */
export function requireWorkingNode(version = process.version, driver = sqliteDriver): void {
  if (/^v24\.(19|20|21)\./.test(version) && driver().includes('RemoveEnvironmentCleanupHook')) {
    throw new OperatorError(
      `The SQLite driver crashes when it is compiled on Node ${version}: install Node 22 ` +
        '(22.12 or later; 20.19 and 24.0 to 24.18 work too), delete node_modules and install again.',
    );
  }
}
