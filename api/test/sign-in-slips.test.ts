import { SignInSlipsService } from '@api/users/sign-in-slips.service';
import { Client, expectRefusal, ok } from './support/client';
import { useFactory } from './support/factory';
import { PASSWORD } from './support/staff';

const factory = useFactory();
const SLIPS = 'users/admin/slips/';
const DAY = 86_400_000;

const create = (username, fields = {}) =>
  factory.admin
    .post('resources/users', {
      username,
      password: PASSWORD,
      role_ids: factory.salesman.user.role_ids,
      ...fields,
    })
    .then(ok);
const logIn = (username, password) =>
  factory.anonymous.post('users/login/', { username, password });
const issue = (...users) => factory.admin.post(SLIPS, { user_ids: users.map(({ id }) => id) });
const namesOf = (people) => people.map(({ username }) => username);
const newcomers = async () => namesOf((await factory.admin.read(SLIPS)).users);

test('a new slip ends the earlier one, must be changed, and is stored nowhere', async () => {
  const user = await create('newcomer', { full_name: '钱新' });
  expect(await newcomers()).toEqual(['newcomer']);
  const [first] = ok(await issue(user).set('Idempotency-Key', 'same')).users;
  const [second] = ok(await issue(user).set('Idempotency-Key', 'same')).users;
  expect(second).toMatchObject({ username: 'newcomer', full_name: '钱新' });

  expectRefusal(await logIn('newcomer', PASSWORD), 401);
  expectRefusal(await logIn('newcomer', first.password), 401);
  expect(await newcomers()).toEqual(['newcomer']);
  expect(ok(await logIn('newcomer', second.password)).user.must_change_password).toBe(true);
  expect(await newcomers()).toEqual([]);

  const stored = await factory.everythingStored();
  expect(stored).toContain('补打登录条');
  for (const { password } of [first, second]) expect(stored).not.toContain(password);
});

test('an admin, and anyone deactivated, deleted or seen before, keeps their password', async () => {
  const boss = await create('boss', { role_ids: factory.admin.user.role_ids });
  const idle = await create('idle', { is_active: false });
  const gone = await create('gone');
  ok(await factory.admin.delete(`resources/users/${gone.id}`));
  const { user: forgetful } = await factory.hire(['finance'], 'forgetful');
  ok(await factory.admin.post(`users/admin/users/${forgetful.id}/reset-password/`, {}));

  const answer = ok(await factory.storingNothing(() => issue(boss, idle, gone, forgetful)));
  expect(answer.users).toEqual([]);
  expect(namesOf(answer.skipped)).toEqual(['boss', 'idle', 'gone', 'forgetful']);
  expectRefusal(await issue({ id: 999_999 }), 400, '不存在');
  expectRefusal(await issue(), 400, '至少');
});

test('someone who signs in while the slips are being made keeps their password', async () => {
  const [quick, slow] = [await create('quick'), await create('slow')];
  const slips = factory.server.app.get(SignInSlipsService);
  const read = slips.newcomers.bind(slips);
  jest.spyOn(slips, 'newcomers').mockImplementationOnce(async () => {
    const found = await read();
    await new Client(factory.url).signIn('quick', PASSWORD);
    return found;
  });
  const { users, skipped } = ok(await issue(quick, slow));
  expect([namesOf(users), namesOf(skipped)]).toEqual([['slow'], ['quick']]);
  ok(await logIn('quick', PASSWORD));
});

test('an account whose sign-ins may have left the log gets no slip', async () => {
  await factory.moveClockTo(Date.now() + 366 * DAY);
  await factory.platform.database.write((transaction) =>
    transaction.query(`DELETE FROM account_events WHERE type = 'signed_in'`),
  );
  await create('recent');
  expect(await newcomers()).toEqual(['recent']);
});
