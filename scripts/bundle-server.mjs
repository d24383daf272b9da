// Compiles the server and joins it with its libraries into a few files. Finding and reading 1,500
// modules was four fifths of the time that the server took to start.
import { join } from 'node:path';
import { build } from 'rolldown';
import { RUNTIME_PACKAGES } from './runtime-packages.mjs';
import { ROOT } from './set-up.mjs';

/**
 * Loaded by their libraries and never used, while V8 would keep all their text in memory: TypeORM's
 * other databases, its search for files and its SQL printer; zod's languages; and the encodings
 * that no JSON body may have.
 */
const UNUSED = [
  /typeorm[\\/]driver[\\/](?!mysql|better-sqlite3|sqlite-abstract)[\w-]+[\\/]\w+Driver\.js$/,
  /node_modules[\\/](tinyglobby|@sqltools)[\\/]/,
  /iconv-lite[\\/]encodings[\\/][sd]bcs-[\w-]+\.js$/,
  /zod[\\/]v4[\\/]locales[\\/]index\.c?js$/,
];

const leaveOutUnused = {
  name: 'leave-out-unused',
  load: { filter: { id: UNUSED }, handler: () => '' },
};

await build({
  input: {
    main: join(ROOT, 'api/src/cli/main.ts'),
    'scan-thread': join(ROOT, 'api/src/platform/database/scan-thread.ts'),
  },
  // For its decorator settings. Types are checked by `npm run typecheck`.
  tsconfig: join(ROOT, 'tsconfig.json'),
  platform: 'node',
  // Nest loads file-type only for a validator that Doorflow does not use.
  external: [...RUNTIME_PACKAGES, 'file-type'],
  // Nest and TypeORM try many optional packages that are not installed.
  checks: { unresolvedImport: false },
  plugins: [leaveOutUnused],
  output: {
    dir: join(ROOT, 'dist/server'),
    format: 'cjs',
    cleanDir: true,
    // `import()` would start Node's loader of ES modules, which nothing here needs.
    dynamicImportInCjs: false,
    // One Chinese character would make V8 hold the whole file at two bytes a character.
    charset: 'ascii',
    // Nest and TypeORM tell classes apart by name.
    keepNames: true,
    comments: { legal: true, annotation: false, jsdoc: false },
  },
});
