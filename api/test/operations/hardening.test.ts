import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { LIMITS } from '@contract';
import { Settings } from '@api/platform/settings';
import { expectRefusal, file, ok } from '../support/client';
import { Factory, staffedCopy } from '../support/factory';
import { afterwards, doorflow, serve, until, withEnv } from '../support/processes';
import { ADMIN_PASSWORD, ENGINE } from '../support/site';
import { siteFrom } from '../support/site-copy';
import { PASSWORD, Staff } from '../support/staff';
import { contentsOf, pathsUnder } from '../support/stored';

const onLinux = process.platform === 'linux' ? test : test.skip;
const arriving = (site) => pathsUnder(join(site.dataDir, 'incoming'));

async function openFactory(env = {}) {
  const factory = await new Factory().openWithStaff(env);
  afterwards(() => factory.close());
  return factory;
}

async function openServer(env = {}) {
  const { copy, people } = await staffedCopy();
  const site = withEnv(await siteFrom(copy), env);
  afterwards(() => site.remove());
  const server = await serve(site);
  return { site, server, staff: await new Staff().welcomeBack(server.url, people) };
}

/** A new order whose file has begun to arrive. `finish` sends the rest, and gives the status. */
function beginUpload({ url, access }) {
  const upload = request(`${url}/api/orders/new/`, {
    method: 'POST',
    headers: {
      Authorization: `Bearer ${access}`,
      'Content-Type': 'multipart/form-data; boundary=b',
    },
  });
  const fields = {
    project_name: '慢',
    ordered_by: '王丽',
    order_type: 'engineering',
    'order_items[0][product_type_name]': 'door_leaf',
    'order_items[0][quantity]': 1,
  };
  const part = (name) => `--b\r\nContent-Disposition: form-data; name=${name}\r\n\r\n`;
  for (const name in fields) upload.write(`${part(`"${name}"`)}${fields[name]}\r\n`);
  upload.write(`${part('"order_file"; filename="a.pdf"')}%PDF-`);
  const status = once(upload, 'response').then(
    ([response]) => response.resume().statusCode,
    (error) => error.code,
  );
  async function finish(chunks = []) {
    for (const chunk of chunks) if (!upload.write(chunk)) await once(upload, 'drain');
    upload.end('\r\n--b--\r\n');
    return status;
  }
  return { status, finish };
}

test.each([
  ['', '127.0.0.1', 429],
  ['loopback', '192.0.2.1', 200],
  ['1', '192.0.2.1', 200],
])('with trusted proxy %j, a forwarded sign-in comes from %s', async (proxy, address, status) => {
  const factory = await openFactory({ DOORFLOW_TRUST_PROXY: proxy });
  const logIn = (password, from) =>
    factory.anonymous
      .post('users/login/', { username: 'finance', password })
      .set('X-Forwarded-For', from);
  for (let guess = 0; guess < 10; guess++) await logIn('a guess', `198.51.100.${guess}, 192.0.2.1`);
  expect(ok(await factory.admin.list('account-events'))[0].address).toBe(address);
  expect((await logIn(PASSWORD, '192.0.2.1')).status).toBe(429);
  expect((await logIn(PASSWORD, '192.0.2.2')).status).toBe(status);
});

test.each(['true', '0.0.0.0/0', '10.0.0.1,', 'proxy.local'])('%j is no trusted proxy', (value) => {
  expect(() => new Settings({ DOORFLOW_TRUST_PROXY: value })).toThrow('DOORFLOW_TRUST_PROXY must');
});

test('pages carry security headers that work over plain HTTP, and the log holds no secret', async () => {
  const { server, staff } = await openServer({ DOORFLOW_LOG_LEVEL: 'debug' });
  const { headers } = await staff.anonymous.get('/login');
  expect(headers['content-security-policy']).toContain("default-src 'self'");
  expect(headers['x-content-type-options']).toBe('nosniff');
  expect(JSON.stringify(headers)).not.toMatch(/upgrade-insecure|strict-transport|x-powered-by/);

  await staff.admin.signIn('admin', ADMIN_PASSWORD);
  await staff.hire(['finance']);
  const { order } = ok(await staff.create());
  ok(await staff.admin.download(order.order_file));
  ok(await staff.anonymous.post('auth/token/refresh/', { refresh: staff.admin.refresh }));
  await staff.anonymous.post('users/login/').type('json').send(`{"password":"${PASSWORD}`);
  const reset = ok(
    await staff.admin.post(`users/admin/users/${staff.finance.user.id}/reset-password/`),
  );
  await server.stop();
  expect(server.output).toContain('/api/files/');
  const link = new URL(order.order_file, server.url).searchParams;
  const { access, refresh } = staff.admin;
  const secrets = [ADMIN_PASSWORD, PASSWORD, reset.new_password, access, refresh, '$argon2'];
  for (const secret of [...secrets, link.get('sig'), link.get('sid')]) {
    expect(server.output).not.toContain(secret);
  }
});

test('a shutdown takes no new request, and finishes the one that has begun', async () => {
  const { site, server, staff } = await openServer();
  const upload = beginUpload(staff.order_clerk);
  await until(() => arriving(site).length > 0);
  const exit = server.stop();
  await until(() =>
    staff.anonymous.get('health/').then(
      () => false,
      () => true,
    ),
  );
  server.signal('SIGINT');
  expect([await upload.finish(), await exit]).toEqual([201, 0]);
  expect((await contentsOf(site)).orders).toHaveLength(1);
});

test('a search sees the write just before it, and a shutdown amid searches is clean', async () => {
  const { server, staff } = await openServer();
  const search = () => staff.admin.get(`orders/all/?q=${encodeURIComponent('刚写入')}`);
  for (const count of [1, 2, 3]) {
    ok(await staff.create({ project_name: `刚写入${count}` }));
    expect(ok(await search()).count).toBe(count);
  }
  const searches = Array.from({ length: 30 }, () =>
    search().then(
      ({ status }) => status,
      () => 'refused',
    ),
  );
  await Promise.race(searches);
  expect(await server.stop()).toBe(0);
  expect((await Promise.all(searches)).filter((end) => end !== 200 && end !== 'refused')).toEqual(
    [],
  );
});

test('a connection stays open between two polls', async () => {
  const LONGEST_POLL_MS = 60_000;
  const factory = await openFactory();
  const agent = new Agent({ keepAlive: true });
  afterwards(() => agent.destroy());
  const accepted = [];
  factory.server.app.getHttpServer().on('connection', (socket) => accepted.push(socket));
  const poll = () => factory.admin.get('todos/').agent(agent).then(ok);

  await poll();
  // The idle timer that the server has really set on this connection, so that we need not wait it out.
  expect(accepted[0].timeout).toBeGreaterThan(LONGEST_POLL_MS);
  await poll();
  expect(accepted).toHaveLength(1);
});

test('a refusal reaches someone who is still uploading', async () => {
  const { staff } = await openServer();
  const order_file = file('大.pdf', Buffer.alloc(5_000_000));
  for (let round = 0; round < 20; round++) {
    expectRefusal(await staff.finance.post('orders/new/', { order_file }), 403);
  }
});

test('an upload that stalls is ended, and leaves nothing', async () => {
  const factory = await openFactory();
  const server = factory.server.app.getHttpServer();
  expect(server.timeout).toBe(120_000);
  const connected = once(server, 'request');
  const upload = beginUpload(factory.order_clerk);
  const [{ socket }] = await connected;
  await until(() => arriving(factory.site).length > 0);
  socket.setTimeout(1);
  expect(await upload.status).toBe('ECONNRESET');
  await until(() => arriving(factory.site).length === 0);
});

onLinux(
  'with no room to write, a request gets 503 and stores nothing; with room, it succeeds',
  async () => {
    const { site, server, staff } = await openServer();
    const id = await staff.orderAt('in_production');
    const limitFilesTo = (bytes) =>
      execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    const before = await contentsOf(site);
    const create = () => staff.create({ order_file: file('大.pdf', Buffer.alloc(3_000_000)) });

    limitFilesTo(1000);
    expectRefusal(await create(), 503, '磁盘已满');
    if (ENGINE === 'sqlite') {
      expectRefusal(await staff.receive(id, { door_leaf: 1 }), 503);
      expectRefusal(await staff.create(), 503);
    }
    ok(await staff.admin.get(`orders/${id}/`));
    expect([await contentsOf(site), arriving(site)]).toEqual([before, []]);

    limitFilesTo('unlimited');
    ok(await create());
    ok(await staff.receive(id, { door_leaf: 1 }));
    expect(await doorflow(site, 'check')).toContain('All is in order');
  },
);

if (ENGINE === 'sqlite') {
  onLinux('twenty uploads of 50 MB at once add less than 100 MB of memory', async () => {
    const { site, server, staff } = await openServer();
    const megabytes = (name) =>
      Number(
        new RegExp(`${name}:\\s+(\\d+)`).exec(
          readFileSync(`/proc/${server.pid}/status`, 'utf8'),
        )[1],
      ) / 1024;
    ok(await staff.create());
    // Forgets the peak so far, which signing in has raised.
    writeFileSync(`/proc/${server.pid}/clear_refs`, '5');
    const before = megabytes('VmRSS');

    const chunks = Array(LIMITS.fileBytes / 65_536).fill(Buffer.alloc(65_536));
    const uploads = Array.from({ length: 20 }, () => beginUpload(staff.order_clerk));
    await until(() => arriving(site).length === 20);
    const statuses = await Promise.all(
      uploads.map(({ finish }) => finish(chunks.with(0, Buffer.alloc(1000)))),
    );
    expect(statuses).toEqual(Array(20).fill(201));
    expect(megabytes('VmHWM') - before).toBeLessThan(100);
  });
}
