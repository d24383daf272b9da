import { expectRefusal, ok } from './support/client';
import { useRobotFactory } from './support/robots';

const factory = useRobotFactory();

const create = async (resource, fields) =>
  ok(await factory.admin.post(`resources/${resource}`, fields));

test.each([
  ['users', async () => (await factory.hire(['salesman'])).read('users/me/'), 'phone'],
  ['roles', () => create('roles', { display_name: '质检' }), 'display_name'],
  ['product-types', () => create('product-types', { display_name: '亮窗' }), 'display_name'],
  ['robots', () => factory.addRobot('wecom'), 'name'],
])('of two edits from one version of %s, one is refused', async (resource, make, field) => {
  const path = `resources/${resource}/${(await make()).id}`;
  const { version } = await factory.admin.read(path);
  const answers = await Promise.all(
    ['甲', '乙'].map((value) => factory.admin.put(path, { [field]: value, version })),
  );
  const [won, lost] = answers.toSorted((a, b) => a.status - b.status);
  expectRefusal(lost, 409, '已被其他人更新');
  expect(await factory.admin.read(path)).toMatchObject({
    [field]: ok(won)[field],
    version: version + 1,
  });
  expect(ok(await factory.admin.put(path, { [field]: '丙' })).version).toBe(version + 2);
});

test('an older screen gives no access back, and does not overwrite a profile', async () => {
  const client = await factory.hire(['salesman', 'finance']);
  const seen = await client.read('users/me/');
  const path = `resources/users/${seen.id}`;
  ok(await factory.admin.put(path, { role_ids: seen.role_ids.slice(0, 1), phone: '1' }));
  expectRefusal(await client.put('users/me/', { phone: '2', version: seen.version }), 409);
  ok(await client.put('users/me/', { phone: '2', version: seen.version + 1 }));

  ok(await factory.admin.put(path, { is_active: false }));
  expectRefusal(await factory.admin.put(path, { ...seen, phone: '3' }), 409);
  expect(await factory.admin.read(path)).toMatchObject({
    is_active: false,
    phone: '2',
    role_ids: seen.role_ids.slice(0, 1),
  });
});

test('resetting a password lifts the limit on failed logins', async () => {
  const { id, username } = await (await factory.hire(['salesman'])).read('users/me/');
  const logIn = (password) => factory.anonymous.post('users/login/', { username, password });
  for (let guess = 0; guess < 10; guess++) expectRefusal(await logIn('a guess'), 401);
  expectRefusal(await logIn('a guess'), 429);
  const { new_password } = ok(
    await factory.admin.post(`users/admin/users/${id}/reset-password/`, {}),
  );
  ok(await logIn(new_password));
});
