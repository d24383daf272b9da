import { cpSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Client, file, ok } from '../support/client';
import { useFactory } from '../support/factory';
import { attempt, doorflow, failure, newSite, serve } from '../support/processes';
import { ADMIN_PASSWORD, ENGINE } from '../support/site';
import { contentsOf as storedIn, execute, pathsUnder } from '../support/stored';
import { Workload } from '../support/workload';

const factory = useFactory();
const AWKWARD = `a\u2028b\n"\\'? 𠮷😀 null`;

const newFolder = async () => join((await newSite('sqlite')).dataDir, 'backups');
const afterRestore = (contents) => ({ ...contents, sign_ins: [], scheduled_jobs: [] });
const named = (folder, ending) => pathsUnder(folder).find((path) => path.endsWith(ending));

/** A restore skips some order numbers, so of the counters only those that orders have are compared. */
const contentsOf = async (site) => ({
  ...(await storedIn(site)),
  order_counters: await execute(
    site,
    'SELECT day, last_number - skipped AS used FROM order_counters WHERE last_number > skipped ORDER BY day',
  ),
});

async function backupOf(site) {
  const folder = await newFolder();
  await doorflow(site, 'backup', folder);
  return folder;
}

async function restoredFrom(folder, engine?, ...options) {
  const site = await newSite(engine);
  await doorflow(site, 'restore', folder, ...options);
  return site;
}

beforeAll(async () => {
  const id = await factory.orderAt('pending');
  ok(await factory.reviewTechnical(id, { technical_review_notes: AWKWARD }));
  ok(await factory.setAmount(id, '9999999999.99'));
  ok(await factory.pay(id, '9999999999.98'));
});

test('a backup taken under load is consistent, and goes to the other engine and back unchanged', async () => {
  const workload = new Workload(factory);
  await workload.more(80);
  const acknowledgedBefore = [...workload.acknowledged];
  const folder = await backupOf(factory.site);
  await workload.stop();
  expect(workload.failures).toEqual([]);
  expect(workload.acknowledged.length).toBeGreaterThan(acknowledgedBefore.length);

  const other = await restoredFrom(folder, 'sqlite');
  const expected = await contentsOf(other);
  const there = await restoredFrom(folder);
  const back = await restoredFrom(await backupOf(there), 'sqlite');
  expect(await contentsOf(there)).toEqual(expected);
  expect(await contentsOf(back)).toEqual(expected);
  expect(await doorflow(there, 'check')).toContain('All is in order');

  const { url } = await serve(there);
  const signedInBefore = Object.assign(new Client(url), { access: factory.admin.access });
  expect((await signedInBefore.get('users/me/')).status).toBe(401);
  const admin = await new Client(url).signIn('admin', ADMIN_PASSWORD);
  expect(await admin.read('orders/1/money/')).toMatchObject({
    amount: '9999999999.99',
    outstanding: '0.01',
  });
  workload.acknowledged = acknowledgedBefore;
  await workload.expectNothingLost(admin);
  const role = ok(await admin.post('resources/roles', { display_name: '恢复之后' }));
  expect(role.id).toBeGreaterThan(expected.roles.length);
});

test('a restore gives back every row and byte, also of tables longer than a page', async () => {
  const source = await newSite();
  await doorflow(source, 'demo', '--orders', '350');
  await execute(source, 'UPDATE orders SET production_notes = ?', [AWKWARD]);
  const original = await contentsOf(source);
  expect(original.order_events.length).toBeGreaterThan(4000);
  const restored = await restoredFrom(await backupOf(source), 'sqlite');
  expect(await contentsOf(restored)).toEqual(afterRestore(original));
});

test('snapshots share each file, replace a copy that has rotted, and are for their owner alone', async () => {
  const folder = await backupOf(factory.site);
  const before = pathsUnder(join(folder, 'files'));
  const untouched = statSync(before[1]).ino;
  writeFileSync(before[0], 'rotted');
  ok(await factory.create({ order_file: file('新.pdf', `new on ${ENGINE}`) }));
  await doorflow(factory.site, 'backup', folder);

  expect(pathsUnder(join(folder, 'files'))).toHaveLength(before.length + 1);
  expect(statSync(before[1]).ino).toBe(untouched);
  const [older] = (await doorflow(factory.site, 'restore', folder, '--list')).split('\n');
  expect(
    await doorflow(factory.site, 'restore', folder, '--verify', '--snapshot', older),
  ).toContain(`Verified ${older}`);
  for (const path of [folder, ...pathsUnder(folder).filter((path) => !path.endsWith('.lock'))]) {
    expect(statSync(path).mode & 0o077).toBe(0);
  }
});

test('a damaged backup is refused before anything is touched', async () => {
  const sound = await backupOf(factory.site);
  const target = await restoredFrom(sound);
  await execute(target, "UPDATE users SET phone = 'since the backup'");
  const before = await contentsOf(target);
  const flipByte = (path) =>
    writeFileSync(path, readFileSync(path).with(20, readFileSync(path)[20] ^ 1));
  const upload = basename(
    pathsUnder(join(sound, 'files')).find((path) => statSync(path).size > 20),
  );
  for (const [name, damage] of [
    ['table-orders.jsonl.gz', flipByte],
    ['table-users.jsonl.gz', rmSync],
    ['uploads.jsonl.gz', truncateSync],
    ['manifest.json', flipByte],
    [upload, flipByte],
    [upload, rmSync],
  ]) {
    const folder = await newFolder();
    cpSync(sound, folder, { recursive: true });
    damage(named(folder, name));
    const result = await attempt(target, 'restore', folder, '--force');
    expect(result).toEqual(failure(`damaged: ${named(sound, name).replace(sound, folder)}`));
  }
  expect(await contentsOf(target)).toEqual(before);
  expect(pathsUnder(target.backupDir)).toEqual([]);
});

test('data is replaced only by force, with no server running, and can be had back', async () => {
  const target = await restoredFrom(await backupOf(factory.site));
  const own = target.backupDir;
  await doorflow(target, 'backup', own);
  const saved = await contentsOf(target);
  await execute(target, "UPDATE orders SET production_notes = 'since the backup'");
  const replaced = await contentsOf(target);
  expect(await attempt(target, 'restore', own)).toEqual(failure('Add --force'));
  expect(await attempt(factory.site, 'restore', own, '--force')).toEqual(failure('Stop it'));
  expect(await contentsOf(target)).toEqual(replaced);

  const [safety] = /\S+-before-restore/.exec(await doorflow(target, 'restore', own, '--force'));
  expect(await contentsOf(target)).toEqual(saved);
  expect(await doorflow(target, 'restore', own, '--verify')).toContain('-manual');
  await doorflow(target, 'restore', own, '--force', '--snapshot', safety);
  expect(await contentsOf(target)).toEqual(replaced);
});

test('half a restore is never served, and can be run again', async () => {
  const folder = await backupOf(factory.site);
  const target = await restoredFrom(folder);
  const whole = await contentsOf(target);
  await execute(target, 'CREATE TABLE restore_in_progress (id INTEGER PRIMARY KEY)');
  await execute(target, 'DROP TABLE event_doors');
  expect(await attempt(target, 'serve')).toEqual(failure('did not finish'));
  await doorflow(target, 'restore', folder);
  expect(await contentsOf(target)).toEqual(whole);
});

test('an upload that is already lost does not stop the rest from being saved', async () => {
  const site = await restoredFrom(await backupOf(factory.site));
  rmSync(pathsUnder(join(site.dataDir, 'files'))[0]);
  const [folder, target] = [await newFolder(), await newSite()];
  const incomplete = {
    status: 2,
    output: expect.stringContaining('lacks 1 of the uploaded files'),
  };
  expect(await attempt(site, 'backup', folder)).toEqual(incomplete);
  expect(await attempt(target, 'restore', folder)).toEqual(incomplete);
  expect(await contentsOf(target)).toEqual(await contentsOf(site));
});

test('a wrong folder or database is named as the cause', async () => {
  const [site, folder] = [await newSite(), await newFolder()];
  expect(await attempt(site, 'backup', folder)).toEqual(failure('There is no Doorflow data'));
  expect(await attempt(site, 'restore', folder)).toEqual(failure('holds no snapshot'));
  await execute(site, 'CREATE TABLE payroll (id INTEGER PRIMARY KEY)');
  expect(await attempt(site, 'restore', await backupOf(factory.site), '--force')).toEqual(
    failure("not Doorflow's"),
  );
});
