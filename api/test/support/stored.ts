import 'reflect-metadata';
import { hash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { openPlatform } from '@api/cli/open-platform';
import { Settings } from '@api/platform/settings';

// Looks at a site's data directly, and not through the backup code that is being tested.

export async function withData(site, work, migrations?) {
  const platform = await openPlatform(new Settings(site.env), undefined, migrations);
  try {
    return await work(platform);
  } finally {
    await platform.database.close();
  }
}

export const execute = (site, statement, values?) =>
  withData(site, ({ database }) => database.source.query(statement, values));

export const pathsUnder = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();

/** Every row as the application reads it, by table. */
export const rowsOf = (site) =>
  withData(site, async ({ database: { read } }) => {
    const tables = {};
    for (const { target, tableName } of read.dataSource.entityMetadatas) {
      tables[tableName] = (await read.find(target)).map((row) => JSON.stringify(row)).sort();
    }
    return tables;
  });

export const contentsOf = async (site) => ({
  ...(await rowsOf(site)),
  files: pathsUnder(join(site.dataDir, 'files')).map((path) => hash('sha256', readFileSync(path))),
});
