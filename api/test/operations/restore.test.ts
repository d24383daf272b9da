import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { BackupFolder } from '@api/backup/backup-folder';
import { restore } from '@api/backup/restore';
import { takeSnapshot } from '@api/backup/take-snapshot';
import { verifySnapshot } from '@api/backup/verify-snapshot';
import { openPlatform } from '@api/cli/open-platform';
import { DAY, HOUR, MINUTE } from '@api/platform/clock';
import { Settings } from '@api/platform/settings';
import { Client, expectRefusal, ok } from '../support/client';
import { problemsIn } from '../support/doors';
import { Factory } from '../support/factory';
import { afterwards, attempt, doorflow, failure, newSite } from '../support/processes';
import { SEED, soak } from '../support/soak';
import { PASSWORD } from '../support/staff';
import { execute } from '../support/stored';

// What a restore must not take back in time: numbers, ids, accounts and robots.

const ROBOTS = { DOORFLOW_ROBOT_ORIGIN: 'http://127.0.0.1' };

/** A factory whose server is stopped for a restore, and started on whichever site that was into. */
class Restorable extends Factory {
  backups;

  static async begin() {
    const factory = await new Restorable().openWithStaff(ROBOTS);
    const first = factory.site;
    factory.backups = (await newSite('sqlite')).dataDir;
    afterwards(() => factory.stopServer().then(() => first.remove()));
    return factory;
  }

  backUp = async () => /Saved (\S+)/.exec(await doorflow(this.site, 'backup', this.backups))[1];

  /** `work` runs with the server stopped. Those who can sign in afterwards do. */
  async restartOn(site, work) {
    const people = this.signIns();
    await this.stopServer();
    const result = await work();
    await this.open({ site, env: ROBOTS });
    await this.welcomeBack(this.url, people);
    return result;
  }

  restoreInto = (site, ...options) =>
    this.restartOn(site, () => doorflow(site, 'restore', this.backups, '--force', ...options));

  logIn = (username, password = PASSWORD) =>
    new Client(this.url).post('users/login/', { username, password });

  deactivate = async ({ user }) =>
    ok(await this.admin.put(`resources/users/${user.id}`, { is_active: false }));

  addRobot = async (name) =>
    ok(
      await this.admin.post('resources/robots', {
        name,
        vendor: 'wecom',
        url: `http://127.0.0.1/cgi-bin/webhook/send?key=${encodeURIComponent(name)}`,
        events: ['outbound_approved'],
      }),
    );

  warningOf = async (wanted) =>
    (await this.admin.read('upkeep/')).warnings.find(({ kind }) => kind === wanted);
}

test('a restore over the same data goes on from its counters, and keeps its accounts and robots', async () => {
  const factory = await Restorable.begin();
  const leaver = await factory.hire(['finance'], 'leaver');
  const forgetful = await factory.hire(['order_clerk'], 'forgetful');
  const [kept, silenced] = [await factory.addRobot('甲群'), await factory.addRobot('乙群')];
  ok(await factory.create());
  await factory.backUp();

  const lost = await factory.stocked({ door_frame: 2 });
  const { order_number } = await factory.order(lost);
  await factory.deactivate(leaver);
  const change = { old_password: PASSWORD, new_password: 'changed-since' };
  ok(await forgetful.post('users/me/password/', change));
  const role = ok(await factory.admin.post('resources/roles', { display_name: '新角色' }));
  await factory.hire([role.name], 'newcomer');
  ok(await factory.admin.put(`resources/robots/${silenced.id}`, { is_active: false }));
  expect(await factory.restoreInto(factory.site)).toContain('stay as they were');

  expectRefusal(await factory.admin.get(`orders/${lost}/`), 404);
  const next = await factory.orderAt('in_production');
  expect(next).toBe(lost + 1);
  expect((await factory.order(next)).order_number).toBe(order_number.replace(/002$/, '003'));
  expect(ok(await factory.receive(next, { door_frame: 1 })).batch.id).toBe(2);
  expect((await factory.admin.read('orders/all/')).count).toBe(2);
  expect(await problemsIn(factory)).toEqual([]);

  expectRefusal(await factory.logIn('leaver'), 401, '已停用');
  expectRefusal(await factory.logIn('forgetful'), 401);
  ok(await factory.logIn('forgetful', 'changed-since'));
  expect(ok(await factory.logIn('newcomer')).user.role_display_names).toEqual(['新角色']);
  const changes = ok(
    await factory.admin.list('account-events', { filter: { type: 'user_changed' } }),
  );
  expect(changes).toMatchObject([{ user: { username: 'leaver' } }]);
  expect(ok(await factory.admin.list('robots'))).toMatchObject([
    { id: kept.id, is_active: true },
    { id: silenced.id, is_active: false },
  ]);
});

test('a restore that was cut off still keeps the accounts and numbers when it is run again', async () => {
  const factory = await Restorable.begin();
  const leaver = await factory.hire(['finance'], 'leaver');
  await factory.backUp();
  const { order: lost } = ok(await factory.create());
  await factory.deactivate(leaver);
  await factory.restartOn(factory.site, async () => {
    await doorflow(factory.site, 'restore', factory.backups, '--force');
    await execute(factory.site, 'CREATE TABLE restore_in_progress (id INTEGER PRIMARY KEY)');
    await execute(factory.site, 'UPDATE users SET is_active = TRUE');
    await execute(factory.site, 'DELETE FROM order_counters');
    await doorflow(factory.site, 'restore', factory.backups);
  });
  expectRefusal(await factory.logIn('leaver'), 401, '已停用');
  const { order } = ok(await factory.create());
  expect(order.id).toBeGreaterThan(lost.id);
  expect(order.order_number).not.toBe(lost.order_number);
});

test('a restore into an empty database lists who can sign in, and switches the robots off', async () => {
  const factory = await Restorable.begin();
  await factory.deactivate(await factory.hire(['finance'], 'leaver'));
  const robot = await factory.addRobot('车间群');
  await factory.backUp();
  const trial = await newSite();
  const output = await factory.restoreInto(trial);
  expect(output).toMatch(/These users can sign in.*\n {2}finance +财务部\n/s);
  expect(output).not.toContain('leaver');
  expect(output).toContain('Group robots switched off: 1');

  // A second try in the same place must not bring them back either.
  await factory.restoreInto(trial);
  expect((await factory.admin.read(`resources/robots/${robot.id}`)).is_active).toBe(false);
  expect((await factory.warningOf('robots_stopped')).message).toContain('“车间群”已自动停用');
  ok(await factory.admin.put(`resources/robots/${robot.id}`, { is_active: true }));
  expect(await factory.warningOf('robots_stopped')).toBeUndefined();
});

test('a copy that was left behind does not bring its old accounts back', async () => {
  const factory = await Restorable.begin();
  const leaver = await factory.hire(['finance'], 'leaver');
  const leftBehind = factory.site;
  await factory.backUp();
  await factory.restoreInto(await newSite());
  await factory.deactivate(leaver);
  await factory.backUp();
  expect(await factory.restoreInto(leftBehind)).toContain('These users can sign in');
  expectRefusal(await factory.logIn('leaver'), 401, '已停用');
});

test('a copy that was left behind at the snapshot does not repeat the numbers given since', async () => {
  const factory = await Restorable.begin();
  const leftBehind = factory.site;
  ok(await factory.create());
  await factory.backUp();
  await factory.restoreInto(await newSite());
  expect(await factory.restoreInto(leftBehind)).toContain('skip ahead');
  expect(ok(await factory.create()).order.order_number).toMatch(/-\d{5}$/);
});

test('a trial copy that becomes the real server takes the real accounts, and skips again', async () => {
  const factory = await Restorable.begin();
  const leaver = await factory.hire(['finance'], 'leaver');
  const [real, trial] = [factory.site, await newSite()];
  await factory.backUp();
  await doorflow(trial, 'restore', factory.backups);
  await execute(trial, 'DELETE FROM order_counters');
  const { order: lost } = ok(await factory.create());
  expect(await doorflow(trial, 'restore', factory.backups, '--force')).toContain('skip ahead');

  await doorflow(trial, 'reset-password', 'salesman');
  await factory.deactivate(leaver);
  await doorflow(real, 'backup', factory.backups);
  expect(await factory.restoreInto(trial)).toContain('These users can sign in');
  expectRefusal(await factory.logIn('leaver'), 401, '已停用');
  expect(ok(await factory.create()).order.order_number).not.toBe(lost.order_number);
});

test('a restore stops while the clock is earlier than its snapshot', async () => {
  const factory = await Restorable.begin();
  factory.clock.advance(40 * DAY);
  await takeSnapshot(factory.platform, new BackupFolder(factory.backups), { kind: 'manual' });
  const site = await newSite();
  expect(await attempt(site, 'restore', factory.backups)).toEqual(failure('Correct the clock'));
  expect(await doorflow(site, 'restore', factory.backups, '--clock-is-right')).toContain(
    'Restored',
  );
});

test('in any history of backups, losses and restores, no order number or id names two orders', async () => {
  const step = fc.oneof(
    fc.tuple(fc.constant('backUp')),
    fc.tuple(fc.constant('wait'), fc.constantFrom(MINUTE, 9 * HOUR, 3 * DAY)),
    // Into an empty database or over the data, and from the same folder or from a copy off site.
    {
      weight: 3,
      arbitrary: fc.tuple(fc.constant('restore'), fc.nat(), fc.boolean(), fc.boolean()),
    },
  );
  const history = fc.asyncProperty(
    fc.array(step, { minLength: 5, maxLength: 7 }),
    async (steps) => {
      const factory = await Restorable.begin();
      const backups = new BackupFolder(factory.backups);
      const [names, given] = [[], []];
      const actions = {
        async backUp() {
          names.push((await takeSnapshot(factory.platform, backups, { kind: 'manual' })).name);
        },
        wait: (time) => factory.moveClockTo(factory.clock.now().getTime() + time),
        async restore(which, isLost, isFromCopy) {
          if (isFromCopy) {
            // A copy knows nothing of earlier restores, so only the time that has passed can help.
            rmSync(join(backups.path, 'last-skip.json'), { force: true });
            factory.clock.advance(DAY);
          }
          const site = isLost ? await newSite() : factory.site;
          const snapshot = await verifySnapshot(backups, names[which % names.length]);
          await factory.restartOn(site, async () => {
            const platform = await openPlatform(new Settings(site.env), factory.clock);
            await restore(platform, backups, snapshot, { force: true, report() {} });
            await platform.database.close();
          });
        },
      };
      for (const [action, ...values] of [['backUp'], ...steps]) {
        await actions[action](...values);
        for (const { order } of [ok(await factory.create()), ok(await factory.create())]) {
          // A lower one would be new today, and meet an old one on a later day.
          expect(order.id).toBeGreaterThan(given.at(-1)?.id ?? 0);
          expect(given.map(({ order_number }) => order_number)).not.toContain(order.order_number);
          given.push(order);
        }
      }
      expect(await problemsIn(factory)).toEqual([]);
    },
  );
  await fc.assert(history, { seed: SEED, numRuns: soak(2, 20) });
});

test('backups that lay in the data folder join a folder that already has some', async () => {
  const site = await newSite();
  await doorflow(site, 'restore', await copyOfFormat1());
  const former = join(site.dataDir, 'backups');
  await doorflow(site, 'backup', former);
  await doorflow(site, 'backup', site.backupDir);
  expect(await doorflow(site, 'migrate')).toContain(`Moved the backups from ${former}`);
  const backups = new BackupFolder(site.backupDir);
  const listed = await backups.list();
  expect(listed).toHaveLength(2);
  for (const { name } of listed) await verifySnapshot(backups, name);
  expect(readdirSync(site.dataDir)).not.toContain('backups');
});

test('a backup into a shared folder closes only its own part to others', async () => {
  const site = await newSite();
  await doorflow(site, 'restore', await copyOfFormat1());
  mkdirSync(site.backupDir);
  chmodSync(site.backupDir, 0o755);
  writeFileSync(join(site.backupDir, '别人的文件.txt'), '');
  await doorflow(site, 'backup', site.backupDir);
  const modeOf = (name) => statSync(join(site.backupDir, name)).mode & 0o777;
  expect(['.', 'snapshots', 'files'].map(modeOf)).toEqual([0o755, 0o700, 0o700]);
});

async function copyOfFormat1() {
  const { dataDir } = await newSite('sqlite');
  cpSync(join(__dirname, '../fixtures/format-1'), dataDir, { recursive: true });
  return dataDir;
}
