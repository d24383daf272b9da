import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DOORFLOW, ROOT, setUp } from './set-up.mjs';

setUp();

// The demo must never touch real data, whatever the environment says.
const folder = join(ROOT, 'demo-data');
for (const name of Object.keys(process.env)) {
  if (/^(DATABASE_URL|DOORFLOW_(AUTO_MIGRATE|BACKUP_DIR))$/.test(name)) delete process.env[name];
}
process.env.DOORFLOW_DATA_DIR = folder;
rmSync(folder, { recursive: true, force: true });

const fill = [DOORFLOW, 'demo', ...process.argv.splice(2)];
if (spawnSync(process.execPath, fill, { stdio: 'inherit' }).status !== 0) process.exit(1);
await import('./start.mjs');
