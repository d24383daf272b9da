import { expectRefusal, file, ok } from './support/client';
import { doorSteps, frames, line, problemsIn } from './support/doors';
import { useFactory } from './support/factory';
import { items } from './support/staff';

const factory = useFactory();
const doors = doorSteps(factory);

const requestsOf = async (id) =>
  (await factory.salesman.read(`orders/${id}/change-requests/`)).results;
const asked = async (id, fields) => ok(await factory.requestChange(id, fields)).change_request;
const isTodo = async (role, kind, id) =>
  (await factory.ordersAwaiting(factory[role], kind)).includes(id);
const typesOf = async (id) => (await factory.events(id)).map(({ type }) => type);
const acknowledge = (id) => factory.warehouse_clerk.post(`orders/${id}/acknowledge-change/`);

afterEach(async () => expect(await problemsIn(factory)).toEqual([]));

describe("the owner's own corrections", () => {
  test('go by which values differ, and last until the order is final', async () => {
    const [id, a] = await doors.order([line('A', 2)]);
    const same = { project_name: '滨江花园', doors: [a], order_file: file('下料单.xlsx') };
    const amend = (fields) => factory.amend(id, { ...same, ...fields }, factory.order_clerk);
    expect(ok(await amend({ contact: '李工', remarks: '走东门' })).order).toMatchObject({
      contact: '李工',
      needs_recheck: false,
      change_warnings: [],
    });
    for (const other of [
      { customer: '别家' },
      { doors: [{ ...a, width: 900 }] },
      { order_file: file('新.xlsx') },
    ]) {
      expectRefusal(await amend({ contact: '王工', ...other }), 409, '申请变更');
    }
    expect((await factory.order(id)).contact).toBe('李工');
    ok(await factory.cancel(id));
    expectRefusal(await amend({ contact: '王工' }), 409, '已取消');
  });

  test('warn the warehouse of an earlier due date, with the reason, once it has the order', async () => {
    const id = await factory.orderAt('order_placement_approved', undefined, {
      due_date: '2027-05-20',
    });
    const warningsAfter = async (due_date) =>
      ok(await factory.amend(id, { due_date }, factory.order_clerk)).order.change_warnings;
    expect(await warningsAfter('2027-05-10')).toEqual([]);
    ok(await factory.uploadSheet(id));
    expect(await warningsAfter('2027-05-15')).toEqual([]);
    const warnings = ['交货日期提前：2027-05-15 → 2027-05-01（原因：客户变更）'];
    expect(await warningsAfter('2027-05-01')).toEqual(warnings);
    expect(await warningsAfter(null)).toEqual(warnings);
  });
});

describe('a change request', () => {
  test('changes nothing until approved, and then only what it differs in', async () => {
    const id = await factory.orderAt('in_production');
    const before = await factory.order(id);
    const request = await asked(id, {
      project_name: '滨江花园二期',
      contact: '',
      order_items: items({ door_frame: 12, door_leaf: 10 }),
      order_file: file('改.xlsx'),
    });
    expect(request).toMatchObject({
      approval_status: 'pending',
      obstacle: null,
      changes: [
        { label: '项目名称', before: '滨江花园', after: '滨江花园二期' },
        { label: '产品数量', before: '门框 10 樘', after: '门框 12 樘' },
        { label: '普通下料单', before: '下料单.xlsx', after: '改.xlsx' },
      ],
    });
    expect(await factory.order(id)).toEqual({
      ...before,
      open_change_request: expect.objectContaining({ id: request.id, reason: '客户改图' }),
    });
    expect(await isTodo('admin', 'decideChange', id)).toBe(true);
    expectRefusal(await factory.requestChange(id, { remarks: '再改' }), 409, '已有待审批');

    const meanwhile = { contact: '李工', order_items: items({ door_frame: 10, door_leaf: 8 }) };
    ok(await factory.amend(id, meanwhile));
    const { order, change_request } = ok(await factory.decideChange(request.id));
    expect(change_request).toMatchObject({ approval_status: 'approved', closed_by: { id: 1 } });
    expect(order).toMatchObject({
      project_name: '滨江花园二期',
      contact: '李工',
      total_quantity: 20,
      needs_recheck: true,
      open_change_request: null,
    });
    expect(order.change_warnings.at(-1)).toBe(
      '普通下料单：下料单.xlsx → 改.xlsx（原因：客户改图）',
    );
    const saved = await factory.anonymous.download(order.order_file);
    expect(saved.body.toString()).toBe('content of 改.xlsx');
    expect((await typesOf(id)).slice(-2)).toEqual(['change_approved', 'amended']);
    expect(await isTodo('admin', 'decideChange', id)).toBe(false);
  });

  test('is for the owner of a reviewed order, and must be an amendment that could be made', async () => {
    const rename = { project_name: '新名' };
    expectRefusal(await factory.requestChange(await factory.orderAt('pending'), rename), 409);
    const id = await factory.stocked({ door_frame: 10 }, { door_frame: 6 });
    const other = await factory.hire(['order_clerk']);
    expectRefusal(await factory.requestChange(id, rename, other), 403);
    expectRefusal(
      await factory.requestChange(id, { project_name: '滨江花园' }),
      400,
      '没有需要变更',
    );
    const tooFew = { order_items: items({ door_frame: 5 }) };
    expectRefusal(await factory.requestChange(id, tooFew), 400, '已入库 6 樘');
    expect(await requestsOf(id)).toEqual([]);

    const first = await asked(id, rename);
    expectRefusal(await factory.withdrawChange(first.id, other), 403);
    ok(await factory.withdrawChange(first.id));
    const second = await asked(id, rename);
    expectRefusal(await factory.decideChange(first.id), 409, '已经处理');
    expectRefusal(await factory.decideChange(second.id, 'rejected', ''), 400, '审批意见');
    expect(await isTodo('order_clerk', 'reply', id)).toBe(false);
    ok(await factory.decideChange(second.id, 'rejected'));
    expect(await isTodo('order_clerk', 'reply', id)).toBe(true);
    expect(await requestsOf(id)).toMatchObject([
      { approval_status: 'rejected', approval_notes: '已核对' },
      { approval_status: 'withdrawn' },
    ]);
    expect((await factory.order(id)).project_name).toBe('滨江花园');
  });

  test("takes a former name of the order's customer for no change", async () => {
    const id = await factory.orderAt('in_production', undefined, { customer: '远山建设' });
    const path = `resources/customers/${(await factory.order(id)).customer_id}`;
    for (const name of ['远山集团', '远山控股']) {
      ok(await factory.admin.put(path, { ...(await factory.admin.read(path)), name }));
    }
    const stale = { customer: '远山集团' };
    ok(await factory.amend(id, { ...stale, contact: '李工' }, factory.order_clerk));
    const { changes } = await asked(id, { ...stale, project_name: '远山二期' });
    expect(changes).toMatchObject([{ field: 'project_name' }]);
    expect(await factory.order(id)).toMatchObject({
      customer: '远山控股',
      customer_as_typed: '远山建设',
    });
  });

  test('stores door lines by line and field, so that other changes to them survive', async () => {
    const [id, a, b, c] = await doors.order([line('A', 2), line('B', 2), line('C', 2)]);
    const request = await asked(id, { doors: [c, line('D', 1), { ...a, width: 900 }] });
    expect(request.doors).toMatchObject({
      added: [{ mark: 'D' }],
      changed: [{ before: { width: null }, after: { width: 900 }, fields: ['width'] }],
      removed: [{ mark: 'B' }],
      reordered: true,
    });
    ok(await factory.amend(id, { doors: [{ ...a, quantity: 5 }, b, c, line('E', 1)] }));
    // Made to the old size while the request waited.
    ok(await doors.receive(id, [frames(a, 1)]));
    const remake_answers = [{ door_id: a.id, remake: true }];
    const { order } = ok(
      await factory.decideChange(request.id, 'approved', '', { remake_answers }),
    );
    expect(await doors.of(id)).toMatchObject([
      { id: c.id },
      { mark: 'D' },
      { id: a.id, width: 900, quantity: 5 },
      { mark: 'E' },
    ]);
    expect(order.change_warnings).toContain('A 需重做，库存已报废：门框 1 樘');
  });

  test('adds a schedule of 2,000 lines, and drops one', async () => {
    const id = await factory.orderAt('in_production');
    const lines = Array.from({ length: 2000 }, (_, index) => line(`FM${index}`, 1));
    const added = ok(await factory.decideChange((await asked(id, { doors: lines })).id));
    expect(added.order).toMatchObject({ door_count: 2000, total_quantity: 4000 });
    const drop = await asked(id, { doors: [], order_items: items({ door_leaf: 3 }) });
    const dropped = ok(await factory.decideChange(drop.id));
    expect(dropped.order).toMatchObject({ door_count: null, total_quantity: 3 });
  });

  test.each([
    ['a field', () => ({ ordered_by: '甲' }), () => ({ ordered_by: '乙' }), '下单人'],
    [
      'a file',
      () => ({ sales_file: file('甲.pdf') }),
      () => ({ sales_file: file('乙.pdf') }),
      '销售单',
    ],
    [
      'a line',
      (a) => ({ doors: [{ ...a, width: 900 }] }),
      (a) => ({ doors: [{ ...a, width: 800 }] }),
      'FM1',
    ],
  ])('stays open if %s that it changes has changed since', async (_, wanted, other, cause) => {
    const [id, a] = await doors.order([line('FM1', 2)]);
    const request = await asked(id, wanted(a));
    ok(await factory.amend(id, other(a)));
    expectRefusal(await factory.decideChange(request.id), 409, `${cause}在申请之后已被修改`);
    expect(await requestsOf(id)).toMatchObject([
      { approval_status: 'pending', obstacle: expect.stringContaining(cause) },
    ]);
  });

  test('stays open while the stock does not allow it', async () => {
    const [id, a] = await doors.order([line('A', 10)]);
    const request = await asked(id, { doors: [{ ...a, quantity: 4 }], remarks: '减量' });
    const { batch } = ok(await doors.receive(id, [frames(a, 6)]));
    expectRefusal(await factory.decideChange(request.id), 400, 'A 的门框已入库 6 樘');
    expect(await factory.order(id)).toMatchObject({
      remarks: '',
      open_change_request: { id: request.id },
    });
    ok(await doors.reverse(batch.id, { doors: [frames(a, 2)] }));
    expect(ok(await factory.decideChange(request.id)).order.door_count).toBe(4);
  });

  test('decided twice at once is applied once', async () => {
    const [id, a] = await doors.order([line('A', 1)]);
    const request = await asked(id, { doors: [a, line('B', 3)] });
    const answers = await Promise.all([1, 2, 3].map(() => factory.decideChange(request.id)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect((await factory.order(id)).door_count).toBe(4);
    expect((await typesOf(id)).filter((type) => type === 'amended')).toHaveLength(1);
  });

  test.each(['rejectPlacement', 'cancel'])('lapses, as a recheck does, on %s', async (end) => {
    const id = await factory.orderAt('order_placement_pending');
    ok(await factory.amend(id, { order_file: file('改.xlsx') }));
    const request = await asked(id, { project_name: '新名' });
    expect(ok(await factory[end](id)).order).toMatchObject({
      open_change_request: null,
      needs_recheck: false,
      change_warnings: [],
    });
    expect(await requestsOf(id)).toMatchObject([{ approval_status: 'lapsed' }]);
    expectRefusal(await factory.decideChange(request.id), 409);
  });
});

test('a change after technical approval waits for the technician, and blocks nothing', async () => {
  const id = await factory.orderAt('pending');
  const resize = async (door_frame) =>
    ok(await factory.amend(id, { order_items: items({ door_frame }) })).order.needs_recheck;
  expect(await resize(3)).toBe(false);
  ok(await factory.reviewTechnical(id));
  expectRefusal(await factory.confirmSheets(id), 409, '不需要复核');
  expect(await resize(4)).toBe(true);
  const sheets = { production_sheet: file('新面单.xlsx') };
  expectRefusal(await factory.confirmSheets(id, sheets), 409, '更换生产面单');
  for (const step of [factory.reviewPlacement, factory.uploadSheet]) ok(await step(id));
  expect(await isTodo('technician', 'confirmSheets', id)).toBe(true);
  expect(ok(await factory.confirmSheets(id, sheets)).order).toMatchObject({
    needs_recheck: false,
    change_warnings: [expect.stringContaining('生产面单.xlsx → 新面单.xlsx')],
  });
  expect(await isTodo('technician', 'confirmSheets', id)).toBe(false);
});

test('a cancellation and a short close stay with the warehouse until it acknowledges', async () => {
  const cancelled = await factory.orderAt('ready_for_production');
  const closed = await factory.stocked({ door_frame: 10 }, { door_frame: 4 });
  await factory.ship(closed, { door_frame: 4 });
  expect(ok(await factory.cancel(cancelled)).order.change_warnings).toEqual([
    '订单已取消，请停止生产（原因：客户取消）',
  ]);
  expect(ok(await factory.closeOrder(closed)).order.change_warnings).toEqual([
    '订单已提前结案，请停止生产。不再发货：门框 6 樘（原因：余货不要了）',
  ]);
  for (const id of [cancelled, closed]) {
    const listed = async (filter) =>
      (await factory.warehouse_clerk.read(`orders/warehouse-orders/?id=${id}&${filter}`)).count;
    expect([await listed('changed=true'), await listed('duty=acknowledgeChange')]).toEqual([1, 1]);
    ok(await acknowledge(id));
    expect(await isTodo('warehouse_clerk', 'acknowledgeChange', id)).toBe(false);
  }
});
