import { UpkeepService } from '@api/upkeep/upkeep.service';
import { Client, ok } from './support/client';
import { Factory } from './support/factory';
import { doorflow } from './support/processes';
import { ADMIN_PASSWORD } from './support/site';

const ADDRESS = 'https://oa.example';
const factory = new Factory();

// A trusted proxy lets a test sign in as another computer would.
beforeAll(async () => {
  await factory.open({ env: { DOORFLOW_TRUST_PROXY: 'loopback' } });
  factory.admin = await new Client(factory.url).signIn('admin', ADMIN_PASSWORD);
});
afterAll(() => factory.close());

const setup = () => factory.admin.read('setup/');
const dismiss = (dismissed) => factory.admin.put('setup/', { dismissed }).then(ok);
const ticked = async () =>
  Object.entries<{ done: boolean }>((await setup()).checklist)
    .filter(([, { done }]) => done)
    .map(([name]) => name);
const signInAt = (origin, client, password = ADMIN_PASSWORD) =>
  new Client(factory.url)
    .post('users/login/', { username: 'admin', password })
    .set({ Origin: origin, 'X-Forwarded-For': client });

test('the checklist can be dismissed and shown again', async () => {
  expect(await ticked()).toEqual([]);
  expect(await dismiss(true)).toMatchObject({ state: 'dismissed', checklist: null });
  expect((await dismiss(false)).state).toBe('open');
});

test('the company, staff and orders tick themselves', async () => {
  ok(await factory.admin.put('company/', { name: '永安门业' }));
  await factory.hire(['admin']);
  expect(await ticked()).toEqual(['company']);
  await factory.hireAll(factory.url);
  ok(await factory.admin.post('resources/customers', { name: '宏达门业' }));
  expect(await ticked()).toEqual(['company', 'staff']);
  ok(await factory.create());
  expect(await ticked()).toEqual(['company', 'staff', 'records']);
});

test('the address is ticked only once another computer has signed in at it', async () => {
  ok(await factory.admin.put('company/', { public_url: ADDRESS }));
  ok(await signInAt(ADDRESS, '127.0.0.1'));
  ok(await signInAt('https://other.example', '203.0.113.9'));
  await signInAt(ADDRESS, '203.0.113.9', 'not the password');
  expect(await ticked()).not.toContain('address');

  ok(await signInAt(ADDRESS, '203.0.113.9'));
  ok(await signInAt('https://other.example', '203.0.113.9'));
  expect(await ticked()).toContain('address');
  ok(await factory.admin.put('company/', { public_url: 'https://mistyped.example' }));
  expect(await ticked()).not.toContain('address');
  ok(await factory.admin.put('company/', { public_url: ADDRESS }));
});

test("a browser on a container's host is no other computer", async () => {
  const host = 'http://203.0.113.20:3000';
  ok(await factory.admin.put('company/', { public_url: host }));
  ok(await signInAt(host, '203.0.113.20'));
  expect(await ticked()).not.toContain('address');
  ok(await factory.admin.put('company/', { public_url: ADDRESS }));
  expect(await ticked()).toContain('address');
});

test('a backup on another disk ends the checklist for good, and one beside the data does not', async () => {
  const upkeep = factory.server.app.get(UpkeepService);
  const look = upkeep.backups.bind(upkeep);
  // A test cannot count on a second disk.
  const onDisk = (disk) =>
    jest.spyOn(upkeep, 'backups').mockImplementationOnce(async () => ({ ...(await look()), disk }));

  onDisk('other');
  expect((await setup()).checklist.backup).toMatchObject({
    done: false,
    problem: expect.stringContaining('还没有备份'),
  });
  await doorflow(factory.site, 'backup', factory.site.backupDir);
  expect((await setup()).checklist.backup).toMatchObject({
    done: false,
    disk: 'same',
    last_backup_at: expect.any(String),
  });
  onDisk('unknown');
  expect((await setup()).checklist.backup.done).toBe(false);
  onDisk('other');
  expect((await setup()).state).toBe('running');
  expect(await dismiss(false)).toMatchObject({ state: 'running', checklist: null });
});
