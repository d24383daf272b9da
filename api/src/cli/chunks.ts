// Loads the bundle's files with the code that V8 compiled for them during the build, which spares a
// third of the start. Node has this built in from 22.1 (`module.enableCompileCache`), but not in 20.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { cachedDataVersionTag, setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

// V8 refuses code that was compiled under other flags, so they are set here, for the build too.
// It would grow its space for new objects to 32 MiB, or 128 on Node 24, and keep it.
setFlagsFromString('--semi-space-growth-factor=1');
// With memory to spare, it would let garbage grow to three times the live objects.
setFlagsFromString('--heap-growing-percent=50');

/** Compiled code fits only the Node that made it. Any other compiles the source as usual. */
const COMPILED = `.${process.version}-${process.platform}-${process.arch}-${cachedDataVersionTag()}`;

const loaded = new Map<string, { script: Script; exports: object }>();

const requirePackage = createRequire(__filename);
const requireInChunk = Object.assign(
  (name: string): unknown => (name.startsWith('./') ? loadChunk(name) : requirePackage(name)),
  requirePackage,
);

export function loadChunk(name: string): object {
  const filename = join(__dirname, name);
  const known = loaded.get(filename);
  if (known) return known.exports;
  const script = new Script(
    `(function (exports, require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`,
    {
      filename,
      cachedData: existsSync(filename + COMPILED) ? readFileSync(filename + COMPILED) : undefined,
    },
  );
  const exports = {};
  loaded.set(filename, { script, exports });
  const run = script.runInThisContext() as (...scope: unknown[]) => void;
  run(exports, requireInChunk, filename, __dirname);
  return exports;
}

/** Keeps all that has been compiled so far, the functions that have run included. */
export function saveCompiledChunks(): void {
  for (const [filename, { script }] of loaded)
    writeFileSync(filename + COMPILED, script.createCachedData());
}
