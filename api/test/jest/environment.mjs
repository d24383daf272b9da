// Jest would load the server and its libraries anew for each file, and run them slowly in its
// sandbox. Here they are loaded outside it, once for each worker.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { transformFileSync } from '@swc/core';
import { TestEnvironment } from 'jest-environment-node';
import swc from './swc.mjs';

const require = createRequire(import.meta.url);
const { paths } = require('../../../tsconfig.json').compilerOptions;
const options = {
  // Node knows nothing of the import aliases, so SWC turns them into relative paths.
  jsc: { ...swc.jsc, baseUrl: join(import.meta.dirname, '../../..'), paths },
  module: { type: 'commonjs' },
};
require.extensions['.ts'] = (module, path) =>
  module._compile(transformFileSync(path, options).code, path);

/** For what one file of tests makes and later ones use. */
const keptByWorker = {};

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    // These tests run much code a few times each, so optimizing it costs more than it saves.
    setFlagsFromString('--no-opt');
    // Libraries tell these by `instanceof`, so both sides need the same ones.
    Object.assign(this.global, { Date, Error });
    Object.assign(this.global, { keptByWorker, requireOutsideSandbox: require });
  }

  async teardown() {
    setFlagsFromString('--opt');
    await super.teardown();
  }
}
