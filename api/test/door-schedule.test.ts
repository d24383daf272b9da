import { LIMITS } from '@contract';
import { expectRefusal, ok } from './support/client';
import { doorSteps, frames, leaves, line, problemsIn } from './support/doors';
import { useFactory } from './support/factory';
import { items } from './support/staff';

const factory = useFactory();
const doors = doorSteps(factory);
const refused = async (request, status, sentence?) =>
  expectRefusal(await factory.storingNothing(request), status, sentence);
const lastChanges = async (id) => (await factory.events(id)).at(-1).changes;

test('an order takes its items from its lines, which are listed as entered', async () => {
  const [id, first] = await doors.order(
    [
      line('FM甲1021', 3, { building: '1号楼', width: '1000', height: 2100, hand: '左开' }),
      line('FM乙1221', 2, { building: '2号楼', product_type_names: ['door_frame'] }),
    ],
    'pending',
  );
  expect(await factory.order(id)).toMatchObject({
    door_count: 5,
    product_type_quantities: { door_frame: { quantity: 5 }, door_leaf: { quantity: 3 } },
  });
  expect(first).toMatchObject({ mark: 'FM甲1021', width: 1000, rating: '', quantity: 3 });
  const marks = async (query) =>
    ok(await factory.salesman.get(`orders/${id}/doors/`).query(query)).results.map((d) => d.mark);
  expect(await marks({ building: '2号楼' })).toEqual(['FM乙1221']);
  expect(await marks({ q: 'fm 1000*2100' })).toEqual(['FM甲1021']);
  expect(await marks({ page: 2, page_size: 1 })).toEqual(['FM乙1221']);

  await refused(() => factory.create({ doors: [line('M', 1)] }), 400, '合计不一致');
  const only = (one) => () => factory.create({ order_items: undefined, doors: [one] });
  await refused(only(line('M', 1, { product_type_names: ['roof'] })), 400, '不存在');
  await refused(only(first), 400, '不在该订单');
});

test('an amendment is the whole list, and the timeline shows each line that differs', async () => {
  const [id, a, b, c] = await doors.order([line('A', 2), line('B', 2), line('C', 2)]);
  const { order } = ok(await factory.amend(id, { doors: [line('D', 1), c, { ...a, width: 900 }] }));
  expect((await doors.of(id)).map((door) => door.id)).toEqual([c.id + 1, c.id, a.id]);
  const summary = '3 行，5 樘（新增 1 行、修改 1 行、删除 1 行、调整顺序）';
  expect(order.change_warnings).toContain(`门窗明细：3 行，6 樘 → ${summary}（原因：客户变更）`);
  expect((await lastChanges(id)).slice(1).map(({ before, after }) => [before, after])).toEqual([
    ['3 行，6 樘', summary],
    ['A 2 樘（门框、门扇）', 'A 900×? 2 樘（门框、门扇）'],
    ['', 'D 1 樘（门框、门扇）'],
    ['B 2 樘（门框、门扇）', ''],
  ]);

  await refused(() => factory.amend(id, { doors: [b] }), 400, '不在该订单');
  await refused(
    () => factory.amend(id, { order_items: items({ door_frame: 5 }) }),
    409,
    '门窗明细',
  );
  ok(await factory.amend(id, { order_items: items({ door_leaf: 5, door_frame: 5 }) }));
  await refused(() => factory.amend(id, { doors: [] }), 400, '请填写各产品类型');
  const dropped = await factory.amend(id, { doors: [], order_items: items({ door_frame: 7 }) });
  expect(ok(dropped).order).toMatchObject({ door_count: null, total_quantity: 7 });
  expect(await doors.of(id)).toEqual([]);
});

test('a line with stock cannot be cut or removed, and mending a typo moves none of it', async () => {
  const [id, a, b] = await doors.order([line('A', 5, { width: 1000, height: 2100 }), line('B', 5)]);
  const { batch } = ok(await doors.receive(id, [frames(a, 4)]));
  await doors.ship(id, [frames(a, 1)]);
  const amend = (lines, more?) => () => factory.amend(id, { doors: lines, ...more });
  await refused(amend([{ ...a, quantity: 3 }, b]), 400, '已入库 4 樘');
  await refused(amend([{ ...a, product_type_names: ['door_leaf'] }, b]), 400, '不能删除');
  await refused(amend([b]), 400, '不能删除');
  await refused(amend([], { order_items: items({ door_frame: 9 }) }), 409, '不能取消');

  expect(ok(await amend([{ ...a, width: 1100 }, b])()).order.change_warnings).toHaveLength(1);
  expect((await doors.stock(id))[0]).toEqual([4, 0, 1]);
  expect(await doors.ofBatch('inbound', batch.id)).toMatchObject([
    { ...frames(a, 4), width: 1000 },
  ]);
});

test('the longest schedule is stored, received and changed whole, by form and as JSON', async () => {
  const remarks = '闭门器、顺序器另配，'.repeat(25);
  const entered = Array.from({ length: LIMITS.doorLines }, (_, n) =>
    line(`FM${n}`, 1, { remarks }),
  );
  const [id, ...lines] = await doors.order(entered);
  const { batch } = ok(
    await doors.receive(
      id,
      lines.flatMap((door) => [frames(door, 1), leaves(door, 1)]),
    ),
  );
  expect(batch.quantity).toBe(4000);
  const changed = lines.map((door) => ({ ...door, hand: '右开', remake: true })).reverse();
  const { order } = ok(await factory.amend(id, { doors: changed }));
  expect(order.change_warnings.at(-2)).toContain('另有 1988 行需重做');
  expect(order.total_inbound_quantity).toBe(0);
  const { line_count, changes } = (await factory.events(id)).at(-1);
  expect([line_count, changes.length]).toEqual([2000, 21]);
  expect((await doors.of(id)).map((door) => door.id)).toEqual(changed.map((door) => door.id));
  expectRefusal(await factory.amend(id, { doors: [...changed, line('M', 1)] }), 400, '2000行');
});

test('check passes all of the above, and notices lines that disagree with their order', async () => {
  expect(await problemsIn(factory)).toEqual([]);
  const [id, a] = await doors.order([line('A', 2)]);
  ok(await doors.receive(id, [frames(a, 2)]));
  await factory.platform.database.write((transaction) =>
    transaction.query('UPDATE door_movements SET inbound = 3 WHERE door_id = ?', [a.id]),
  );
  expect(await problemsIn(factory)).toEqual([
    expect.stringContaining(`breaks the stock rule for door_frame of door line ${a.id}`),
    expect.stringContaining('and its door lines at 0 shipped, 0 reserved, 3 received'),
    expect.stringContaining('disagrees with its door lines'),
  ]);
});
