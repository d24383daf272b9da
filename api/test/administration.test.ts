import { expectRefusal, ok, statusesOf } from './support/client';
import { useFactory } from './support/factory';
import { PASSWORD, items, orderFields } from './support/staff';

const factory = useFactory();

describe.each(['users/admin/users', 'resources/users'])('users through %s', (base) => {
  const prefix = base.slice(0, 3);
  const create = (username, overrides?) =>
    factory.admin.post(base, {
      username,
      password: PASSWORD,
      confirm_password: PASSWORD,
      role_ids: [3],
      ...overrides,
    });

  test('an update keeps the fields that it omits, and never changes the username', async () => {
    const created = await create(`${prefix}-li`, {
      full_name: '李四',
      email: 'li@example.com',
      role_ids: [7, 1],
    });
    expect(created.status).toBe(201);
    expect(created.body).toMatchObject({ role: 'admin', role_display_names: ['管理员', '财务部'] });
    expect(created.text).not.toMatch(/argon|password_hash/);
    const updated = ok(
      await factory.admin.put(`${base}/${created.body.id}`, { username: 'x', phone: '139' }),
    );
    expect(updated).toEqual({ ...created.body, phone: '139', version: 2 });
  });

  test.each([
    [{ username: 'ADMIN' }, '该用户名已存在'],
    [{ confirm_password: 'something else' }, '两次输入的密码不一致'],
    [{ password: 'short', confirm_password: 'short' }, '8到128'],
    [{ role_ids: [] }, '请至少选择一个角色'],
    [{ role_ids: [3, 999] }, '所选角色不存在'],
    [{ email: 'not an address' }, '邮箱'],
  ])('%j is refused', async (overrides, sentence) => {
    expectRefusal(await factory.storingNothing(() => create('someone', overrides)), 400, sentence);
  });

  test('of two users with one name who arrive together, one is made', async () => {
    expect(
      statusesOf(await Promise.all([create(`${prefix}-Twin`), create(`${prefix}-twin`)])),
    ).toEqual([201, 400]);
  });

  test('an admin cannot be deleted, deactivated or stripped of the role', async () => {
    const path = `${base}/${(await factory.hire(['admin'])).user.id}`;
    for (const request of [
      () => factory.admin.delete(path),
      () => factory.admin.put(path, { is_active: false }),
      () => factory.admin.put(path, { role_ids: [3] }),
      () =>
        factory.admin.put(`${base}/${factory.salesman.user.id}`, {
          role_ids: [1],
          is_active: false,
        }),
      () => create('asleep', { role_ids: [1], is_active: false }),
    ]) {
      expectRefusal(await factory.storingNothing(request), 400, '管理员');
    }
  });

  test("a deleted clerk's orders still show the name, which stays taken", async () => {
    const clerk = await factory.hire(['order_clerk']);
    const { id, username } = clerk.user;
    const { order } = ok(await clerk.post('orders/new/', orderFields()));
    expect(ok(await factory.admin.delete(`${base}/${id}`)).id).toBe(id);
    expect((await factory.order(order.id)).user.username).toBe(username);
    expect((await factory.events(order.id))[0].actor.username).toBe(username);
    expect((await factory.admin.get(base)).text).not.toContain(`"${username}"`);
    expectRefusal(await factory.admin.put(`${base}/${id}`, {}), 404);
    expectRefusal(await create(username), 400, '已存在');
  });
});

test('users are searched, filtered and sorted on the server', async () => {
  const found = await factory.admin.list('users', {
    filter: { q: 'ＣＬＥＲＫ' },
    sort: ['username', 'DESC'],
    range: [0, 0],
  });
  expect(found.body.map((user) => user.username)).toEqual(['warehouse_clerk']);
  expect(found.headers['content-range']).toBe('users 0-0/2');
  expect(ok(await factory.admin.list('users', { filter: { role_id: 5 } }))).toMatchObject([
    { username: 'technician' },
  ]);
});

describe('roles', () => {
  test("a new role's holder gets exactly its powers, and loses them at once", async () => {
    const role = ok(
      await factory.admin.post('resources/roles', {
        display_name: '审图员',
        capabilities: ['reviews.technical'],
      }),
    );
    const holder = await factory.hire([role.name]);
    ok(await holder.get('orders/pending/'));
    expectRefusal(await holder.get('orders/technically-approved/'), 403);

    const path = `resources/roles/${role.id}`;
    expect(ok(await factory.admin.put(path, { ...role, capabilities: [] })).members).toMatchObject([
      { id: holder.user.id },
    ]);
    expectRefusal(await holder.get('orders/pending/'), 403);
    expectRefusal(await factory.admin.delete(path), 400, '1 位用户');
    ok(await factory.admin.put(`resources/users/${holder.user.id}`, { role_ids: [5] }));
    ok(await holder.get('orders/pending/'));
    ok(await factory.admin.delete(path));
    expectRefusal(await factory.admin.get(path), 404);
  });

  test.each([
    [{ display_name: '副管理员', capabilities: ['users.manage'] }, '仅限管理员'],
    [{ display_name: '副管理员', name: 'Admin' }, '已存在'],
    [{ display_name: '技术员' }, '已存在'],
  ])('%j is refused', async (fields, sentence) => {
    expectRefusal(await factory.admin.post('resources/roles', fields), 400, sentence);
  });

  test('built-in roles are fixed', async () => {
    expectRefusal(
      await factory.admin.put('resources/roles/2', { capabilities: ['orders.create'] }),
      400,
      '内置角色',
    );
    expectRefusal(await factory.admin.delete('resources/roles/8'), 400, '内置角色');
  });
});

test('a product type is added, renamed and retired, and old orders keep it', async () => {
  const type = ok(await factory.admin.post('resources/product-types', { display_name: '防火窗' }));
  const quantities = { [type.name]: 2 };
  const id = await factory.orderAt('pending', quantities);
  const path = `resources/product-types/${type.id}`;
  expectRefusal(await factory.admin.put(path, { display_name: '门框' }), 400, '已存在');
  ok(await factory.admin.put(path, { display_name: '钢质防火窗', is_active: false }));

  expect(
    (await factory.salesman.read('orders/product-types/')).results.map(({ name }) => name),
  ).toEqual(['door_leaf', 'door_frame', 'frame_and_leaf', 'hardware']);
  expectRefusal(await factory.create({ order_items: items(quantities) }), 400, '已停用');
  ok(await factory.rejectTechnical(id));
  const { order } = ok(
    await factory.order_clerk.put(`orders/${id}/resubmit/`, {
      order_items: items({ [type.name]: 3 }),
    }),
  );
  expect(order.order_items).toMatchObject([
    { quantity: 3, product_type: { display_name: '钢质防火窗' } },
  ]);
});
