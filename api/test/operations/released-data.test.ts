import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { addDays, addMonths } from '@contract';
import { BackupFolder } from '@api/backup/backup-folder';
import { readPart } from '@api/backup/parts';
import { EMPTIED_ON_RESTORE, finishRestore, replaceTables } from '@api/backup/replace-tables';
import { verifySnapshot } from '@api/backup/verify-snapshot';
import { openPlatform } from '@api/cli/open-platform';
import { startServer } from '@api/cli/serve';
import { MovableClock } from '@api/platform/clock';
import { Settings } from '@api/platform/settings';
import { MIGRATIONS } from '../../../db';
import { Client, ok } from '../support/client';
import { afterwards, doorflow, newSite } from '../support/processes';
import { ENGINE } from '../support/site';
import { execute, withData } from '../support/stored';

// Each archive was made by its release's own build, with scripts/make-release-fixture.mjs, and
// never changes. If this test fails, mend the migration.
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
  return { folder, backups, snapshot };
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
      if (table.name === 'money_entries' && row.id === VOID.id) row.day = VOID.paymentsDay;
      expect(stored.filter(({ id }) => id === row.id)).toContainEqual(atLeast(row));
    }
  }
}

/** The clock stands at the snapshot's time, so that the server finds no daily backup due. */
async function signInTo(site, { backups }) {
  const clock = new MovableClock();
  clock.moveTo((await backups.list())[0].takenAt);
  const server = await startServer(await openPlatform(new Settings(site.env), clock));
  afterwards(() => server.stop());
  return new Client(server.url).signIn('admin', 'doorflow-demo');
}

/** Every archive holds the demo. Later ones add imported orders, money and customers' changes. */
async function expectKnownFacts(admin, { snapshot }) {
  expect(await admin.read('orders/5')).toMatchObject({
    project_name: '城东医院东区',
    customer: '华庭置业有限公司',
    status: 'partial_inbound_outbound',
    total_quantity: 152,
    total_inbound_quantity: 72,
    total_outbound_quantity: 72,
  });
  expect((await admin.read('orders/5/events')).count).toBe(9);
  expect(await admin.read('setup/')).toMatchObject({ state: 'running', checklist: null });
  expect(await admin.read('company/')).toMatchObject({ name: '', public_url: null });
  const stages = await admin.read('resources/stages');
  expect(stages.map(({ name }) => name)).toEqual(['下料', '折弯', '焊接', '喷涂', '包装']);
  const tracker = await new Client(admin.url).signIn('workshop_tracker', 'doorflow-demo');
  const { order } = ok(await tracker.post('orders/5/progress', { stage_id: stages[2].id }));
  expect(order.progress.stage.name).toBe('焊接');
  const { results } = ok(await admin.get('orders/all').query({ q: '东区 cdyy' }));
  expect(results.map(({ id }) => id)).toContain(5);
  expect((await admin.read('orders/13')).inbound_batches).toMatchObject([
    { quantity: 130, reversed: true },
  ]);
  if (!snapshot.manifest.tables.some(({ name }) => name === 'money_entries')) return;

  expect(await admin.read('orders/32')).toMatchObject({
    project_name: '𠮷祥苑',
    legacy_number: '旧-Ａ02',
    customer: '宏达门窗有限公司',
    customer_as_typed: '宏达门业',
    total_inbound_quantity: 7,
    total_outbound_quantity: 3,
    outbound_batches: [{ ranges: [{ first: 'ZZ000101', last: 'ZZ000103' }] }],
  });
  expect(await admin.read('orders/32/money')).toMatchObject({
    amount: '9500.50',
    paid: '3999.50',
    outstanding: '5501.00',
  });
}

/** The balances and statements are what the release's rules make of the rows that it stored. */
async function expectSameMoney(admin, { backups, snapshot }) {
  const rowsOf = async (name) => {
    const table = snapshot.manifest.tables.find((one) => one.name === name);
    const rows = [];
    for await (const values of table ? readPart(join(backups.snapshots, snapshot.name), table) : [])
      rows.push(Object.fromEntries(table.columns.map((column, index) => [column, values[index]])));
    return rows;
  };
  const customerOf = new Map((await rowsOf('orders')).map((row) => [row.id, row.customer_id]));
  const stored = await rowsOf('money_entries');
  const standing = stored.filter(
    ({ id, kind }) => kind !== 'reversal' && !stored.some((other) => other.reverses_id === id),
  );
  const yuan = (entries, of) => (entries.reduce((sum, one) => sum + of(one), 0) / 100).toFixed(2);
  const owed = (entries) => yuan(entries, ({ ordered, paid }) => ordered - paid);

  const { results } = await admin.read('reports/balances/');
  const customers = new Set(stored.map(({ order_id }) => customerOf.get(order_id)));
  expect(new Set(results.map(({ customer_id }) => customer_id))).toEqual(customers);
  for (const { customer_id, ...listed } of results) {
    const own = standing.filter(({ order_id }) => customerOf.get(order_id) === customer_id);
    const paid = yuan(own, (entry) => entry.paid);
    expect(listed).toMatchObject({ balance: owed(own), paid, credit: '0.00' });
    for (const month of new Set(own.map(({ day }) => day.slice(0, 7)))) {
      const to = addDays(`${addMonths(month, 1)}-01`, -1);
      const path = `customers/${customer_id ?? 'none'}/statement/?to=${to}`;
      const { opening, closing, rows } = await admin.read(path);
      const listedMoney = rows.filter((row) => row.quantity === null);
      expect({
        opening,
        closing,
        rows: listedMoney
          .map((row) => `${row.date} ${row.order_id} ${row.ordered ?? row.paid}`)
          .sort(),
      }).toEqual({
        opening: owed(own.filter(({ day }) => day < month)),
        closing: owed(own.filter(({ day }) => day <= to)),
        rows: own
          .filter(({ day }) => day.startsWith(month))
          .map((row) => `${row.day} ${row.order_id} ${yuan([row], () => row.ordered + row.paid)}`)
          .sort(),
      });
    }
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

    const admin = await signInTo(site, release);
    await expectKnownFacts(admin, release);
    await expectSameMoney(admin, release);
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
    await expectKnownFacts(await signInTo(site, release), release);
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
