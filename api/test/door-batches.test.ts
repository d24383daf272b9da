import { EntityManager } from 'typeorm';
import { DAY } from '@api/platform/clock';
import { expectRefusal, ok, statusesOf } from './support/client';
import { doorSteps, frames, leaves, line, problemsIn } from './support/doors';
import { useFactory } from './support/factory';
import { items } from './support/staff';

const factory = useFactory();
const doors = doorSteps(factory);
const refused = async (request, status, sentence?) =>
  expectRefusal(await factory.storingNothing(request), status, sentence);
const twoLines = () => doors.order([line('A', 3), line('B', 3)]);
const byType = (quantities) => ({ batch_items: items(quantities) });

describe('batches of an order with a schedule', () => {
  test('name lines that exist and have room', async () => {
    const [id, a, b] = await twoLines();
    const [, foreign] = await twoLines();
    const receive = (picks) => () => doors.receive(id, picks);
    await refused(receive([frames(foreign, 1)]), 400, '不在该订单');
    await refused(receive([{ ...frames(a, 1), product_type_name: 'hardware' }]), 400, '没有部件');
    await refused(receive([frames(a, 1), frames(a, 1)]), 400, '不能重复');
    await refused(receive([frames(a, 4)]), 400, 'A 的门框还可入库 3 樘');
    await refused(
      () => factory.receive(id, { door_leaf: 1 }, { doors: [frames(a, 1)] }),
      400,
      '不一致',
    );
    const plain = await factory.orderAt('in_production');
    await refused(() => doors.receive(plain, [frames(a, 1)]), 400, '没有门窗明细');

    const { batch } = ok(await doors.receive(id, [frames(b, 2), leaves(a, 1), frames(a, 1)]));
    expect(batch).toMatchObject({ quantity: 4, doors_named: true, doors_assumed: false });
    expect(await doors.ofBatch('inbound', batch.id)).toMatchObject([
      frames(a, 1),
      leaves(a, 1),
      frames(b, 2),
    ]);
    await refused(() => doors.askToShip(id, [frames(a, 2)]), 400, '可出库 1 樘');
    const asked = ok(await doors.askToShip(id, [frames(b, 2)]));
    expect(await doors.stock(id)).toEqual([
      [1, 0, 0],
      [2, 2, 0],
    ]);
    ok(await factory.decide(asked.batch.id));
    expect(await doors.stock(id)).toEqual([
      [1, 0, 0],
      [2, 0, 2],
    ]);
  });

  test('may go by type alone only where no other lines could be meant', async () => {
    const [id, a, b] = await twoLines();
    const asksForLines = async (request) => {
      const answer = await factory.storingNothing(request);
      expectRefusal(answer, 400, '是哪几行的');
      expect(answer.body.details).toHaveProperty('doors');
    };
    await asksForLines(() => factory.receive(id, { door_frame: 5 }));
    await asksForLines(() => factory.receive(id, { door_frame: 6, door_leaf: 3 }));
    ok(await doors.receive(id, [leaves(a, 3)]));
    const { batch } = ok(await factory.receive(id, { door_frame: 6, door_leaf: 2 }));
    expect(batch).toMatchObject({ doors_named: true, doors_assumed: false });
    expect(await doors.ofBatch('inbound', batch.id)).toMatchObject([
      frames(a, 3),
      frames(b, 3),
      leaves(b, 2),
    ]);

    await asksForLines(() => factory.askToShip(id, { door_frame: 4 }));
    await asksForLines(() => doors.scrap(id, byType({ door_frame: 1 })));
    await asksForLines(() => doors.reverse(batch.id, byType({ door_frame: 1 })));
    const shipment = (await factory.ship(id, { door_frame: 6 })).batch;
    await asksForLines(() => factory.takeBack(shipment.id, { door_frame: 2 }));
    ok(await factory.takeBack(shipment.id, { door_frame: 6 }));
    ok(await doors.reverse(batch.id, byType({ door_leaf: 1 })));
    expect(await doors.stock(id, 'door_leaf')).toEqual([
      [3, 0, 0],
      [1, 0, 0],
    ]);
  });

  test('are described as their lines are until approval, and never change after it', async () => {
    const [id, a] = await doors.order([line('A', 3, { width: 1020, height: 2100 })]);
    ok(await doors.receive(id, [frames(a, 3)]));
    const { batch } = ok(await doors.askToShip(id, [frames(a, 2)]));
    const mend = async (fields) => ok(await factory.amend(id, { doors: [{ ...a, ...fields }] }));
    const held = () => doors.ofBatch('outbound', batch.id);
    await mend({ width: 1200, remake: false });
    expect(await held()).toMatchObject([{ ...frames(a, 2), width: 1200 }]);
    ok(await factory.decide(batch.id));
    await mend({ width: 1300, mark: 'B' });
    expect(await held()).toMatchObject([{ ...frames(a, 2), width: 1200, mark: 'A' }]);
  });

  test('keep their lines when resubmitted with the same quantities', async () => {
    const [id, , b] = await twoLines();
    ok(await factory.receive(id, { door_frame: 6 }));
    const { batch } = ok(await doors.askToShip(id, [frames(b, 2)]));
    const again = async (fields?) => {
      ok(await factory.decide(batch.id, 'rejected'));
      const { doors_assumed } = ok(await factory.resubmitBatch(batch.id, fields)).batch;
      return [doors_assumed, ...(await doors.ofBatch('outbound', batch.id))];
    };
    expect(await again()).toMatchObject([false, frames(b, 2)]);
    expect(await again({ doors: [frames(b, 3)] })).toMatchObject([false, frames(b, 3)]);
    ok(await factory.decide(batch.id, 'rejected'));
    await refused(() => factory.resubmitBatch(batch.id, { quantity: 1 }), 400, '是哪几行的');
    ok(await doors.askToShip(id, [frames(b, 1)]));
    await refused(() => factory.resubmitBatch(batch.id), 400, 'B 的门框可出库 2 樘');
  });

  test('give the last doors of a line to one of the clerks who race for them', async () => {
    const [id, a] = await twoLines();
    ok(await factory.receive(id, { door_frame: 6 }));
    const answers = await Promise.all([1, 2].map(() => doors.askToShip(id, [frames(a, 3)])));
    expect(statusesOf(answers)).toEqual([201, 400]);
    expect(await doors.stock(id)).toEqual([
      [3, 3, 0],
      [3, 0, 0],
    ]);
  });

  test('are returned from their own lines unless others are named, and never beyond what they held', async () => {
    const [id, a, b] = await twoLines();
    ok(await factory.receive(id, { door_frame: 6 }));
    await doors.ship(id, [frames(a, 3)]);
    const { batch } = await doors.ship(id, [frames(b, 2)]);
    ok(await factory.takeBack(batch.id, { door_frame: 1 }));
    expect(await doors.stock(id)).toEqual([
      [3, 0, 3],
      [3, 0, 1],
    ]);
    await refused(
      () => doors.takeBack(batch.id, { doors: [frames(a, 2)] }),
      400,
      '可退的数量 1 樘',
    );
    ok(await doors.takeBack(batch.id, { doors: [frames(a, 1)] }));
    expect(await doors.ofBatch('outbound', batch.id)).toMatchObject([
      { quantity: 2, remaining_quantity: 0 },
    ]);
  });

  test("are not reversed whole at the cost of another line's doors", async () => {
    const [id, a, b] = await twoLines();
    const { batch } = ok(await doors.receive(id, [frames(a, 3)]));
    const other = ok(await doors.receive(id, [frames(b, 3)])).batch;
    await doors.ship(id, [frames(a, 1)]);
    await refused(() => factory.reverse(batch.id), 409, '请选择要红冲的明细');
    await refused(() => doors.reverse(batch.id, { doors: [frames(a, 3)] }), 400, '可红冲 2 樘');
    await refused(() => doors.reverse(batch.id, byType({ door_frame: 3 })), 400, '是哪几行的');
    ok(await doors.reverse(other.id, byType({ door_frame: 1 })));
    expect(await doors.stock(id)).toEqual([
      [3, 0, 1],
      [2, 0, 0],
    ]);
    expect(ok(await factory.reverse(other.id)).batch.reversed).toBe(true);
  });
});

describe('with or without a schedule', () => {
  test('a receipt of 100 for 10 is put right after the 10 have shipped', async () => {
    const id = await factory.orderAt('in_production', { door_frame: 100 });
    const { batch } = ok(await factory.receive(id, { door_frame: 100 }));
    const shipment = await factory.ship(id, { door_frame: 10 });
    await refused(() => factory.reverse(batch.id), 409, '已被出库批次占用');
    await refused(() => doors.reverse(batch.id, byType({ door_frame: 91 })), 400, '不能超过 90 樘');
    expect(ok(await doors.reverse(batch.id, byType({ door_frame: 90 })))).toMatchObject({
      order: { total_inbound_quantity: 10, status: 'partial_inbound_outbound' },
      batch: { quantity: 100, reversed_quantity: 90, reversed: false },
    });
    ok(await factory.takeBack(shipment.batch.id, { door_frame: 10 }));
    expect(ok(await factory.reverse(batch.id)).batch).toMatchObject({
      reversed: true,
      reversals: [{ quantity: 90 }, { quantity: 10, reason: '数量录错' }],
      reversals: [{ quantity: 90 }, { quantity: 10 }],
    });
    await refused(() => doors.reverse(batch.id, byType({ door_frame: 1 })), 409, '已经红冲');
  });

  test('scrap comes out of unreserved stock, and the workshop owes it again', async () => {
    const id = await factory.stocked({ door_leaf: 10 });
    ok(await factory.warehouse_clerk.post(`orders/${id}/complete-inbound/`));
    const { batch } = ok(await factory.askToShip(id, { door_leaf: 5 }));
    await refused(() => doors.scrap(id, {}), 400, '请填写报废数量');
    await refused(() => doors.scrap(id, byType({ door_leaf: 6 })), 400, '库存 5 樘');
    const { order } = ok(await doors.scrap(id, byType({ door_leaf: 5 })));
    expect(order).toMatchObject({ remaining_inbound_quantity: 5, inbound_completed: false });
    expect((await factory.ledger({ order_id: id })).results).toMatchObject([
      { inbound: 10, adjustment: -5, closing: 5 },
    ]);
    ok(await factory.withdraw(batch.id));
    await refused(() => factory.reverse(order.inbound_batches[0].id), 409, '已有报废');
    ok(await factory.receive(id, { door_leaf: 5 }));
  });

  test('ruined goods come back as scrap, or as a write-off once the order is completed', async () => {
    const [id, a] = await twoLines();
    ok(await factory.receive(id, { door_leaf: 6 }));
    const { batch } = await factory.ship(id, { door_leaf: 6 });
    const ruined = () => doors.takeBack(batch.id, { doors: [leaves(a, 1)], scrap: true }).then(ok);
    expect(await ruined()).toMatchObject({
      order: { change_warnings: ['退货已报废，需重做：门扇 1 樘（A 门扇 1 樘）'] },
      batch: { returns: [{ quantity: 1, scrapped: true }] },
    });
    expect(await doors.stock(id, 'door_leaf')).toEqual([
      [2, 0, 2],
      [3, 0, 3],
    ]);
    ok(await factory.closeOrder(id));
    await ruined();
    const { results } = await factory.finance.read(`reports/stock-movements/?order_id=${id}`);
    expect(results.map(({ kind }) => kind).slice(2)).toEqual([
      'return',
      'scrap',
      'return',
      'write_off',
    ]);
  });

  test('stock age counts the part of a receipt that stands', async () => {
    const id = await factory.stocked({ door_frame: 20 }, { door_frame: 5 });
    await factory.moveClockTo(Number(factory.clock.now()) + 10 * DAY);
    const { batch } = ok(await factory.receive(id, { door_frame: 10 }));
    await factory.ship(id, { door_frame: 4 });
    ok(await doors.reverse(batch.id, byType({ door_frame: 8 })));
    const age = async () =>
      (await factory.finance.read('reports/stock-on-hand/')).results.find(
        (row) => row.order_id === id,
      ).age_days;
    expect(await age()).toBe(10);
    await factory.ship(id, { door_frame: 1 });
    expect(await age()).toBe(0);
  });
});

test('lists, to-dos and orders without a schedule never touch the tables of lines', async () => {
  const query = jest.spyOn(EntityManager.prototype, 'query');
  const id = await factory.stocked({ door_frame: 4 });
  const { batch, order } = await factory.ship(id, { door_frame: 2 });
  ok(await factory.takeBack(batch.id, { door_frame: 2 }));
  ok(await factory.reverse(order.inbound_batches[0].id));
  ok(await factory.amend(id, { order_items: items({ door_frame: 5 }) }));
  for (const path of [`orders/${id}/events/`, 'orders/all/', 'todos/'])
    await factory.admin.read(path);
  const statements = query.mock.calls.map(([text]) => text).join('\n');
  query.mockRestore();
  expect(statements).toContain('stock_movements');
  expect(statements).not.toMatch(/door_lines|door_movements|batch_doors|event_doors/);
});

test('check finds nothing wrong with any of this', async () => {
  expect(await problemsIn(factory)).toEqual([]);
});
