import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DOORFLOW, ROOT, setUp } from './set-up.mjs';

// The demo must never touch real data, whatever the environment or a settings file says.
for (const file of [join(ROOT, 'doorflow.env'), process.env.DOORFLOW_SETTINGS ?? '']) {
  if (existsSync(file) && /^[^#\n]*_DIR\s*=.*demo-data/im.test(readFileSync(file, 'utf8'))) {
    console.error(`${file} keeps data in demo-data, which the demo would erase. Move it first.`);
    process.exit(1);
  }
}
if (process.argv.some((word) => word.startsWith('--settings'))) {
  console.error('The demo reads no settings file. Set HOST or PORT in the environment.');
  process.exit(1);
}

setUp();

const folder = join(ROOT, 'demo-data');
for (const name of Object.keys(process.env)) {
  if (/^(DATABASE_URL|DOORFLOW_(AUTO_MIGRATE|BACKUP_DIR|DATABASE_CA))$/.test(name))
    delete process.env[name];
}
process.env.DOORFLOW_SETTINGS = 'none';
process.env.DOORFLOW_DATA_DIR = folder;
for (const path of [folder, `${folder}-backups`]) rmSync(path, { recursive: true, force: true });

const fill = [DOORFLOW, 'demo', ...process.argv.splice(2)];
if (spawnSync(process.execPath, fill, { stdio: 'inherit' }).status !== 0) process.exit(1);
await import('./start.mjs');
