// Joins the compiled server and its libraries into a few files. Finding and reading 1,500 modules
// was four fifths of the time that the server took to start.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { ROOT } from './set-up.mjs';

const compiled = join(ROOT, 'dist/compiled');

await build({
  input: join(compiled, 'api/src/cli/main.js'),
  platform: 'node',
  // Native code, and what is loaded only when it is used.
  external: [/^(better-sqlite3|@node-rs\/|mysql2|write-excel-file|file-type)/],
  // Nest and TypeORM try many optional packages that are not installed.
  checks: { unresolvedImport: false },
  // Nest and TypeORM tell classes apart by name.
  output: {
    dir: join(ROOT, 'dist/server'),
    format: 'cjs',
    cleanDir: true,
    keepNames: true,
    comments: { legal: true, annotation: false, jsdoc: false },
  },
});
rmSync(compiled, { recursive: true });
