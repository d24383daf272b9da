// The content security policy forbids eval. zod probes for it as soon as a schema is built, so
// this must run before the contract is imported. zod's `config()` writes to the same object, but
// would add zod's core to the first screen. The browser tests fail if the probe ever runs.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
