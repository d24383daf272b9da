import { DAY, MINUTE } from '@api/platform/clock';
import { Client, expectRefusal, ok, statusesOf } from './support/client';
import { useFactory } from './support/factory';
import { ADMIN_PASSWORD } from './support/site';
import { PASSWORD } from './support/staff';

const factory = useFactory();
const logIn = (username, password) =>
  factory.anonymous.post('users/login/', { username, password });
const refresh = (client) =>
  factory.anonymous.post('auth/token/refresh/', { refresh: client.refresh });
const secondDevice = (client) => new Client(factory.url).signIn(client.user.username, PASSWORD);

async function expectSignedOut(client) {
  expectRefusal(await client.get('users/me/'), 401);
  expectRefusal(await refresh(client), 401);
}

test.each([undefined, null, '', '　', {}, { $ne: '' }, ['admin'], 1])(
  'username %j matches nobody',
  async (username) => {
    expectRefusal(await logIn(username, ADMIN_PASSWORD), 400);
  },
);

test('usernames ignore case and width; passwords do not', async () => {
  expect(ok(await logIn(' ＡdMin ', ADMIN_PASSWORD)).user).toMatchObject({
    username: 'admin',
    role: 'admin',
  });
  expectRefusal(await logIn('admin', ADMIN_PASSWORD.toUpperCase()), 401, '用户名或密码错误');
  expectRefusal(await logIn('nobody', ADMIN_PASSWORD), 401, '用户名或密码错误');
});

test('neither token can stand in for the other', async () => {
  const client = await factory.hire(['salesman']);
  [client.access, client.refresh] = [client.refresh, client.access];
  await expectSignedOut(client);
});

test('logging out ends that sign-in only', async () => {
  const desk = await factory.hire(['salesman']);
  const phone = await secondDevice(desk);
  ok(await desk.post('users/logout/'));
  await expectSignedOut(desk);
  ok(await phone.get('users/me/'));
});

test('a password change ends the other sign-ins', async () => {
  const desk = await factory.hire(['salesman']);
  const phone = await secondDevice(desk);
  const change = (old_password, new_password) =>
    desk.post('users/me/password/', { old_password, new_password });
  expectRefusal(await change('not it', 'a new password'), 400, '当前密码不正确');
  expectRefusal(await change(PASSWORD, 'short'), 400, '8到128');
  ok(await change(PASSWORD, 'a new password'));
  ok(await desk.get('users/me/'));
  await expectSignedOut(phone);
  ok(await logIn(desk.user.username, 'a new password'));
});

test('after a reset, a user can do nothing but change the password', async () => {
  const client = await factory.hire(['salesman']);
  const { new_password } = ok(
    await factory.admin.post(`users/admin/users/${client.user.id}/reset-password/`),
  );
  await expectSignedOut(client);
  await client.signIn(client.user.username, new_password);
  expect((await client.read('users/me/')).must_change_password).toBe(true);
  expectRefusal(await client.get('orders/all/'), 403, '请先修改密码');
  expectRefusal(await client.put('users/me/', { phone: '1' }), 403, '请先修改密码');
  ok(
    await client.post('users/me/password/', { old_password: new_password, new_password: PASSWORD }),
  );
  ok(await client.get('orders/all/'));
});

test('deactivation and deletion take effect on the next request', async () => {
  const [paused, gone] = [await factory.hire(['salesman']), await factory.hire(['salesman'])];
  const setActive = (is_active) =>
    factory.admin.put(`users/admin/users/${paused.user.id}/`, { is_active });
  ok(await setActive(false));
  expectRefusal(await logIn(paused.user.username, PASSWORD), 401, '已停用');
  ok(await setActive(true));
  await expectSignedOut(paused);
  ok(await factory.admin.delete(`users/admin/users/${gone.user.id}/`));
  await expectSignedOut(gone);
  expectRefusal(await logIn(gone.user.username, PASSWORD), 401);
});

test('a profile edit changes contact details and nothing else', async () => {
  const client = await factory.hire(['salesman']);
  expect(
    ok(await client.put('users/me/', { phone: '138', role_ids: [1], username: 'boss' })),
  ).toMatchObject({
    phone: '138',
    username: client.user.username,
    role_names: ['salesman'],
  });
});

test('ten failures lock one username for 15 minutes, even when sent together', async () => {
  const { username } = (await factory.hire(['salesman'])).user;
  const guesses = await Promise.all(
    Array.from({ length: 12 }, () => logIn(username.toUpperCase(), 'a guess')),
  );
  expect(statusesOf(guesses)).toEqual([...Array(10).fill(401), 429, 429]);
  expectRefusal(await logIn(username, PASSWORD), 429, '15 分钟');
  ok(await logIn('finance', PASSWORD));
  await factory.moveClockTo(factory.clock.now().getTime() + 15 * MINUTE);
  ok(await logIn(username, PASSWORD));
});

test('three tabs with an expired access token all stay signed in, for 30 days', async () => {
  const client = await factory.hire(['salesman']);
  factory.clock.advance(14 * MINUTE);
  ok(await client.get('users/me/'));
  factory.clock.advance(MINUTE);
  expectRefusal(await client.get('users/me/'), 401, '请先登录');
  for (const answer of await Promise.all([refresh(client), refresh(client), refresh(client)])) {
    client.access = ok(answer).access;
    ok(await client.get('users/me/'));
  }
  factory.clock.advance(29 * DAY);
  ok(await refresh(client));
  factory.clock.advance(DAY);
  await expectSignedOut(client);
});
