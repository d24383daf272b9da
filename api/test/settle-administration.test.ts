import { expectRefusal, ok } from './support/client';
import { useRobotFactory } from './support/robots';

const factory = useRobotFactory();
const settle = async (key, client = factory.admin) =>
  ok(await client.post(`submissions/${key}/settle/`)).saved;
const keyed = (request, key) => request.set('Idempotency-Key', key);
const newUser = (username, password = 'Gate-keeper-71') => ({
  username,
  password,
  confirm_password: password,
  role_ids: [3],
});
const newRobot = (secret = 'SECfirst') => ({
  name: '生产群',
  vendor: 'dingtalk',
  url: factory.chat.group('dingtalk', secret).url,
  secret,
  events: ['created'],
});

let keys = 0;

/** A voided key stops the write; a fresh one saves it once, and names it. Gives both answers. */
async function saveOnce(send, label, client = factory.admin) {
  const [late, key] = [`late${++keys}`, `key${keys}`];
  expect(await settle(late, client)).toBeNull();
  expectRefusal(await factory.storingNothing(() => keyed(send(), late)), 409, '已作废');
  const first = await keyed(send(), key);
  ok(first);
  expect(await settle(key, client)).toEqual({ label, order: null, batch: null });
  return [first, await factory.storingNothing(() => keyed(send(), key))];
}

async function expectSameAnswer(send, label, client?) {
  const [first, repeat] = await saveOnce(send, label, client);
  expect([repeat.status, repeat.body]).toEqual([first.status, first.body]);
  return first.body;
}

test.each([
  ['resources/users', () => newUser('one'), { phone: '101' }, '创建用户', '用户'],
  ['users/admin/users', () => newUser('two'), { phone: '102' }, '创建用户', '用户'],
  [
    'resources/roles',
    () => ({ display_name: '审图员', capabilities: ['reviews.technical'] }),
    { display_name: '审图主管' },
    '创建角色',
    '角色',
  ],
  ['resources/robots', () => newRobot(), { name: '发货群' }, '添加机器人', '机器人'],
])('writes to %s are saved once, and can be settled', async (base, make, edit, created, noun) => {
  const { admin } = factory;
  const fields = make();
  const { id, version } = await expectSameAnswer(() => admin.post(base, fields), created);
  const path = `${base}/${id}`;
  const edited = await expectSameAnswer(() => admin.put(path, { ...edit, version }), `修改${noun}`);
  expect(edited).toMatchObject({ ...edit, version: version + 1 });
  const [, repeat] = await saveOnce(() => admin.delete(path), `删除${noun}`);
  expectRefusal(repeat, 404);
});

test("product types and one's own profile are saved once, and can be settled", async () => {
  const { admin, finance } = factory;
  const add = () => admin.post('resources/product-types', { display_name: '防火窗' });
  const { id, version } = await expectSameAnswer(add, '添加产品类型');
  const path = `resources/product-types/${id}`;
  await expectSameAnswer(() => admin.put(path, { display_name: '钢窗', version }), '修改产品类型');
  await expectSameAnswer(() => admin.delete(path), '修改产品类型');
  await expectSameAnswer(() => finance.put('users/me/', { phone: '8' }), '修改个人资料', finance);
});

test('a repeated hand-over leaves the work that has come back since', async () => {
  const { admin } = factory;
  const id = await factory.orderAt('pending');
  const from = (await admin.read(`orders/${id}/`)).owner.id;
  const send = () => admin.post(`users/${from}/hand-over/`, { to_user_id: admin.user.id });
  const [first] = await saveOnce(send, '工作交接');
  expect(first.body.order_count).toBe(1);
  ok(await admin.post(`users/${admin.user.id}/hand-over/`, { to_user_id: from }));
  const repeat = ok(await factory.storingNothing(() => keyed(send(), `key${keys}`)));
  expect(repeat).toMatchObject({ order_count: 0, message: expect.stringContaining('已完成') });
});

test('a refusal leaves its key unused, twins are saved once, and other content gets 409', async () => {
  const create = (name) => keyed(factory.admin.post('resources/users', newUser(name)), 'twins');
  expectRefusal(await factory.storingNothing(() => create('finance')), 400, '已存在');
  const [one, other] = await Promise.all([create('twin'), create('twin')]);
  expect(ok(one).id).toBe(ok(other).id);
  expectRefusal(await factory.storingNothing(() => create('third')), 409, '内容与本次不同');
});

test('a repeat with another password, or a robot’s other URL or secret, gets 409', async () => {
  for (const [base, first, second] of [
    ['users', newUser('hidden'), newUser('hidden', 'Other-word-93')],
    ['robots', newRobot('SECone'), newRobot('SECtwo')],
  ]) {
    const send = (fields) => keyed(factory.admin.post(`resources/${base}`, fields), base);
    const { id } = ok(await send(first));
    expectRefusal(await factory.storingNothing(() => send(second)), 409, '内容与本次不同');
    expect(ok(await factory.storingNothing(() => send(first))).id).toBe(id);
  }
});

test('a dismissed mention and an unchanged amount are named too', async () => {
  const { finance } = factory;
  const id = await factory.orderAt('in_production');
  ok(await factory.setAmount(id, '100'));
  for (const [key, send, label] of [
    ['dismiss', () => finance.post(`orders/${id}/dismiss-mention/`), '从待办中移除提醒'],
    ['same', () => factory.setAmount(id, '100'), '合同金额（没有变化）'],
  ] as const) {
    ok(await keyed(send(), key));
    expect(await settle(key, finance)).toMatchObject({ label, order: { id }, batch: null });
    ok(await factory.storingNothing(() => keyed(send(), key)));
  }
});
