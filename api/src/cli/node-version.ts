import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { OperatorError } from '@api/platform/operator-error';

/** Version 13 of the driver crashes with no message if Node's Node-API is older than this. */
const NODE_API_OF_DRIVER_13 = 10;

function openSqlite(): void {
  const manifest = readFileSync(require.resolve('better-sqlite3/package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };
  if (parseInt(version) >= 13 && Number(process.versions.napi) < NODE_API_OF_DRIVER_13) {
    throw new Error(`Its version ${version} needs Node 22.14 or later.`);
  }
  new Sqlite(':memory:').close();
}

/** Every command needs the SQLite driver, since it takes the file locks on MySQL too. */
export function requireWorkingNode(): void {
  try {
    openSqlite();
  } catch (error) {
    throw new OperatorError(
      `The installed SQLite driver does not run on this Node, ${process.version}. The data is ` +
        'untouched. Node 24 or 26 is recommended. Where the package was installed, delete ' +
        'node_modules and package-lock.json, and install it again. In a checkout, run "npm start".' +
        `\n${String(error)}`,
    );
  }
}
