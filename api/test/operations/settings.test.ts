import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runBackup } from '@api/backup/run-backup';
import { readMysqlUrl } from '@api/platform/database/mysql-url';
import { PACKAGE_ROOT } from '@api/platform/package';
import { Settings } from '@api/platform/settings';
import { loadSettingsFile } from '@api/platform/settings-file';
import { attempt, doorflow, failure, newSite, withEnv } from '../support/processes';
import { ENGINE } from '../support/site';

/** A shell with no settings of its own, in an empty folder. */
const freshShell = async () => ({ cwd: (await newSite('sqlite')).dataDir, env: {} });

function writeSettings({ cwd }, content) {
  writeFileSync(join(cwd, 'doorflow.env'), content);
  return join(cwd, 'doorflow.env');
}

test('a shell anywhere finds the data that the settings file names, and says so', async () => {
  const [site, home, elsewhere] = [await newSite(), await freshShell(), await freshShell()];
  const file = writeSettings(home, `DATABASE_URL=${site.env.DATABASE_URL}\nDOORFLOW_DATA_DIR=数据`);
  await doorflow(home, 'migrate');
  const output = await doorflow(elsewhere, 'check', '--settings', file);
  expect(output).toContain(`Data folder: ${join(home.cwd, '数据')}. Settings file: ${file}.`);
  expect(output).toMatch(ENGINE === 'mysql' ? /MySQL doorflow_test_\w+ at / : /SQLite .*数据/);
  expect(readdirSync(elsewhere.cwd)).toEqual([]);
});

test('commands that need data make none', async () => {
  const { DATABASE_URL } = (await newSite()).env;
  const shell = withEnv(await freshShell(), { DATABASE_URL });
  for (const command of ['check', 'backup saved', 'reset-password admin', 'revoke-admin admin']) {
    expect(await attempt(shell, ...command.split(' '))).toEqual(failure('no Doorflow data'));
  }
  expect(readdirSync(shell.cwd)).toEqual([]);
});

if (ENGINE === 'sqlite') {
  async function settingsFrom(content, environment = {}) {
    loadSettingsFile(environment, writeSettings(await freshShell(), content));
    return new Settings(environment);
  }

  test('a file as Notepad saves it is read as typed, and the environment wins', async () => {
    const lines = [
      '\uFEFFPORT = 8080 # 端口',
      '  # a comment',
      'DOORFLOW_COMPANY_NAME="D:\\new 门业"',
      'DOORFLOW_ADMIN_PASSWORD=Pass$word#1 ',
      'DOORFLOW_BACKUP_DAYS=',
      'HOST=127.0.0.2',
    ];
    expect(await settingsFrom(lines.join('\r\n'), { HOST: '0.0.0.0 ', PORT: ' ' })).toMatchObject({
      port: 8080,
      companyName: 'D:\\new 门业',
      adminPassword: 'Pass$word#1',
      backupDays: 30,
      host: '0.0.0.0',
    });
  });

  test.each([
    ['PORT=1\nset HOST=0.0.0.0', /Line 2 of .* must read NAME=value/],
    ['DOORFLOW_DATADIR=x', 'DOORFLOW_DATADIR is no setting'],
    [Buffer.from('\uFEFFPORT=1', 'utf16le'), 'saved as UTF-8'],
    ['DATABASE_URL=mysql://u:100%@host/name', 'percent-encoded'],
  ])('the settings %j are refused', async (content, words) => {
    await expect(settingsFrom(content)).rejects.toThrow(words);
  });

  test('a settings file that is named must exist', async () => {
    const result = await attempt(await freshShell(), '--settings', 'typo.env', 'migrate');
    expect(result).toEqual(failure('Cannot read the settings in'));
  });

  test('DATABASE_URL may hold an IPv6 address and encoded signs', () => {
    expect(readMysqlUrl('mysql://door:p%40ss@[::1]:3307/门厂?ssl=true')).toEqual({
      host: '::1',
      port: 3307,
      username: 'door',
      password: 'p@ss',
      database: '门厂',
    });
  });

  test("the server's own backup reads no other settings file", async () => {
    const [site, other] = [await newSite(), await freshShell()];
    await doorflow(site, 'migrate');
    const DOORFLOW_SETTINGS = writeSettings(other, 'not a setting');
    expect(await runBackup(new Settings({ ...site.env, DOORFLOW_SETTINGS }), [])).toContain(
      'Saved',
    );
  });

  test('npm run demo keeps away from what doorflow.env names', async () => {
    const checkout = await freshShell();
    const path = (name) => join(checkout.cwd, name);
    mkdirSync(path('scripts'));
    cpSync(join(PACKAGE_ROOT, 'scripts/demo.mjs'), path('scripts/demo.mjs'));
    // The real script and command, with nothing to build and a check in place of the server.
    const command = JSON.stringify(join(PACKAGE_ROOT, 'dist/server/main.js'));
    writeFileSync(
      path('scripts/set-up.mjs'),
      `export const DOORFLOW = ${command}, ROOT = process.cwd(), setUp = () => {};`,
    );
    writeFileSync(
      path('scripts/start.mjs'),
      `process.argv.push('check'); await import(${command});`,
    );
    const demo = () =>
      spawnSync(process.execPath, ['scripts/demo.mjs'], { ...checkout, encoding: 'utf8' });

    writeSettings(checkout, 'DOORFLOW_DATA_DIR=real\nDOORFLOW_BACKUP_HOUR=refused if read');
    mkdirSync(path('demo-data-backups/snapshots/20270101T000000.000Z-daily'), { recursive: true });
    expect(demo().stdout).toContain('All is in order');
    expect(existsSync(path('demo-data-backups'))).toBe(false);
    expect(existsSync(path('real'))).toBe(false);

    writeSettings(checkout, 'DOORFLOW_DATA_DIR=./demo-data');
    expect(demo()).toMatchObject({ status: 1, stderr: expect.stringContaining('would erase') });
    expect(existsSync(path('demo-data/doorflow.sqlite'))).toBe(true);
  });
}
