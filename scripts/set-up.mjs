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

function isCurrent(folder, sources) {
  return (
    existsSync(stampOf(folder)) && readFileSync(stampOf(folder), 'utf8') === fingerprintOf(sources)
  );
}

const markCurrent = (folder, sources) => writeFileSync(stampOf(folder), fingerprintOf(sources));

const LOCK = ['package-lock.json'];

/** Asks npm when there is no stamp, so that an install made by hand is not made again. */
function install() {
  if (isCurrent('node_modules', LOCK)) return;
  const check = { cwd: ROOT, stdio: 'ignore', shell: true };
  if (spawnSync('npm ls --include=dev', check).status !== 0) {
    console.log('Installing dependencies. The SQLite driver may take a few minutes to compile.');
    run('npm ci --include=dev --no-audit');
  }
  markCurrent('node_modules', LOCK);
}

const BUILDS = {
  'dist/server': {
    sources: [
      'api/contract',
      'api/src',
      'db',
      'tsconfig.json',
      'scripts/bundle-server.mjs',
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
      'scripts/oldest-browsers.mjs',
      ...LOCK,
    ],
    command: 'npx vite build admin-ui --logLevel warn',
  },
};

/** On the others npm leaves out the bundler's binary, and the bundler blames a bug in npm. */
function requireNodeThatBuilds() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(
    `Doorflow cannot be built on Node ${process.version}: install Node 22 ` +
      '(22.12 or later; 20.19 and 24.0 to 24.18 work too).',
  );
  process.exit(1);
}

export function build() {
  requireNodeThatBuilds();
  for (const [folder, { sources, command }] of Object.entries(BUILDS)) {
    if (isCurrent(folder, sources)) continue;
    console.log(`Building ${folder}`);
    run(command, { NODE_ENV: 'production' });
    markCurrent(folder, sources);
  }
}

export function setUp() {
  requireNodeThatBuilds();
  install();
  build();
}
