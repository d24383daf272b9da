import { IMPORT_LISTS, IMPORT_LIST_NAMES, LIMITS } from '@contract';
import { OrderWrite } from '@api/order-core/write/order-write';
import { UsersService } from '@api/users/users.service';
import { Client, expectRefusal, ok } from './support/client';
import { doorSteps, frames, problemsIn } from './support/doors';
import { useFactory } from './support/factory';
import { newSite, serve } from './support/processes';
import { ADMIN_PASSWORD } from './support/site';
import { door, row, user } from './support/workbook';

const factory = useFactory();
const doors = doorSteps(factory);
const send = (lists) => factory.admin.post('orders/import/', lists);
const preview = async (lists) =>
  ok(await factory.storingNothing(() => send({ ...lists, dry_run: true })));

afterEach(() => jest.restoreAllMocks());
afterEach(async () => expect(await problemsIn(factory)).toEqual([]));

const WORKBOOK = {
  users: [
    user('LiNa', { full_name: '李娜', phone: '13800000001', department: '销售部' }),
    user('zhouq', { full_name: '周强', roles: ['salesman', '财务部'] }),
  ],
  customers: [
    { name: '宏远建设', contact: '赵工', salesman: '周 强', opening_balance: '1.2万' },
    { name: '华庭置业', opening_balance: -500 },
  ],
  rows: [
    row('W1', { customer: '宏远 建设', owner: 'lina', amount: '30,000', contact: '钱工' }),
    row('W1', {
      product_type_name: '门扇',
      quantity: 4,
      inbound_quantity: 4,
      outbound_quantity: 0,
      amount: 30000,
      paid: 10000,
    }),
    row('W2', { ordered_by: '李娜', customer: '新城', amount: 800 }),
    row('W3', { paid: 50 }),
  ],
  doors: [
    { ...door('w1', 'FM1', 4, [4, 3]), product_type_names: ['门框', 'door_leaf'] },
    door('W1', 'FM2', 6),
    door('W2', 'FM1', 5),
    door('W2', 'FM2', 5),
  ],
};

describe('a whole factory', () => {
  let answer;

  test('is previewed as it will be, with the sums of the old books', async () => {
    const { message, summary, users, left } = await preview(WORKBOOK);
    expect(message).toBe('可导入 2 名员工、2 个客户、3 个订单、4 行门窗明细');
    expect([users, left, summary.filled]).toEqual([[], [], []]);
    expect(summary.listed).toEqual({
      ...{ users: 2, customers: 2, orders: 3, door_lines: 4, doors: 20 },
      ...{ amount: '30800.00', paid: '10050.00', opening_balance: '11500.00' },
      types: [
        ['door_leaf', '门扇', 4, 4, 0],
        ['door_frame', '门框', 30, 24, 9],
      ].map(([name, display_name, quantity, inbound_quantity, outbound_quantity]) => ({
        name,
        display_name,
        quantity,
        inbound_quantity,
        outbound_quantity,
      })),
    });
    expect(summary.added).toEqual({ ...summary.listed, customers: 3 });
    expect(summary.customers).toMatchObject([
      { row: 0, name: '宏远建设', balance: '32000.00', salesman: { username: 'zhouq' } },
      { row: 1, opening_balance: '-500.00', balance: '-500.00' },
      { row: null, name: '新城', is_new: true, opening_balance: null, balance: '800.00' },
    ]);
    expect(summary.orders).toMatchObject([
      { owner: { username: 'LiNa' }, owner_from: 'owner', door_count: 10, needs_recount: false },
      { owner: { username: 'LiNa' }, owner_from: 'ordered_by', needs_recount: true },
      { owner: { username: 'admin' }, owner_from: 'importer', amount: null, paid: '50.00' },
    ]);
  });

  test('is not stored in part when its last order fails', async () => {
    const log = OrderWrite.prototype.log;
    jest.spyOn(OrderWrite.prototype, 'log').mockImplementation(function (...args) {
      if (this.order.legacy_number === 'W3') throw new Error('The disk is full.');
      log.apply(this, args);
    });
    expect((await factory.storingNothing(() => send(WORKBOOK))).status).toBe(500);
  });

  test('gives its passwords once, and keeps them nowhere', async () => {
    const attempt = () => send(WORKBOOK).set('Idempotency-Key', 'day-one');
    answer = ok(await attempt());
    expect(answer.users).toMatchObject([
      { username: 'LiNa', full_name: '李娜', role_display_names: ['下单员'] },
      { username: 'zhouq', role_display_names: ['销售员', '财务部'] },
    ]);
    const repeated = ok(await factory.storingNothing(attempt));
    const resent = ok(await factory.storingNothing(() => send(WORKBOOK)));
    expect(repeated).toMatchObject({ users: [], created: answer.created });
    expect(resent).toMatchObject({ users: [], created: [], left: [] });
    const settled = ok(await factory.admin.post('submissions/day-one/settle/'));
    const kept = JSON.stringify([repeated, resent, settled]) + (await factory.everythingStored());
    for (const { password } of answer.users) {
      expect(password).toMatch(/^[a-hjkmnp-z2-9]{10}$/);
      expect(kept).not.toContain(password);
    }
    const events = ok(await factory.admin.list('account-events', { filter: { q: 'LiNa' } }));
    expect(events).toMatchObject([{ type: 'user_created', actor: { username: 'admin' } }]);
  });

  test('has a clerk who changes her password and ships her order by line', async () => {
    const { password } = answer.users[0];
    const clerk = await new Client(factory.url).signIn('lina', password);
    const { id } = answer.created[0];
    expectRefusal(await clerk.get(`orders/${id}/`), 403);
    ok(
      await clerk.post('users/me/password/', {
        old_password: password,
        new_password: 'her secret',
      }),
    );
    await clerk.signIn('lina', 'her secret');
    expect(await clerk.read(`orders/${id}/`)).toMatchObject({
      owner: { username: 'LiNa' },
      contact: '钱工',
    });
    expect(await doors.stock(id)).toEqual([
      [4, 0, 3],
      [4, 0, 0],
    ]);
    const [, second] = await doors.of(id);
    const { batch } = ok(await doors.askToShip(id, [frames(second, 4)]));
    ok(await factory.decide(batch.id));
    expect(await doors.stock(id)).toEqual([
      [4, 0, 3],
      [4, 0, 4],
    ]);
    expect(await factory.ordersAwaiting(factory.warehouse_clerk, 'recountDoors')).toEqual([
      answer.created[1].id,
    ]);
  });

  test("has its money in the statement's opening, and in no month", async () => {
    const { customer } = await factory.money(answer.created[0].id);
    expect(await factory.statement(customer.id)).toMatchObject({
      opening: '32000.00',
      closing: '32000.00',
      ordered: '0.00',
      paid: '0.00',
    });
    expect((await factory.finance.read('reports/receipts/')).results).toEqual([]);
    expect(JSON.stringify(await factory.events(answer.created[0].id))).not.toMatch(/[13]0,?000/);
  });
});

describe('a fault is named by list, row and field, and nothing is stored', () => {
  beforeAll(async () => {
    const [gone, idle] = [
      await factory.hire(['order_clerk'], 'gone'),
      await factory.hire(['order_clerk'], 'idle'),
    ];
    ok(await factory.admin.delete(`resources/users/${gone.user.id}`));
    ok(await factory.admin.put(`resources/users/${idle.user.id}`, { is_active: false }));
    const { id } = ok(await factory.admin.post('resources/customers', { name: '旧名' }));
    ok(await factory.admin.put(`resources/customers/${id}`, { name: '新名' }));
    ok(await send({ rows: [row('OLD')] }));
  });
  const twins = [user('a', { full_name: '王伟' }), user('b', { full_name: '王伟' })];
  const withDoors = (...lines) => ({ rows: [row('X')], doors: lines });

  test.each([
    [{ users: [user('a', { roles: ['管理员'] })] }, 'users.0.roles', '管理员不能导入'],
    [{ users: [user('a', { roles: ['下单员', 'ADMIN'] })] }, 'users.0.roles', '管理员不能导入'],
    [{ users: [user('a', { roles: ['厂长'] })] }, 'users.0.roles', '员工第 1 行：角色“厂长”不存在'],
    [{ users: [user('', { full_name: '张三' })] }, 'users.0.username', '请填写用户名'],
    [{ users: [user('a'), user('Ａ')] }, 'users.1.username', '重复'],
    [{ users: [user('Gone')] }, 'users.0.username', '已删除'],
    [{ customers: [{ name: '甲 方' }, { name: '甲方' }] }, 'customers.1.name', '重复'],
    [{ customers: [{ name: '新名' }, { name: '旧名' }] }, 'customers.1.name', '同一个客户'],
    [{ customers: [{ name: '甲', salesman: '无名' }] }, 'customers.0.salesman', '找不到'],
    [
      { customers: [{ name: '甲', opening_balance: '1.005' }] },
      'customers.0.opening_balance',
      '两位小数',
    ],
    [{ users: twins, rows: [row('X', { owner: '王伟' })] }, 'rows.0.owner', '不止一名'],
    [{ rows: [row('X', { owner: 'idle' })] }, 'rows.0.owner', '已停用'],
    [
      { rows: [row('X'), row('X', { product_type_name: '门扇', owner: 'finance' })] },
      'rows.1.owner',
      '不能跟单',
    ],
    [
      { rows: [row('X', { amount: 1 }), row('X', { product_type_name: '门扇', amount: 2 })] },
      'rows.1.amount',
      '不一致',
    ],
    [{ rows: [row('X', { paid: -1 })] }, 'rows.0.paid', '负数'],
    [{ doors: [door('X', 'A', 1)] }, 'doors.0.legacy_number', '找不到'],
    [{ doors: [door('OLD', 'A', 9)] }, 'doors.0.quantity', '明细合计 9'],
    [withDoors(door('X', 'A', 4), door('X', 'B', 7)), 'doors.0.quantity', '明细合计 11'],
    [withDoors(door('X', '', 10)), 'doors.0.mark', '门编号'],
    [
      withDoors({ ...door('X', 'A', 10), product_type_names: ['窗'] }),
      'doors.0.product_type_names',
      '不存在',
    ],
    [withDoors(door('X', 'A', 4, [5, 0]), door('X', 'B', 6)), 'doors.0.parts', '不能大于樘数'],
    [withDoors(door('X', 'A', 4, [4, 3]), door('X', 'B', 6, [3, 0])), 'doors.0.parts', '合计 7'],
    [withDoors(door('X', 'A', 4, [1, 1]), door('X', 'B', 6)), 'doors.0.parts', '合计 1'],
    [
      withDoors(door('X', 'A', 4, [undefined, 3]), door('X', 'B', 6, [6, 0])),
      'doors.0.parts',
      '（已出库的也算）合计 9',
    ],
  ])('%j', async (lists, key, sentence) => {
    for (const dry_run of [true, false]) {
      const answer = await factory.storingNothing(() => send({ ...lists, dry_run }));
      expectRefusal(answer, 400, sentence);
      expect(Object.keys(answer.body.details)).toEqual([key]);
    }
  });

  test('a 下单人 whom two could be owns nothing', async () => {
    const { summary } = await preview({ users: twins, rows: [row('X', { ordered_by: '王伟' })] });
    expect(summary.orders).toMatchObject([{ owner_from: 'importer' }]);
  });
});

test.each(IMPORT_LIST_NAMES)('too many %s are refused before any row is read', async (list) => {
  const { limit } = IMPORT_LISTS[list];
  const answer = await send({ users: [{}], rows: [{}], [list]: Array(limit + 1).fill({}) });
  expectRefusal(answer, 400, `最多导入 ${limit} 行`);
  expect(Object.keys(answer.body.details)).toEqual([list]);
});

test('a fault far down a long list is named by its own row', async () => {
  const customers = Array.from({ length: 2500 }, (_, at) => ({
    name: at === 2100 ? '' : `客${at}`,
  }));
  const answer = await send({ customers });
  expectRefusal(answer, 400, '客户名称');
  expect(Object.keys(answer.body.details)).toEqual(['customers.2100.name']);
});

test('a request with no rows is refused', async () => {
  for (const lists of [{}, { rows: [], users: [] }])
    expectRefusal(await send(lists), 400, '没有可导入的行');
});

test('the most door lines fit in one request', async () => {
  const each = LIMITS.doorLines;
  const stock = { quantity: each, inbound_quantity: each, outbound_quantity: 0 };
  const rows = Array.from({ length: LIMITS.importDoors / each }, (_, at) => row(`L${at}`, stock));
  const lines = rows.flatMap(({ legacy_number }) =>
    Array(each).fill({ ...door(legacy_number, 'FM甲1021', 1, [1, 0]), remarks: '注'.repeat(100) }),
  );
  const { summary } = ok(await send({ rows, doors: lines, dry_run: true }));
  expect(summary.added.door_lines).toBe(20_000);
});

test('an import tells its sender how far it has come, while others read the earlier data', async () => {
  const seen = [];
  const add = UsersService.prototype.add;
  jest.spyOn(UsersService.prototype, 'add').mockImplementation(async function (...args) {
    const { progress } = await factory.admin.read('import/progress/');
    seen.push([progress, ok(await factory.admin.list('users', { filter: { q: 'slow' } })).length]);
    return add.apply(this, args);
  });
  ok(await send({ users: [user('slow1'), user('slow2')] }));
  expect(seen).toEqual([0, 1].map((done) => [{ phase: 'users', done, total: 2 }, 0]));
  expect(await factory.admin.read('import/progress/')).toEqual({ progress: null });
});

test('the same workbook twice at once makes each record once', async () => {
  const lists = {
    users: [user('twice')],
    customers: [{ name: '两次', opening_balance: 100 }],
    rows: [row('T1', { customer: '两次', owner: 'twice', amount: 50, paid: 20 })],
  };
  const answers = (await Promise.all([send(lists), send(lists)])).map(ok);
  expect(answers.flatMap(({ users }) => users)).toHaveLength(1);
  expect((await preview(lists)).summary.customers).toMatchObject([{ balance: '130.00' }]);
});

test('the fullest log holds no first password', async () => {
  const site = await newSite();
  const server = await serve({ ...site, env: { ...site.env, DOORFLOW_LOG_LEVEL: 'debug' } });
  const admin = await new Client(server.url).signIn('admin', ADMIN_PASSWORD);
  const { users } = ok(await admin.post('orders/import/', { users: [user('quiet')] }));
  await new Client(server.url).signIn('quiet', users[0].password);
  await server.stop();
  expect(server.output).toContain('orders/import');
  expect(server.output).not.toContain(users[0].password);
});
