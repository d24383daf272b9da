import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS } from '../../../db';
import { BackupFolder } from '../../src/backup/backup-folder';
import { readPart } from '../../src/backup/parts';
import { EMPTIED_ON_RESTORE, finishRestore, replaceTables } from '../../src/backup/replace-tables';
import { verifySnapshot } from '../../src/backup/verify-snapshot';
import { openPlatform } from '../../src/cli/open-platform';
import { startServer } from '../../src/cli/serve';
import { MovableClock } from '../../src/platform/clock';
import { Settings } from '../../src/platform/settings';
import { Client } from '../support/client';
import { afterwards, doorflow, newSite } from '../support/processes';
import { ENGINE } from '../support/site';
import { execute, withData } from '../support/stored';

// Each archive was made by its release's own build, with scripts/make-release-fixture.mjs, and
// never changes. If this test fails, mend the migration or the answer.
const RELEASES = join(__dirname, '../fixtures/releases');

/** Columns that are worked out from others, and so may be worked out anew or dropped. */
const DERIVED = [
  'orders.unfinished',
  'orders.search_all',
  'orders.search_number',
  'orders.search_project',
  'orders.search_orderer',
  'inbound_batches.search_number',
  'outbound_batches.search_number',
];

/** A restore moves today's counter on, and `check` compares the counters with the orders. */
const MOVED_BY_RESTORE = 'order_counters.last_number';

/** Lists that later versions may add to. */
const GROWING = ['capabilities'];

const withoutSignature = (text) => text.replace(/\?sid=[^"]*/g, '');

/** Matches a released value, and allows what has been added beside it. */
function atLeast(value, key?) {
  if (Array.isArray(value)) {
    const each = value.map((item) => atLeast(item));
    return GROWING.includes(key) ? expect.arrayContaining(each) : each;
  }
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([name, of]) => [name, atLeast(of, name)]));
}

async function unpack(archive) {
  const { dataDir: folder } = await newSite('sqlite');
  execFileSync('tar', ['-xzf', join(RELEASES, archive)], { cwd: folder });
  const backups = new BackupFolder(join(folder, 'backup'));
  const snapshot = await verifySnapshot(backups, (await backups.list())[0].name);
  const recorded = readFileSync(join(folder, 'answers.json'), 'utf8');
  return { folder, backups, snapshot, ...JSON.parse(withoutSignature(recorded)) };
}

/** A site as the release left it: its backups inside the data folder, and all open to others. */
async function siteOf({ folder, backups, snapshot }) {
  const site = await newSite();
  cpSync(backups.path, join(site.dataDir, 'backups'), { recursive: true });
  cpSync(backups.files, join(site.dataDir, 'files'), { recursive: true });
  if (ENGINE === 'sqlite') {
    cpSync(join(folder, 'data'), site.dataDir, { recursive: true });
  } else {
    const released = MIGRATIONS.slice(0, snapshot.manifest.migrations.length);
    const saved = { ...snapshot, folder: join(backups.snapshots, snapshot.name) };
    const load = (old) => replaceTables(old, saved).then(() => finishRestore(old.database));
    await withData(site, load, released);
  }
  execFileSync('chmod', ['-R', 'go+rX', site.dataDir]);
  return site;
}

/** The release dated the void of order 32's mistyped payment on the day that it was made. */
const VOID = { id: 76, paymentsDay: '2026-11-28' };

const withVoidRedated = (entry, column) =>
  entry.id === VOID.id ? { ...entry, [column]: VOID.paymentsDay } : entry;

async function expectEveryColumnKept(site, { backups, snapshot }, ...others) {
  const leftOut = [...DERIVED, ...others];
  const plain = (value, column) => {
    if (value instanceof Date) return value.toISOString().slice(0, 23).replace('T', ' ');
    return GROWING.includes(column) ? JSON.parse(value) : value;
  };
  for (const table of snapshot.manifest.tables) {
    if (EMPTIED_ON_RESTORE.includes(table.name)) continue;
    const columns = table.columns.filter((name) => !leftOut.includes(`${table.name}.${name}`));
    const rowOf = (valueOf) =>
      Object.fromEntries(columns.map((name) => [name, plain(valueOf(name), name)]));
    const stored = (await execute(site, `SELECT * FROM ${table.name}`)).map((row) =>
      rowOf((name) => row[name]),
    );
    for await (const values of readPart(join(backups.snapshots, snapshot.name), table)) {
      const row = rowOf((name) => values[table.columns.indexOf(name)]);
      const expected = table.name === 'money_entries' ? withVoidRedated(row, 'day') : row;
      expect(stored.filter(({ id }) => id === row.id)).toContainEqual(atLeast(expected));
    }
  }
}

/** On the day of the recording, since some answers count days. */
async function signInAt(site, at) {
  const clock = new MovableClock();
  clock.moveTo(new Date(at));
  const server = await startServer(await openPlatform(new Settings(site.env), clock));
  afterwards(() => server.stop());
  return new Client(server.url).signIn('admin', 'doorflow-demo');
}

/** The release showed order 13's mistyped 130 frames as received, and their reversal as an adjustment. */
function withReversalTakenOff(ledger) {
  const corrected = (line) =>
    line.product_type_name === 'door_frame' && [13, undefined].includes(line.order_id)
      ? { ...line, inbound: line.inbound - 130, adjustment: line.adjustment + 130 }
      : line;
  return {
    ...ledger,
    results: ledger.results.map(corrected),
    totals: ledger.totals.map(corrected),
  };
}

/** The release showed two orders under the names that their customer had before a merge and a rename. */
const withTodaysCustomerName = (order) =>
  JSON.parse(JSON.stringify(order).replace(/"宏达门业(（城东店）)?"/g, '"宏达门窗有限公司"'));

function putRight(path, answer) {
  if (['orders/32', 'orders/33'].includes(path)) return withTodaysCustomerName(answer);
  if (path.startsWith('reports/stock-ledger')) return withReversalTakenOff(answer);
  if (path !== 'orders/32/money') return answer;
  return { ...answer, payments: answer.payments.map((one) => withVoidRedated(one, 'paid_on')) };
}

async function expectEveryAnswerKept(admin, { answers }) {
  for (const [path, answer] of Object.entries<object>(answers)) {
    let now = JSON.parse(withoutSignature(JSON.stringify(await admin.read(path))));
    if (Array.isArray(answer)) {
      // Signing in has just changed the admin's last sign-in, and later versions may add roles.
      if (path === 'resources/users') now[0].last_login = answer[0].last_login;
      now = now.filter(({ id }) => answer.some((row) => row.id === id));
    }
    expect({ [path]: now }).toMatchObject({ [path]: atLeast(putRight(path, answer)) });
  }
}

describe.each(readdirSync(RELEASES))('the data of release %s', (archive) => {
  test('is upgraded in place with every value kept, and its snapshots stay its own', async () => {
    const release = await unpack(archive);
    const site = await siteOf(release);
    expect(await doorflow(site, 'migrate')).toContain('-before-migrate');
    expect(existsSync(join(site.dataDir, 'backups'))).toBe(false);
    await verifySnapshot(new BackupFolder(site.backupDir), release.snapshot.name);
    for (const folder of [site.dataDir, join(site.dataDir, 'files'), site.backupDir]) {
      expect(statSync(folder).mode & 0o077).toBe(0);
    }
    await expectEveryColumnKept(site, release);
    expect(await doorflow(site, 'check')).toContain('All is in order');

    const admin = await signInAt(site, release.at);
    await expectEveryAnswerKept(admin, release);
    const { order_file, customer, customer_id } = await admin.read('orders/1');
    expect((await admin.read(`resources/customers/${customer_id}`)).name).toBe(customer);
    // Where the release stored owners, they were compared above. Otherwise the creator is the owner.
    const orders = release.snapshot.manifest.tables.find(({ name }) => name === 'orders');
    const hadOwners = orders.columns.includes('owner_id');
    for (const order of hadOwners ? [] : (await admin.read('orders/all')).results) {
      for (const { owner, user } of [order, ...order.outbound_batches]) expect(owner).toEqual(user);
    }
    const [{ checksum }] = await execute(
      site,
      "SELECT checksum FROM attachments WHERE order_id = 1 AND field = 'order_file'",
    );
    expect(hash('sha256', (await admin.download(order_file)).body)).toBe(checksum);

    const output = await doorflow(site, 'backup', site.backupDir, '--keep', '1');
    expect(output).toContain(`Removed ${release.snapshot.name}`);
    expect(output).not.toContain('other data');
  });

  test('is restored from its backup with every value kept', async () => {
    const release = await unpack(archive);
    const site = await newSite();
    await doorflow(site, 'restore', release.backups.path);
    await expectEveryColumnKept(site, release, MOVED_BY_RESTORE);
    expect(await doorflow(site, 'check')).toContain('All is in order');
    await expectEveryAnswerKept(await signInAt(site, release.at), release);
    const output = await doorflow(site, 'backup', release.backups.path, '--keep', '1');
    expect(output).toContain(`Removed ${release.snapshot.name}`);
  });

  test('is not adopted by other data of a release that is upgraded beside it', async () => {
    const { backups, snapshot } = await unpack(archive);
    const site = await newSite();
    const other = join(site.dataDir, 'other');
    cpSync(join(__dirname, '../fixtures/format-1'), other, { recursive: true });
    await doorflow(site, 'restore', other);
    const output = await doorflow(site, 'backup', backups.path, '--keep', '1');
    expect(output).toContain(`--snapshot ${snapshot.name}`);
    await verifySnapshot(backups, snapshot.name);
  });
});
