import { ROBOT_EVENTS } from '@contract';
import { ok } from './support/client';
import { doorSteps, problemsIn } from './support/doors';
import { useRobotFactory } from './support/robots';
import { door, row, user } from './support/workbook';

// Lists that come after the records that they concern.

const factory = useRobotFactory();
const doors = doorSteps(factory);
const send = async (lists) => ok(await factory.admin.post('orders/import/', lists));
const sendInVain = (lists) => factory.storingNothing(() => send(lists));
const importOrder = async (number, more?) =>
  (await send({ rows: [row(number, more)] })).created[0].id;
const cellsOf = (cells) => cells.map(({ field, stored, reason }) => [field, reason ?? stored]);
const twoLines = (number) => [door(number, 'A', 4, [2, 2]), door(number, 'B', 6, [6, 1])];

afterEach(async () => expect(await problemsIn(factory)).toEqual([]));

test('a later list fills in an order, silently, and then changes nothing', async () => {
  const id = await importOrder('A1', { ordered_by: '何静' });
  ok(await factory.warehouse_clerk.post(`orders/${id}/progress/`, { expected_date: '2040-01-01' }));
  await factory.addRobot('wecom', { events: ROBOT_EVENTS });
  const before = await factory.order(id);
  const details = { customer: '补录建设', contact: '冯工', due_date: '2030-01-01' };
  const lists = {
    users: [user('hejing', { full_name: '何静' })],
    rows: [row('a1', { ordered_by: '何静', ...details, amount: 7654, paid: 321 })],
    doors: twoLines('A1'),
  };
  const { summary } = await sendInVain({ ...lists, dry_run: true });
  expect(summary.filled.map(({ field }) => field)).toEqual([
    'customer',
    'due_date',
    'contact',
    'ordered_by',
    'amount',
    'paid',
    'legacy_number',
  ]);
  expect(summary.customers).toMatchObject([{ name: '补录建设', balance: '7333.00' }]);

  expect(await send(lists)).toMatchObject({
    created: [],
    left: [],
    skipped: [{ id, differences: [] }],
  });
  expect(await factory.order(id)).toMatchObject({
    ...details,
    version: before.version + 1,
    owner: { username: 'hejing' },
    change_warnings: [],
    needs_recheck: false,
  });
  expect(await doors.stock(id)).toEqual([
    [2, 0, 2],
    [6, 0, 1],
  ]);
  expect(await factory.statement((await factory.money(id)).customer.id)).toMatchObject({
    opening: '7333.00',
    ordered: '0.00',
    paid: '0.00',
  });
  expect((await factory.admin.read('orders/all/?q=补录建设')).results).toMatchObject([{ id }]);
  const events = await factory.events(id);
  expect(events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['import_filled', 'at_risk']),
  );
  expect(JSON.stringify(events)).not.toMatch(/7,?654|金额|收款/);
  expect(await factory.platform.database.read.query('SELECT * FROM robot_messages')).toEqual([]);
  expect((await sendInVain(lists)).left).toEqual([]);
});

test('an order that is given its customer brings its money along', async () => {
  const id = await importOrder('A2', { amount: 900, paid: 100 });
  const lists = {
    customers: [{ name: '后来', opening_balance: 5 }],
    rows: [row('A2', { customer: '后来' })],
  };
  expect((await send({ ...lists, dry_run: true })).summary.customers).toMatchObject([
    { balance: '805.00' },
  ]);
  await send(lists);
  expect((await factory.statement((await factory.money(id)).customer.id)).opening).toBe('805.00');
});

test('orders that are given one customer together, with or without money, add up', async () => {
  const numbers = ['Q1', 'Q2', 'Q3'];
  await send({
    rows: numbers.map((one) => row(one, one === 'Q3' ? {} : { amount: 90, paid: 10 })),
  });
  const rows = numbers.map((one) => row(one, { customer: '成批', amount: 90, paid: 10 }));
  const { skipped } = await send({ rows });
  const { customer } = await factory.money(skipped[0].id);
  expect(await factory.admin.read(`customers/${customer.id}/money/`)).toMatchObject({
    balance: '240.00',
  });
});

test('the preview says what imported orders had unpaid, whatever was paid since', async () => {
  const id = await importOrder('U1', { customer: '先单后客', amount: 900, paid: 100 });
  ok(await factory.finance.post(`orders/${id}/payments/`, { amount: 50, paid_on: '2020-01-01' }));
  const { summary } = await send({
    customers: [{ name: '先单后客', opening_balance: 5 }],
    rows: [row('U2', { customer: '先单后客', amount: 30 })],
    dry_run: true,
  });
  expect(summary.customers).toMatchObject([{ imported_unpaid: '830.00', balance: '785.00' }]);
});

test('the preview names the stored user whom a new one may be', async () => {
  await send({ users: [user('wangli', { full_name: '王丽' })] });
  const users = [user('007', { full_name: '王 丽' }), user('008', { full_name: '王力' })];
  const { summary } = await send({ users, dry_run: true });
  expect(summary.users.map(({ namesake }) => namesake)).toEqual(['wangli', undefined]);
});

test('lines that say only what has shipped need no recount if nothing else was received', async () => {
  const { created } = await send({
    rows: [row('S1', { inbound_quantity: 3 })],
    doors: [door('S1', 'A', 4, [undefined, 2]), door('S1', 'B', 6, [undefined, 1])],
  });
  expect((await factory.order(created[0].id)).needs_recount).toBe(false);
  expect(await doors.stock(created[0].id)).toEqual([
    [2, 0, 2],
    [1, 0, 1],
  ]);
});

test('what a user or a customer lacks is filled in, and the rest is listed', async () => {
  await send({
    users: [user('b1', { phone: '1' })],
    customers: [{ name: '乙方', contact: '甲', opening_balance: 0 }],
  });
  const [{ id }] = ok(await factory.admin.list('customers', { filter: { q: '乙方' } }));
  ok(await factory.admin.put(`resources/customers/${id}`, { name: '乙方集团' }));
  const lists = {
    users: [user('B1', { full_name: '白一', phone: '2', roles: ['财务部'] })],
    customers: [
      { name: '乙方', contact: '丙', notes: '月结', salesman: '白一', opening_balance: 70 },
    ],
  };
  const answer = await send(lists);
  expect(answer).toMatchObject({
    users: [],
    message: '已导入 0 名员工、0 个客户，补上 4 项原来空着的内容',
  });
  const left = [
    ['roles', '下单员'],
    ['phone', '1'],
    ['contact', '甲'],
  ];
  expect(cellsOf(answer.left)).toEqual(left);
  expect(await factory.admin.read(`resources/customers/${id}`)).toMatchObject({
    contact: '甲',
    notes: '月结',
    salesman: { username: 'b1', full_name: '白一' },
  });

  ok(await factory.setOpening(id, 60, '对账'));
  expect(cellsOf((await sendInVain(lists)).left)).toEqual(left);
  const other = await sendInVain({
    customers: [{ name: '乙方', salesman: 'finance', opening_balance: 80 }],
  });
  expect(cellsOf(other.left)).toEqual([
    ['salesman', '白一'],
    ['opening_balance', '¥60.00'],
  ]);
});

test('what staff cleared of a user or a customer stays empty, after a merge too', async () => {
  const details = { delivery_address: '旧仓库', salesman: 'moved' };
  const lists = {
    users: [user('moved', { phone: '139' })],
    customers: [{ name: '搬迁建设', ...details }],
  };
  const { users } = await send(lists);
  const [{ id }] = ok(await factory.admin.list('customers', { filter: { q: '搬迁建设' } }));
  ok(await factory.admin.put(`resources/users/${users[0].id}`, { phone: '', department: '' }));
  const emptied = { delivery_address: '', salesman_id: null, contact: '' };
  ok(await factory.admin.put(`resources/customers/${id}`, emptied));
  const left = ['phone', 'delivery_address', 'salesman'].map((field) => [field, '此前已被清空']);
  expect(cellsOf((await sendInVain(lists)).left)).toEqual(left);

  const heir = ok(await factory.admin.post('resources/customers', { name: '迁入集团' }));
  ok(await factory.admin.post(`customers/${id}/merge/`, { into_id: heir.id }));
  expect(cellsOf((await sendInVain(lists)).left)).toEqual(left);

  // A form sends its empty fields too, and those were never cleared.
  const { message } = await send({
    users: [user('moved', { department: '销售部' })],
    customers: [{ name: '搬迁建设', contact: '冯工' }],
  });
  expect(message).toContain('补上 2 项');
});

test("an order's own values are never overwritten, nor put back once cleared", async () => {
  const first = { contact: '甲', remarks: '加急', owner: 'order_clerk', amount: 100, paid: 10 };
  const id = (await send({ rows: [row('C1', first)], doors: twoLines('C1') })).created[0].id;
  ok(await factory.amend(id, { remarks: '' }));
  ok(await factory.setAmount(id, 150, '增项'));
  ok(await factory.pay(id, 5));
  const same = await sendInVain({ rows: [row('C1', first)], doors: twoLines('C1') });
  expect(cellsOf(same.left)).toEqual([['remarks', '导入后已被清空']]);

  const other = await sendInVain({
    rows: [row('C1', { contact: '乙', owner: 'admin', amount: 200, paid: 20 })],
    doors: [door('C1', 'A', 4), door('C1', 'C', 6)],
  });
  expect(cellsOf(other.left)).toEqual([
    ['contact', '甲'],
    ['owner', 'order_clerk'],
    ['amount', '¥150.00'],
    ['paid', '¥15.00'],
    ['legacy_number', '已有不同的门窗明细（2 行，10 樘）'],
  ]);
  expect(other.skipped[0].differences).toHaveLength(4);
  const moved = await sendInVain({ doors: [door('C1', 'A', 4, [3, 2]), door('C1', 'B', 6)] });
  expect(cellsOf(moved.left)).toEqual([['parts', '门框已入库 2，已出库 2']]);
});

test.each([
  [
    'is cancelled',
    (id) => factory.cancel(id),
    ['contact', 'owner', 'amount', 'paid', 'legacy_number'],
  ],
  ['is closed', (id) => factory.closeOrder(id), ['contact', 'owner', 'legacy_number']],
  [
    'is held',
    (id) => factory.finance.post(`orders/${id}/hold/`, { scope: 'all', reason: '欠款' }),
    [],
  ],
  ['has a pending batch', (id) => factory.askToShip(id, { door_frame: 1 }), ['legacy_number']],
  ['has been paid since', (id) => factory.pay(id, 5), ['paid']],
  [
    'has a change request',
    (id) => factory.requestChange(id, { project_name: '改名' }, factory.admin),
    ['contact', 'legacy_number'],
  ],
])('an order that %s takes only what it may', async (number, act, leftFields) => {
  const stock = { inbound_quantity: 8, outbound_quantity: number === 'is cancelled' ? 0 : 3 };
  const id = await importOrder(number, stock);
  ok(await act(id));
  const lists = {
    rows: [row(number, { ...stock, contact: '甲', owner: 'order_clerk', amount: 100, paid: 10 })],
    doors: [door(number, 'A', 10)],
  };
  const { left } = await send(lists);
  expect(left.map(({ field }) => field)).toEqual(leftFields);
  const [order, money] = [await factory.order(id), await factory.money(id)];
  const taken = {
    contact: order.contact === '甲',
    owner: order.owner.username === 'order_clerk',
    amount: money.amount === '100.00',
    paid: Number(money.paid) >= 10,
    legacy_number: order.door_count === 10,
  };
  expect(Object.keys(taken).filter((field) => !taken[field])).toEqual(leftFields);
  expect((await sendInVain(lists)).left).toEqual(left);
});

test("the old books' figures do not place stock that has moved since", async () => {
  const id = await importOrder('D1');
  ok(await factory.receive(id, { door_frame: 1 }));
  const lists = { doors: [door('D1', 'A', 4, [4, 3]), door('D1', 'B', 6)] };
  expect((await send({ ...lists, dry_run: true })).summary.orders).toMatchObject([
    { row: null, needs_recount: true },
  ]);
  await send(lists);
  expect(await factory.order(id)).toMatchObject({ door_count: 10, needs_recount: true });
});
