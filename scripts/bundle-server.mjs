// Compiles the server and joins it with its libraries into a few files. Finding and reading 1,500
// modules was four fifths of the time that the server took to start.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'rolldown';
import { ROOT } from './set-up.mjs';

/** Loaded by their libraries and never used: TypeORM's other databases, and zod's languages. */
const UNUSED = [
  /typeorm[\\/]driver[\\/](?!mysql|better-sqlite3|sqlite-abstract)[\w-]+[\\/]\w+Driver\.js$/,
  /zod[\\/]v4[\\/]locales[\\/]index\.c?js$/,
];

const leaveOutUnused = {
  name: 'leave-out-unused',
  load: { filter: { id: UNUSED }, handler: () => '' },
};

const DIR = join(ROOT, 'dist/server');

const { output } = await build({
  input: {
    main: join(ROOT, 'api/src/cli/main.ts'),
    chunks: join(ROOT, 'api/src/cli/chunks.ts'),
    commands: join(ROOT, 'api/src/cli/commands.ts'),
    'scan-thread': join(ROOT, 'api/src/platform/database/scan-thread.ts'),
  },
  // For its decorator settings. Types are checked by `npm run typecheck`.
  tsconfig: join(ROOT, 'tsconfig.json'),
  platform: 'node',
  // Native code, and what is loaded only when it is used.
  external: [/^(better-sqlite3|@node-rs\/|mysql2|write-excel-file|file-type)/],
  // Nest and TypeORM try many optional packages that are not installed.
  checks: { unresolvedImport: false },
  plugins: [leaveOutUnused],
  output: {
    dir: DIR,
    format: 'cjs',
    cleanDir: true,
    // chunks.ts gives a file `require`, but not `import()`.
    dynamicImportInCjs: false,
    // One Chinese character would make V8 hold the whole file at two bytes a character.
    charset: 'ascii',
    // Nest and TypeORM tell classes apart by name.
    keepNames: true,
    comments: { legal: true, annotation: false, jsdoc: false },
  },
});

// Loading a command defines its classes and starts nothing, yet runs most of what a start compiles.
const { loadChunk, saveCompiledChunks } = createRequire(import.meta.url)(join(DIR, 'chunks.js'));
loadChunk('commands.js');
for (const { isDynamicEntry, fileName } of output) if (isDynamicEntry) loadChunk(fileName);
saveCompiledChunks();
