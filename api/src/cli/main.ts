#!/usr/bin/env node
import Module from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';

// V8 would grow its space for new objects to 32 MiB, or 128 from Node 24, and keep it.
setFlagsFromString('--semi-space-growth-factor=1');
// With memory to spare, V8 would let garbage grow to three times the live objects.
setFlagsFromString('--heap-growing-percent=50');

// Node 20 has no compile cache. The cache lies beside the program, because in Node's default place,
// the temporary folder, another user could leave code for the server to run.
(Module as { enableCompileCache?: (folder: string) => void }).enableCompileCache?.(
  join(__dirname, 'compile-cache'),
);

void import('./commands.js').then(({ runCommandLine }) => runCommandLine());
