// The aliases of both tsconfig.json files, in the form that dependency-cruiser reads.
import { join } from 'node:path';
import { ROOT } from './set-up.mjs';

const alias = {
  '@contract': join(ROOT, 'api/contract/index.ts'),
  '@api': join(ROOT, 'api/src'),
  '@': join(ROOT, 'admin-ui/src'),
};

export default { resolve: { alias } };
