// Joins the compiled server and its libraries into a few files. Finding and reading 1,500 modules
// was four fifths of the time that the server took to start.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { ROOT } from './set-up.mjs';

const compiled = join(ROOT, 'dist/compiled');

/** Loaded by their libraries and never used: TypeORM's other databases, and zod's languages. */
const UNUSED = [
  /typeorm[\\/]driver[\\/](?!mysql|better-sqlite3|sqlite-abstract)[\w-]+[\\/]\w+Driver\.js$/,
  /zod[\\/]v4[\\/]locales[\\/]index\.cjs$/,
];

const leaveOutUnused = {
  name: 'leave-out-unused',
  load: { filter: { id: UNUSED }, handler: () => 'module.exports = {};' },
};

/** Node 20 parses a module's wrapper twice if it is an arrow function: a fifth of the start. */
const compileEagerly = {
  name: 'compile-eagerly',
  renderChunk: (code) =>
    code.replace(/__commonJSMin\(\(\(([^()]*)\) => \{/g, '__commonJSMin((function ($1) {'),
};

await build({
  input: {
    main: join(compiled, 'api/src/cli/main.js'),
    'scan-thread': join(compiled, 'api/src/platform/database/scan-thread.js'),
  },
  platform: 'node',
  // Native code, and what is loaded only when it is used.
  external: [/^(better-sqlite3|@node-rs\/|mysql2|write-excel-file|file-type)/],
  // Nest and TypeORM try many optional packages that are not installed.
  checks: { unresolvedImport: false },
  plugins: [leaveOutUnused, compileEagerly],
  output: {
    dir: join(ROOT, 'dist/server'),
    format: 'cjs',
    cleanDir: true,
    // One Chinese character would make V8 hold the whole file at two bytes a character.
    charset: 'ascii',
    // Nest and TypeORM tell classes apart by name.
    keepNames: true,
    comments: { legal: true, annotation: false, jsdoc: false },
  },
});
rmSync(compiled, { recursive: true });
