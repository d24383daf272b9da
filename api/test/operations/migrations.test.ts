import { writeFileSync } from 'node:fs';
import { BackupFolder } from '@api/backup/backup-folder';
import { restore } from '@api/backup/restore';
import { verifySnapshot } from '@api/backup/verify-snapshot';
import { ensureSchema } from '@api/cli/migrate';
import { MIGRATIONS } from '../../../db';
import { attempt, doorflow, failure, newSite, serve, withEnv } from '../support/processes';
import { execute, withData } from '../support/stored';

/** What a later version might bring. It fails if it runs twice, and shows when it saw the rows. */
class Nicknames9000000000000 {
  async up(runner) {
    await runner.query('ALTER TABLE roles ADD COLUMN nickname text');
    await runner.query('UPDATE roles SET nickname = display_name');
  }
}

const asNextVersion = (site, work) => withData(site, work, [...MIGRATIONS, Nicknames9000000000000]);
const backupsOf = (site) => new BackupFolder(site.backupDir);
const NICKNAME = 'SELECT nickname FROM roles WHERE id = 90';

async function siteWithData() {
  const site = await newSite();
  await withData(site, ensureSchema);
  await execute(
    site,
    "INSERT INTO roles (id, name, display_name, capabilities) VALUES (90, 'qc', '质检', '[]')",
  );
  return site;
}

test('with auto-migrate off, serve waits for the operator to migrate', async () => {
  const site = withEnv(await newSite(), { DOORFLOW_AUTO_MIGRATE: 'false' });
  expect(await attempt(site, 'serve')).toEqual(failure('Run "doorflow migrate"'));
  expect(await doorflow(site, 'migrate', '--status')).toMatch(/^pending {2}FirstSchema/m);
  expect(await doorflow(site, 'migrate')).toMatch(/^applied {2}FirstSchema/m);
  expect(await backupsOf(site).list()).toEqual([]);
  await serve(site);
});

test('processes that start together migrate once and make one admin', async () => {
  const site = withEnv(await newSite(), {
    DOORFLOW_LOG_LEVEL: 'info',
    DOORFLOW_ADMIN_PASSWORD: '',
  });
  // A SQLite folder takes one server, so there its rivals only migrate.
  const rival = () => (site.env.DATABASE_URL ? serve(site) : attempt(site, 'migrate'));
  const processes = await Promise.all([serve(site), rival(), rival()]);
  const output = processes.map((one) => one.output).join('');
  expect(output.match(/applied {2}\w+/g)).toHaveLength(MIGRATIONS.length);
  expect(output.match(/First sign-in/g)).toHaveLength(1);
  expect(await execute(site, 'SELECT name FROM migrations')).toHaveLength(MIGRATIONS.length);
});

test('an upgrade takes one snapshot first, which is the way back to the older version', async () => {
  const site = await siteWithData();
  await Promise.all([asNextVersion(site, ensureSchema), asNextVersion(site, ensureSchema)]);
  expect(await execute(site, NICKNAME)).toEqual([{ nickname: '质检' }]);
  const backups = backupsOf(site);
  expect(await backups.list()).toMatchObject([{ kind: 'before-migrate' }]);

  for (const command of ['serve', 'migrate']) {
    expect(await attempt(site, command)).toEqual(failure('newer than Doorflow'));
  }
  expect(await doorflow(site, 'migrate', '--status')).toContain('by a newer version');
  await doorflow(site, 'restore', backups.path, '--force');
  await expect(execute(site, NICKNAME)).rejects.toThrow('nickname');
  expect(await execute(site, 'SELECT name FROM roles WHERE id = 90')).toEqual([{ name: 'qc' }]);
  await serve(site);
});

test('nothing is migrated if that snapshot cannot be taken', async () => {
  const site = await siteWithData();
  writeFileSync(backupsOf(site).path, 'a file where the folder should be');
  await expect(asNextVersion(site, ensureSchema)).rejects.toThrow('Nothing was migrated');
  await expect(execute(site, NICKNAME)).rejects.toThrow('nickname');
});

test('an older snapshot is migrated forward, and a newer one refused', async () => {
  const [source, target] = [await siteWithData(), await newSite()];
  const older = backupsOf(source);
  await doorflow(source, 'backup', older.path);
  const snapshot = await verifySnapshot(older, (await older.list())[0].name);
  await asNextVersion(target, (platform) => restore(platform, older, snapshot, { report() {} }));
  expect(await execute(target, NICKNAME)).toEqual([{ nickname: '质检' }]);

  await doorflow(target, 'backup', older.path);
  expect(await attempt(source, 'restore', older.path, '--force')).toEqual(
    failure('newer than this version'),
  );
});
