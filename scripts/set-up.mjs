// Installs and builds whatever is missing or out of date. Plain JavaScript with no imports from
// node_modules, since it runs before there are any.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const DOORFLOW = join(ROOT, 'dist/server/main.js');

/** Runs a command line in the project's folder, and ends this process if it fails. */
export function run(commandLine, env = {}) {
  const options = { cwd: ROOT, stdio: 'inherit', shell: true, env: { ...process.env, ...env } };
  const { status } = spawnSync(commandLine, options);
  if (status !== 0) process.exit(status ?? 1);
}

function fingerprintOf(sources) {
  const hash = createHash('sha256');
  const add = (path) => {
    if (!statSync(path).isDirectory())
      return hash.update(path.slice(ROOT.length)).update(readFileSync(path));
    for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  for (const source of sources) add(join(ROOT, source));
  return hash.digest('hex');
}

const stampOf = (folder) => join(ROOT, folder, '.made-from');

const isCurrent = (folder, stamp) =>
  existsSync(stampOf(folder)) && readFileSync(stampOf(folder), 'utf8') === stamp;

const LOCK = ['package-lock.json'];

const succeeds = (commandLine) =>
  spawnSync(commandLine, { cwd: ROOT, stdio: 'ignore', shell: true }).status === 0;

/** The lock file's SQLite driver comes ready compiled, but crashes Node 20, which gets this one. */
const DRIVER_FOR_NODE_20 = 'better-sqlite3@12.11.1';
const isNode20 = process.versions.node.startsWith('20.');

/** Runs no package's install script, so on Node 20 the SQLite driver is still to be compiled. */
export function fetchPackages() {
  const options = '--include=dev --ignore-scripts --no-audit --prefer-offline';
  // On Node 20, npm would warn about the driver that the next line replaces.
  run(`npm ci ${options} --loglevel=error`);
  if (isNode20) run(`npm install ${options} --no-save ${DRIVER_FOR_NODE_20}`);
}

/** An install that was made by hand is not made again, unless it does not fit this Node. */
const isInstalled = () =>
  succeeds('npm ls --include=dev') &&
  succeeds(`"${process.execPath}" -e "require('better-sqlite3')(':memory:')"`);

export function install() {
  // The stamp lies in the driver's folder, so that it goes when npm replaces the driver.
  const folder = 'node_modules/better-sqlite3';
  const { platform, arch, versions } = process;
  const stamp = [fingerprintOf(LOCK), platform, arch, versions.modules].join(' ');
  if (isCurrent(folder, stamp)) return;
  if (!isInstalled()) {
    console.log('Installing dependencies.');
    fetchPackages();
    if (isNode20) {
      console.log('Compiling the SQLite driver, which takes minutes. Node 24 and 26 need not.');
      run('npm rebuild better-sqlite3');
    }
  }
  writeFileSync(stampOf(folder), stamp);
}

const BUILDS = {
  'dist/server': {
    sources: [
      'api/contract',
      'api/src',
      'db',
      'tsconfig.json',
      'scripts/bundle-server.mjs',
      'scripts/runtime-packages.mjs',
      ...LOCK,
    ],
    command: 'node scripts/bundle-server.mjs',
  },
  'dist/admin-ui': {
    sources: [
      'api/contract',
      'admin-ui/src',
      'admin-ui/public',
      'admin-ui/index.html',
      'admin-ui/vite.config.mts',
      'admin-ui/chunks.mts',
      'scripts/oldest-browsers.mjs',
      ...LOCK,
    ],
    command: 'npx vite build admin-ui --logLevel warn',
  },
};

/** On the others the SQLite driver crashes, or npm leaves out the bundler's binary. */
function requireSupportedNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 14) || (major === 20 && minor >= 19)) return;
  console.error(
    `Doorflow does not run on Node ${process.version}: install Node 24 or 26. ` +
      'Node 22 works from 22.14, and Node 20 from 20.19.',
  );
  process.exit(1);
}

export function build() {
  requireSupportedNode();
  for (const [folder, { sources, command }] of Object.entries(BUILDS)) {
    const stamp = fingerprintOf(sources);
    if (isCurrent(folder, stamp)) continue;
    console.log(`Building ${folder}`);
    run(command, { NODE_ENV: 'production' });
    writeFileSync(stampOf(folder), stamp);
  }
}

export function setUp() {
  requireSupportedNode();
  install();
  build();
}
