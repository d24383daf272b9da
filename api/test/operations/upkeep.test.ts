import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BackupFolder } from '@api/backup/backup-folder';
import { installationOf } from '@api/backup/installation';
import { prune } from '@api/backup/prune';
import { takeSnapshot } from '@api/backup/take-snapshot';
import { verifySnapshot } from '@api/backup/verify-snapshot';
import { JobRunner } from '@api/platform/background/job-runner';
import { DAY, HOUR, MINUTE, later } from '@api/platform/clock';
import { waitForLock } from '@api/platform/file-lock';
import { isNearlyFull } from '@api/upkeep/upkeep.service';
import { ok } from '../support/client';
import { useFactory } from '../support/factory';
import { pathsUnder } from '../support/stored';

const factory = useFactory();
const schedule = () => factory.server.app.get(JobRunner);
const folder = (name) => new BackupFolder(join(factory.site.dataDir, name));
const count = async (table) =>
  (await factory.platform.database.read.query(`SELECT * FROM ${table}`)).length;

/** Leaves out the warning that depends on the machine that runs the tests. */
async function warnings() {
  const { warnings } = await factory.admin.read('upkeep/');
  return warnings.map(({ kind }) => kind).filter((kind) => kind !== 'disk_low');
}

async function runJobsAfter(milliseconds) {
  await factory.moveClockTo(later(factory.clock.now(), milliseconds));
  await schedule().runDueJobs();
}

test('the daily backup runs at two in the factory’s night, and admins hear of any trouble', async () => {
  const backups = new BackupFolder(factory.site.backupDir);
  await factory.moveClockTo('2020-03-01T01:00:00+08:00');
  await runJobsAfter(0);
  await runJobsAfter(50 * MINUTE);
  expect(await warnings()).toEqual(['no_backup']);

  writeFileSync(backups.path, 'a file where the folder should be');
  await runJobsAfter(10 * MINUTE);
  const [failed] = (await factory.admin.read('upkeep/')).warnings;
  expect(failed).toMatchObject({
    kind: 'backup_failed',
    cause: expect.stringContaining('ENOTDIR'),
  });

  rmSync(backups.path);
  await runJobsAfter(HOUR);
  await runJobsAfter(20 * HOUR);
  const [snapshot, ...others] = await backups.list();
  expect([snapshot.kind, others]).toEqual(['daily', []]);
  expect(await warnings()).toEqual(['backup_on_same_disk']);

  await factory.moveClockTo(later(snapshot.takenAt, 2 * DAY));
  expect(await warnings()).toEqual(['backup_old', 'backup_on_same_disk']);
});

test('a disk is nearly full under 1 GB, or under a tenth of it up to 20 GB', () => {
  const judge = ([free, size]) => isNearlyFull(free * 1024 ** 3, size * 1024 ** 3);
  expect(
    [
      [0.9, 4],
      [9, 100],
      [19, 4000],
    ].map(judge),
  ).toEqual([true, true, true]);
  expect(
    [
      [1.1, 4],
      [11, 100],
      [21, 4000],
    ].map(judge),
  ).toEqual([false, false, false]);
});

test('of many that find a job due, one runs it', async () => {
  const run = jest.fn(async () => undefined);
  schedule().add({ name: 'a test', nextAfter: (now) => later(now, MINUTE), run });
  const together = () => Promise.all([1, 2, 3, 4, 5].map(() => schedule().runDueJobs()));
  await together();
  expect(run).toHaveBeenCalledTimes(0);
  factory.clock.advance(MINUTE);
  await together();
  expect(run).toHaveBeenCalledTimes(1);
});

test('clean-up takes abandoned uploads and what has expired, and nothing else', async () => {
  const keyed = (key) => factory.create().set('Idempotency-Key', key).then(ok);
  await keyed('old');
  await factory.moveClockTo(later(factory.clock.now(), 366 * DAY));
  await keyed('new');
  const incoming = join(factory.site.dataDir, 'incoming');
  for (const [name, age] of Object.entries({ abandoned: 2 * HOUR, arriving: MINUTE })) {
    const time = later(factory.clock.now(), -age);
    writeFileSync(join(incoming, name), 'half a file');
    utimesSync(join(incoming, name), time, time);
  }
  await schedule().runDueJobs();
  expect(readdirSync(incoming)).toEqual(['arriving']);
  expect(await count('idempotency_keys')).toBe(1);
  expect(await count('sign_ins')).toBe(8);
  expect(await count("account_events WHERE type = 'signed_in'")).toBe(8);
  expect(await count("account_events WHERE type = 'user_created'")).toBe(8);
});

test('pruning keeps the last days, all that are not daily, and their files, and never races a backup', async () => {
  const backups = folder('pruned');
  ok(await factory.create());
  const names = [];
  const installation = await installationOf(factory.platform.database.read);
  const pruneTo = async (days) => (await prune(backups, { installation, days }))?.removed;
  for (const [time, kind] of [
    ['01T02', 'manual'],
    ['02T02', 'daily'],
    ['03T02', 'daily'],
    ['20T02', 'daily'],
    ['20T03', 'daily'],
  ] as const) {
    factory.clock.moveTo(new Date(`2030-01-${time}:00:00Z`));
    names.push((await takeSnapshot(factory.platform, backups, { kind })).name);
  }
  // As a running backup leaves it: a file in the pool that no finished snapshot names yet.
  const unclaimed = join(backups.files, '00', '0'.repeat(64));
  mkdirSync(join(backups.files, '00'), { recursive: true });
  for (const path of [unclaimed, join(backups.partial, 'draft')]) writeFileSync(path, 'new');
  const release = await waitForLock(backups.lock, 'shared');
  expect(await pruneTo(2)).toBeUndefined();
  expect(existsSync(unclaimed)).toBe(true);
  release();

  expect(await pruneTo(2)).toEqual([names[1], names[3]]);
  expect([existsSync(unclaimed), pathsUnder(backups.partial)]).toEqual([false, []]);
  expect((await backups.list()).map(({ name }) => name)).toEqual([names[0], names[2], names[4]]);
  for (const { name } of await backups.list()) await verifySnapshot(backups, name);

  const { database } = factory.platform;
  const read = database.readAtOneMoment.bind(database);
  jest.spyOn(database, 'readAtOneMoment').mockImplementationOnce(async (work) => {
    expect(await pruneTo(1)).toBeUndefined();
    return read(work);
  });
  await verifySnapshot(
    backups,
    (await takeSnapshot(factory.platform, backups, { kind: 'daily' })).name,
  );
});
