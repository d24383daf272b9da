import { ok } from './support/client';
import { useFactory } from './support/factory';
import { PASSWORD } from './support/staff';

const factory = useFactory();

const entries = async (filter) => ok(await factory.admin.list('account-events', { filter }));
const brief = ({ type, actor, details }) => [type, actor?.username, details];
const logIn = (username, password) =>
  factory.anonymous.post('users/login/', { username, password });

test('the life of an account is on record, newest first, with who did what and from where', async () => {
  const { admin } = factory;
  const client = await factory.hire(['salesman'], 'Traveller');
  const path = `users/admin/users/${client.user.id}/`;
  ok(await client.put('users/me/', { phone: '138' }));
  ok(await client.put('users/me/', { phone: '138' }));
  ok(
    await client.post('users/me/password/', { old_password: PASSWORD, new_password: 'my secret' }),
  );
  ok(await client.post('users/logout/'));
  await logIn('traveller', 'a wrong guess');
  ok(await admin.put(path, { role_ids: [7], is_active: false }));
  await logIn('traveller', 'my secret');
  expect((await admin.put(path, { role_ids: [999], phone: '139' })).status).toBe(400);
  ok(await admin.post(`${path}reset-password/`));
  ok(await admin.delete(path));

  const record = await entries({ q: 'ＴＲＡＶ' });
  expect(record.map(brief).reverse()).toEqual([
    ['user_created', 'admin', '角色：销售员\n状态：启用'],
    ['signed_in', 'Traveller', ''],
    ['user_changed', 'Traveller', '电话：（空） → 138'],
    ['password_changed', 'Traveller', ''],
    ['signed_out', 'Traveller', ''],
    ['sign_in_failed', undefined, '密码错误'],
    ['user_changed', 'admin', '角色：销售员 → 财务部\n状态：启用 → 停用'],
    ['sign_in_failed', undefined, '账号已停用'],
    ['password_reset', 'admin', ''],
    ['user_deleted', 'admin', ''],
  ]);
  for (const entry of record) {
    expect(entry).toMatchObject({ address: '127.0.0.1', user: { username: 'Traveller' } });
  }
});

test('a name that nobody has is not kept, since it may be a password', async () => {
  await logIn('hunter2-in-the-wrong-box', 'admin');
  expect((await entries({ type: 'sign_in_failed' }))[0]).toMatchObject({
    user: null,
    details: '用户名不存在',
  });
  expect(await factory.everythingStored()).not.toContain('hunter2');
});

test('changes to roles are on record', async () => {
  const { id } = ok(await factory.admin.post('resources/roles', { display_name: '质检' }));
  ok(await factory.admin.put(`resources/roles/${id}`, { capabilities: ['outbound.approve'] }));
  ok(await factory.admin.delete(`resources/roles/${id}`));
  expect((await entries({ q: '127.0.0.1' })).slice(0, 3).map(brief)).toEqual([
    ['role_deleted', 'admin', '名称：质检\n权限：出库审批'],
    ['role_changed', 'admin', '角色：质检\n权限：（空） → 出库审批'],
    ['role_created', 'admin', '名称：质检'],
  ]);
});
