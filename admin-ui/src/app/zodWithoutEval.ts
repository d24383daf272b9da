import { config } from 'zod/v4/core';

// The content security policy forbids eval. zod probes for it as soon as a schema is built, so
// this must run before the contract is imported.
config({ jitless: true });
