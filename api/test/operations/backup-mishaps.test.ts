import {
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { backUp } from '@api/backup/back-up';
import { BackupFolder } from '@api/backup/backup-folder';
import { takeSnapshot } from '@api/backup/take-snapshot';
import { pathIn } from '@api/files/file-store';
import { JobRunner } from '@api/platform/background/job-runner';
import { DAY, HOUR, later } from '@api/platform/clock';
import { digestOf } from '@api/platform/digest';
import { Client, expectRefusal, file, ok } from '../support/client';
import { useFactory } from '../support/factory';
import { attempt, doorflow, failure, newSite, serve, until, withEnv } from '../support/processes';
import { ADMIN_PASSWORD, ENGINE } from '../support/site';
import { execute, rowsOf } from '../support/stored';

const factory = useFactory();
let backups: BackupFolder;

const names = async () => (await backups.list()).map(({ name }) => name);
const upkeep = () => factory.admin.read('upkeep/');
const warning = async (wanted) => (await upkeep()).warnings.find(({ kind }) => kind === wanted);
const backUpNow = (...options) => attempt(factory.site, 'backup', backups.path, ...options);
const saved = (words) => ({ status: 0, output: expect.stringContaining(words) });

/** A daily snapshot, taken while the clock is off by so many days. */
async function dailyAt(days) {
  const clock = { now: () => later(new Date(), days * DAY) };
  return (await takeSnapshot({ ...factory.platform, clock }, backups, { kind: 'daily' })).name;
}

async function runJobsAt(time) {
  await factory.moveClockTo(time);
  await factory.server.app.get(JobRunner).runDueJobs();
}

async function night() {
  await runJobsAt(factory.clock.now());
  await runJobsAt(later(factory.clock.now(), DAY));
}

async function orderWithFile(content) {
  const { order } = ok(await factory.create({ sales_file: file('合同.pdf', content) }));
  const url = async () => (await factory.order(order.id)).sales_file;
  return {
    order,
    path: pathIn(join(factory.site.dataDir, 'files'), digestOf(content)),
    download: async () => factory.anonymous.get(await url()),
  };
}

beforeAll(async () => {
  backups = new BackupFolder(factory.platform.settings.backupDir);
  ok(await factory.create());
});

afterEach(async () => {
  for (const path of [backups.path, join(factory.site.dataDir, 'backups-made.json')]) {
    rmSync(path, { recursive: true, force: true });
  }
  await execute(factory.site, 'DELETE FROM scheduled_jobs');
  await factory.moveClockTo(new Date());
});

test('a server that has lost its data starts only when told to, and spares the old snapshots', async () => {
  const [older, good] = [await dailyAt(-3), await dailyAt(-2)];
  const settings = { DOORFLOW_BACKUP_DIR: backups.path, DOORFLOW_LOG_LEVEL: 'warn' };
  const site = withEnv(await newSite(), settings);
  const refusal = failure(`run: doorflow restore "${backups.path}"`);
  for (const command of ['serve', 'demo']) expect(await attempt(site, command)).toEqual(refusal);
  expect(await execute(site, 'SELECT id FROM users')).toEqual([]);

  await (await serve(site, '--new-installation')).stop();
  const server = await serve(site);
  await until(() => server.output.includes(`--force --snapshot ${good}`));
  const admin = await new Client(server.url).signIn('admin', ADMIN_PASSWORD);
  const { warnings, last_backup_at } = await admin.read('upkeep/');
  expect([warnings[0].kind, last_backup_at]).toEqual(['other_data', null]);
  await server.stop();

  expect(await doorflow(site, 'backup', backups.path, '--keep', '1')).toContain('other data');
  const [, , empty] = await names();
  expect(await names()).toEqual([older, good, empty]);
  const asked = await attempt(site, 'restore', backups.path, '--force');
  expect(asked).toEqual(failure('--snapshot'));
  expect(asked.output).toContain(`${good} (1 orders, 8 users)`);

  await doorflow(site, 'restore', backups.path, '--force', '--snapshot', good);
  const output = await doorflow(site, 'backup', backups.path, '--keep', '1');
  expect(output.match(/Removed \S+/g)).toEqual([`Removed ${older}.`, `Removed ${good}.`]);
  expect(output).not.toContain('other data');
  expect(await names()).toContain(empty);
});

test('after a start with the clock a year ahead, backups resume and the one made last counts', async () => {
  await runJobsAt(later(new Date(), 365 * DAY));
  const stale = await dailyAt(365);
  await factory.moveClockTo(new Date());
  const noDailyBackup = jest.replaceProperty(factory.platform.settings, 'backupDays', 0);
  expect(await warning('clock_wrong')).toBeDefined();
  noDailyBackup.restore();

  await runJobsAt(new Date());
  const [fresh] = await names();
  expect(await names()).toEqual([fresh, stale]);
  expect(Date.parse((await upkeep()).last_backup_at)).toBeLessThan(Date.now());
  expect(await doorflow(factory.site, 'restore', backups.path, '--verify')).toContain(fresh);
  expect(await doorflow(factory.site, 'restore', backups.path, '--list')).toContain(
    `made last is ${fresh}`,
  );
  expect(await backUpNow('--keep', '1')).toEqual(saved(`Removed ${stale}`));
});

test('a restore asks when a later snapshot was copied in from another folder', async () => {
  await dailyAt(-3);
  await dailyAt(-2);
  ok(await factory.create());
  const other = new BackupFolder((await newSite('sqlite')).dataDir);
  const { name } = await takeSnapshot(factory.platform, other, { kind: 'manual' });
  cpSync(other.path, backups.path, { recursive: true });
  expect(await attempt(await newSite(), 'restore', backups.path)).toEqual(failure(`1  ${name}`));
});

test('work that an older restore undid keeps its last snapshot', async () => {
  const older = await dailyAt(-3);
  ok(await factory.create());
  const newer = await dailyAt(-2);
  const site = await newSite();
  await doorflow(site, 'restore', backups.path, '--snapshot', older);
  await doorflow(site, 'backup', backups.path, '--keep', '1');
  expect(await names()).toEqual([newer, expect.any(String)]);
});

(ENGINE === 'mysql' ? test : test.skip)(
  'a restore from another folder is refused while any server runs on the database',
  async () => {
    await dailyAt(0);
    const site = await newSite();
    const shell = withEnv(await newSite('sqlite'), { DATABASE_URL: site.env.DATABASE_URL });
    const restore = () => attempt(shell, 'restore', backups.path, '--force');
    const [first, second] = [await serve(site), await serve(site)];
    await first.stop();
    const refused = await restore();
    expect(refused).toEqual(failure('running on this MySQL database'));
    expect(await execute(site, 'SELECT id FROM orders')).toEqual([]);
    await second.stop('SIGKILL');
    expect(await restore()).toEqual(saved('Restored'));
  },
);

test('a missing, cut or changed upload is refused, counted, and mended from the backup', async () => {
  const [gone, cut, changed] = [
    await orderWithFile('a file that goes missing'),
    await orderWithFile('a file that is cut short'),
    await orderWithFile('a file that rots'),
  ];
  await dailyAt(0);
  rmSync(gone.path);
  truncateSync(cut.path, 6);
  writeFileSync(changed.path, readFileSync(changed.path).toReversed());
  expectRefusal(await cut.download(), 500, '已损坏');
  expect((await upkeep()).files).toEqual({ missing: 0, damaged: 1 });

  expect(await backUpNow()).toEqual(saved('3 of the uploaded files are missing or damaged'));
  expect((await upkeep()).files).toEqual({ missing: 1, damaged: 2 });
  expect((await warning('files_damaged')).cause).toContain('check --repair-from');
  expectRefusal(await gone.download(), 500, '找不到');
  expectRefusal(await changed.download(), 500, '已损坏');

  const repairFrom = (folder) => attempt(factory.site, 'check', '--repair-from', folder);
  expect(await repairFrom(`${backups.path}x`)).toEqual(failure('does not exist'));
  const rows = await rowsOf(factory.site);
  expect(await repairFrom(backups.path)).toEqual(saved('All is in order'));
  expect(await rowsOf(factory.site)).toEqual(rows);
  expect((await cut.download()).body.toString()).toBe('a file that is cut short');
  expect(await warning('files_damaged')).toBeUndefined();
});

test('an upload lost from both places fails no daily backup, and its order is named until it is back', async () => {
  const { order, path } = await orderWithFile('a file that is lost');
  rmSync(path);
  await night();
  await runJobsAt(later(factory.clock.now(), 1.01 * HOUR));
  expect(await warning('backup_failed')).toBeUndefined();
  expect((await warning('files_lost')).message).toContain(`${order.order_number} 的“合同.pdf”`);
  expect((await backUpNow()).status).toBe(2);
  expect(await attempt(factory.site, 'check', '--repair-from', backups.path)).toEqual(
    failure('no sound copy of 1'),
  );
  await orderWithFile('a file that is lost');
  expect(await warning('files_lost')).toBeUndefined();
});

test('on a full backup disk, what is due goes first, but never the last sound snapshot', async () => {
  const full = Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'write' });
  const reading = jest.spyOn(factory.platform.database, 'readAtOneMoment');
  const daily = (keep) =>
    backUp(factory.platform, backups, { kind: 'daily', keep, async onSaved() {}, onPruned() {} });
  await dailyAt(-2);
  const yesterday = await dailyAt(-1);
  reading.mockRejectedValue(full);
  await expect(daily(2)).rejects.toThrow(`backup folder ${backups.path} is full`);
  expect(await names()).toEqual([yesterday]);
  await expect(daily(1)).rejects.toThrow('is full');
  expect(await names()).toEqual([yesterday]);
  reading.mockRestore();
});

test('a backup drive that is away is said to be, until it is back or a new one is accepted', async () => {
  const drive = `${backups.path}-drive`;
  const swapWith = (path) => {
    renameSync(backups.path, `${path}-out`);
    renameSync(path, backups.path);
    renameSync(`${path}-out`, path);
  };
  await backUpNow();
  mkdirSync(drive);
  swapWith(drive);
  await night();
  expect(await names()).toHaveLength(1);
  expect((await warning('backups_gone')).cause).toContain('--new-drive');
  expect(await warning('backup_on_same_disk')).toBeUndefined();
  expect(await backUpNow()).toEqual(saved('are gone'));

  swapWith(drive);
  expect(await warning('backups_gone')).toBeUndefined();
  swapWith(drive);
  await backUpNow('--new-drive');
  expect(await warning('backups_gone')).toBeUndefined();
  swapWith(drive);
  expect(await warning('backups_gone')).toBeUndefined();
});

test('a mistyped folder, an unwritable one and a damaged old snapshot each get a sentence', async () => {
  expect(await attempt(factory.site, 'restore', backups.path, '--list')).toEqual(
    failure(`${backups.path} does not exist`),
  );
  mkdirSync(backups.lock, { recursive: true });
  expect(await backUpNow()).toEqual(failure(`Cannot write to the backup folder ${backups.path}`));
  rmSync(backups.lock, { recursive: true });

  const [damaged, due] = [await dailyAt(-3), await dailyAt(-2)];
  truncateSync(join(backups.snapshots, damaged, 'manifest.json'), 9);
  const result = await backUpNow('--keep', '1');
  expect(result).toEqual(saved(`Removed ${due}`));
  expect(result.output).toContain(`damaged: ${join(backups.snapshots, damaged)}`);
  expect((await warning('backup_damaged')).cause).toContain(damaged);
  await doorflow(factory.site, 'restore', backups.path, '--verify');
});
