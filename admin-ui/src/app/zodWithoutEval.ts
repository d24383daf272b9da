import { z } from 'zod';

// The content security policy forbids eval. zod probes for it as soon as a schema is built, so
// this must run before the contract is imported.
z.config({ jitless: true });
