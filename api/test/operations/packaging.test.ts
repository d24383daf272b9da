import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '@api/platform/package';
import { newSite } from '../support/processes';

/** scripts/check-package.sh names the newest Node here. */
const NODE = process.env.TEST_NODE ?? process.execPath;

const read = (name) => readFileSync(join(PACKAGE_ROOT, name), 'utf8');

/** A folder that holds a copy of some of the project's files. */
async function copyOf(...names) {
  const { dataDir: root } = await newSite('sqlite');
  const filter = (path) => !path.endsWith('compile-cache');
  for (const name of names) {
    cpSync(join(PACKAGE_ROOT, name), join(root, name), { recursive: true, filter });
  }
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text, { mode: 0o755 });
  };
  const env = { PATH: `${join(root, 'bin')}:/usr/bin:/bin` };
  return {
    root,
    write,
    node: (...args) => spawnSync(NODE, args, { cwd: root, env, encoding: 'utf8' }),
    installDriver(version, whenOpened) {
      write('node_modules/better-sqlite3/package.json', JSON.stringify({ version }));
      write('node_modules/better-sqlite3/index.js', `module.exports = function () {${whenOpened}}`);
    },
  };
}

const FOR_ANOTHER_NODE = "throw new Error('compiled against a different Node.js version')";

/** Node's arguments that make it report another version of one of its parts. */
const pretending = (part, version) => [
  '--import',
  `data:text/javascript,Object.defineProperty(process.versions,'${part}',{value:'${version}'})`,
];

test.each([
  ['was compiled for another Node', '12.11.1', FOR_ANOTHER_NODE, 'a different Node.js version'],
  ['would crash this Node', '13.2.0', "process.kill(process.pid, 'SIGKILL')", 'needs Node 22.14'],
])('a package whose driver %s says what to do', async (_, version, whenOpened, cause) => {
  const installed = await copyOf('package.json', 'dist/server');
  installed.installDriver(version, whenOpened);
  const { status, stderr } = installed.node(
    ...pretending('napi', 9),
    'dist/server/main.js',
    'serve',
  );
  expect(status).toBe(1);
  expect(stderr).toContain('delete node_modules and package-lock.json, and install it again');
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain('DOORFLOW_DATA_DIR');
  expect(readdirSync(installed.root).sort()).toEqual(['dist', 'node_modules', 'package.json']);
});

describe('set-up', () => {
  /** A checkout whose npm only notes its arguments. `install` gives those of each install. */
  async function newCheckout() {
    const checkout = await copyOf('scripts/set-up.mjs', 'package-lock.json');
    checkout.write('bin/npm', '#!/bin/sh\n[ "$1" = ls ] || echo "$@" >> npm.log\n');
    checkout.write('install.mjs', "(await import('./scripts/set-up.mjs')).install();");
    const install = (...options) => {
      checkout.write('npm.log', '');
      expect(checkout.node(...options, 'install.mjs')).toMatchObject({ status: 0 });
      return readFileSync(join(checkout.root, 'npm.log'), 'utf8').split('\n').slice(0, -1);
    };
    return { ...checkout, install };
  }

  test('keeps an install that works, and makes it again under a Node that it does not fit', async () => {
    const checkout = await newCheckout();
    checkout.installDriver('12.11.1', '');
    expect(checkout.install(...pretending('modules', 1))).toEqual([]);
    checkout.installDriver('12.11.1', FOR_ANOTHER_NODE);
    expect(checkout.install(...pretending('modules', 2))[0]).toMatch(/^ci /);
    expect(checkout.install(...pretending('modules', 2))).toEqual([]);
  });

  test.each([
    ['26.0.0', [/^ci .*--ignore-scripts/]],
    ['20.19.0', [/^ci /, /^install .*--no-save better-sqlite3@12\./, /^rebuild better-sqlite3$/]],
  ])('on Node %s installs the driver that fits it', async (version, commands) => {
    const checkout = await newCheckout();
    checkout.installDriver('12.11.1', FOR_ANOTHER_NODE);
    expect(checkout.install(...pretending('node', version))).toEqual(
      commands.map((command) => expect.stringMatching(command)),
    );
  });
});

test('damaged compiled code is passed over', async () => {
  const { root, node } = await copyOf('package.json', 'dist/server');
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(root, 'node_modules'));
  rmSync(join(root, 'dist/server/.made-from'), { force: true });
  const help = node('dist/server/main.js', '--help').stdout;
  expect(help).toContain('serve');

  const compiled = readdirSync(join(root, 'dist/server'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.js'))
    .map((entry) => join(entry.parentPath, entry.name));
  const hasCompileCache = !String(execFileSync(NODE, ['--version'])).startsWith('v20.');
  expect(compiled.length > 0).toBe(hasCompileCache);
  for (const path of compiled) {
    const bytes = readFileSync(path);
    writeFileSync(path, bytes.fill(7, bytes.length >> 1));
  }
  expect(node('dist/server/main.js', '--help')).toMatchObject({ status: 0, stdout: help });
});

test('an install from the lock file, as from a git URL, does not compile the SQLite driver', () => {
  // npm drops this line when it writes the lock file. Put it back, or that install needs Python.
  const { packages } = JSON.parse(read('package-lock.json'));
  expect(packages['node_modules/better-sqlite3']).toMatchObject({ gypfile: false });
});

// scripts/check-image.sh has Compose itself read the file.
describe('the Compose file', () => {
  test('keeps backups in an external volume, under the name that earlier releases gave it', () => {
    expect(read('docker-compose.yml')).toContain('- ${BACKUP_FOLDER:-backups}:/backups\n');
    expect(read('docker-compose.yml')).toContain(
      '\n  backups:\n    external: true\n    name: ${COMPOSE_PROJECT_NAME:-doorflow}_backups\n',
    );
  });

  test('publishes no port until it is told where', () => {
    expect(read('docker-compose.yml').match(/ports:\n.*/g)).toEqual([
      expect.stringContaining('- ${PUBLISH_AT:?'),
    ]);
    expect(read('.env.example')).toMatch(/^PUBLISH_AT=$/m);
  });
});
