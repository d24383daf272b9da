// Jest would load the server and its libraries anew for each file, and run them slowly in its
// sandbox. Here they are loaded outside it, once for each worker.
const { transformFileSync } = require('@swc/core');
const { TestEnvironment } = require('jest-environment-node');
const swc = require('./swc.cjs');

require.extensions['.ts'] = (module, path) =>
  module._compile(transformFileSync(path, { ...swc, module: { type: 'commonjs' } }).code, path);

/** For what one file of tests makes and later ones use. */
const keptByWorker = {};

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    // Libraries tell these by `instanceof`, so both sides need the same ones.
    Object.assign(this.global, { Date, Error });
    Object.assign(this.global, { keptByWorker, requireOutsideSandbox: require });
  }
};
