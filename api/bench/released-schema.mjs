import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { ROOT } from '../../scripts/set-up.mjs';

const RELEASE = join(ROOT, 'api/test/fixtures/releases/0.1.0.tar.gz');
const FLOOR_TABLES = ['users', 'product_types', 'orders', 'order_items'];

/**
 * Puts a site's orders into a database that the first release made, as `folder/data`. The floor runs
 * on that, so that a column or an index added since cannot slow it down and flatter the ratios.
 */
export function copyToReleasedSchema(dataDir, folder) {
  mkdirSync(folder);
  execFileSync('tar', ['-xzf', RELEASE, '-C', folder, 'data/doorflow.sqlite']);
  const database = new Database(join(folder, 'data/doorflow.sqlite'));
  database.pragma('journal_mode = WAL');
  database.pragma('foreign_keys = OFF');
  database.prepare('ATTACH ? AS site').run(join(dataDir, 'doorflow.sqlite'));
  for (const table of FLOOR_TABLES) {
    const columns = database.pragma(`main.table_info(${table})`).map(({ name }) => name);
    database.exec(`DELETE FROM main.${table};
      INSERT INTO main.${table} (${columns}) SELECT ${columns} FROM site.${table}`);
  }
  database.close();
}
