// Copies what the built command needs into a folder, for the image: node copy-runtime.mjs FOLDER
// Every other library is in the bundle already.
import { execSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { RUNTIME_PACKAGES } from './runtime-packages.mjs';
import { ROOT } from './set-up.mjs';

const withDependencies = RUNTIME_PACKAGES.map((name) => `[name=${name}], [name=${name}] *`).join();
const packages = JSON.parse(execSync(`npm query "${withDependencies}"`, { cwd: ROOT }));

const UNUSED = [
  /node_modules\/(@types|undici-types|node-addon-api)\b/,
  /better-sqlite3\/(deps|src)$/,
  // The SQLite driver brings a binary for every system and processor.
  new RegExp(`better-sqlite3/prebuilds/(?!linux(musl)?-${process.arch}\\.)`),
];
const filter = (path) => !UNUSED.some((pattern) => pattern.test(path));

for (const path of ['package.json', 'dist', ...packages.map(({ location }) => location)]) {
  cpSync(join(ROOT, path), join(process.argv[2], path), { recursive: true, filter });
}
