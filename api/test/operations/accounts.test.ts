import { Client, expectRefusal, ok } from '../support/client';
import { useFactory } from '../support/factory';
import { attempt, doorflow, failure } from '../support/processes';
import { PASSWORD } from '../support/staff';

const factory = useFactory();
const logIn = (username, password) =>
  factory.anonymous.post('users/login/', { username, password });

test('reset-password lets back in an admin who forgot it and locked themselves out', async () => {
  const forgetful = await factory.hire(['admin'], 'Forgetful');
  for (let guess = 0; guess < 10; guess++) await logIn('forgetful', 'a guess');
  const output = await doorflow(factory.site, 'reset-password', 'FORGETFUL');
  expectRefusal(await forgetful.get('users/me/'), 401);
  const { user } = await new Client(factory.url).signIn(
    'forgetful',
    /password (\w+)/.exec(output)[1],
  );
  expect(user.must_change_password).toBe(true);
  const [entry] = ok(
    await factory.admin.list('account-events', { filter: { type: 'password_reset' } }),
  );
  expect(entry).toMatchObject({ actor: null, user: { username: 'Forgetful' } });
  expect(await attempt(factory.site, 'reset-password', 'nobody')).toEqual(
    failure('no user nobody'),
  );
});

test('revoke-admin shuts out an admin who has left, but never the last', async () => {
  const revoke = (username) => attempt(factory.site, 'revoke-admin', username);
  const moved = await factory.hire(['admin', 'finance'], 'moved');
  expect((await revoke('moved')).status).toBe(0);
  expectRefusal(await moved.get('users/me/'), 401);
  expect(ok(await logIn('moved', PASSWORD)).user.role_names).toEqual(['finance']);
  expect(await revoke('moved')).toEqual(failure('not an admin'));

  expect((await revoke('forgetful')).output).toContain('deactivated');
  const [left] = ok(await factory.admin.list('users', { filter: { q: 'forgetful' } }));
  expect(left).toMatchObject({ is_active: false, role_names: [] });
  ok(await factory.admin.delete(`users/admin/users/${left.id}/`));
  expect(await revoke('admin')).toEqual(failure('the last admin'));
});
