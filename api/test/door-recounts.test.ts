import { Recounts1798420000000 } from '../../db/migrations/1798420000000-recounts';
import { expectRefusal, ok } from './support/client';
import { counted, doorSteps, frames, line, problemsIn } from './support/doors';
import { useFactory } from './support/factory';

const factory = useFactory();
const doors = doorSteps(factory);
const refused = async (request, status, sentence?) =>
  expectRefusal(await factory.storingNothing(request), status, sentence);
const execute = (statement, values) =>
  factory.platform.database.write((transaction) => transaction.query(statement, values));

const TWO_LINES = [line('A', 3), line('B', 3)];

/** An order of six doors, which gets its two lines after these receipts and shipments. */
async function scheduledLate(received, shipped?) {
  const id = await factory.stocked({ door_frame: 6, door_leaf: 6 }, received);
  if (shipped) await factory.ship(id, shipped);
  const { order } = ok(await factory.amend(id, { doors: TWO_LINES }));
  const [a, b] = await doors.of(id);
  return { id, order, a, b };
}

async function isToDo(id) {
  const { results } = await factory.warehouse_clerk.read(
    'orders/warehouse-orders/?duty=recountDoors',
  );
  const { groups } = await factory.warehouse_clerk.read('todos/');
  expect(groups.find(({ kind }) => kind === 'recountDoors')?.count ?? 0).toBe(results.length);
  return results.some((order) => order.id === id);
}

describe('a schedule that comes after the stock', () => {
  test('waits for pending batches, and must cover what was received', async () => {
    const id = await factory.stocked({ door_frame: 6, door_leaf: 6 }, { door_frame: 4 });
    const { batch } = ok(await factory.askToShip(id, { door_frame: 2 }));
    await refused(() => doors.recount(id, [counted({ id: 1 }, 0)]), 409, '没有门窗明细');
    await refused(() => factory.amend(id, { doors: TWO_LINES }), 409, '待审批');
    ok(await factory.decide(batch.id));
    await refused(() => factory.amend(id, { doors: [line('A', 3)] }), 400, '已入库 4 樘');
  });

  test('takes that stock where it can lie in only one way', async () => {
    const { id, order } = await scheduledLate({ door_frame: 6, door_leaf: 6 }, { door_frame: 6 });
    expect(order).toMatchObject({ needs_recount: false, doors_assumed: false });
    expect(order.outbound_batches).toMatchObject([{ doors_named: false, doors_assumed: false }]);
    expect(await doors.stock(id)).toEqual([
      [3, 0, 3],
      [3, 0, 3],
    ]);
    expect(await isToDo(id)).toBe(false);
  });

  test('otherwise shows no figures and moves no stock, until the warehouse has counted', async () => {
    const { id, order, a, b } = await scheduledLate({ door_frame: 4 }, { door_frame: 2 });
    const [[receipt], [shipment]] = [order.inbound_batches, order.outbound_batches];
    expect(order).toMatchObject({ needs_recount: true, total_inbound_quantity: 4 });
    expect(await doors.stock(id)).toEqual([
      [null, null, null],
      [null, null, null],
    ]);
    expect(await isToDo(id)).toBe(true);
    expect(await problemsIn(factory)).toEqual([]);
    for (const request of [
      () => doors.receive(id, [frames(a, 1)]),
      () => factory.receive(id, { door_leaf: 6 }),
      () => doors.askToShip(id, [frames(a, 1)]),
      () => doors.scrap(id, { doors: [frames(a, 1)] }),
      () => doors.reverse(receipt.id, { doors: [frames(a, 1)] }),
      () => factory.takeBack(shipment.id, { door_frame: 1 }),
      () => factory.amend(id, { doors: [{ ...a, width: 900, remake: true }, b] }),
    ]) {
      await refused(request, 409, '盘点明细');
    }

    const recount =
      (...counts) =>
      () =>
        doors.recount(id, counts);
    await refused(recount(counted(a, 1), counted(b, 2, 2)), 400, '门框已入库少了 1 樘');
    await refused(recount(counted(a, 1), counted(b, 3, 1)), 400, '门框已出库少了 1 樘');
    await refused(recount(counted(b, 4, 2)), 400, '不能超过');
    await refused(recount(counted(a, 1, 2), counted(b, 3)), 400, '不能少于');
    const movements = () => factory.finance.read(`reports/stock-movements/?order_id=${id}`);
    const before = await movements();
    expect(ok(await recount(counted(a, 1), counted(b, 3, 2))()).order.needs_recount).toBe(false);
    expect(await movements()).toEqual(before);
    expect(await isToDo(id)).toBe(false);

    // Filling the first line first would have refused this true receipt.
    ok(await doors.receive(id, [frames(a, 2)]));
    ok(await factory.takeBack(shipment.id, { door_frame: 1 }));
    expect(await doors.stock(id)).toEqual([
      [3, 0, 0],
      [3, 0, 1],
    ]);
  });

  test('can be amended meanwhile, and its count may leave out what is certain', async () => {
    const { id, a, b } = await scheduledLate({ door_frame: 6, door_leaf: 2 });
    await refused(() => factory.amend(id, { doors: [a] }), 400, '已入库 6 樘');
    const amended = await factory.amend(id, { doors: [{ ...a, width: 900 }, b] });
    expect(ok(amended).order.needs_recount).toBe(true);
    ok(await doors.recount(id, [counted(b, 2, 0, 'door_leaf')]));
    expect(await doors.stock(id)).toEqual([
      [3, 0, 0],
      [3, 0, 0],
    ]);
    expect(await doors.stock(id, 'door_leaf')).toEqual([
      [0, 0, 0],
      [2, 0, 0],
    ]);
  });

  test('needs the same count when it comes by a change request', async () => {
    const id = await factory.stocked({ door_frame: 6, door_leaf: 6 }, { door_frame: 4 });
    const { change_request } = ok(await factory.requestChange(id, { doors: TWO_LINES }));
    expect(ok(await factory.decideChange(change_request.id)).order.needs_recount).toBe(true);
    ok(await factory.cancel(id));
    expect(await isToDo(id)).toBe(false);
  });

  test('can still be counted once its order is closed, so that a return is possible', async () => {
    const { id, order, a, b } = await scheduledLate({ door_frame: 4 }, { door_frame: 2 });
    ok(await factory.closeOrder(id));
    expect(await isToDo(id)).toBe(false);
    const count = () => doors.recount(id, [counted(a, 1), counted(b, 3, 2)]);
    ok(await count());
    await refused(count, 409, '已结案');
    ok(await factory.takeBack(order.outbound_batches[0].id, { door_frame: 1 }));
  });
});

test('a later recount moves stock between lines, and the timeline shows each', async () => {
  const [id, a, b] = await doors.order(TWO_LINES);
  const { batch } = ok(await doors.receive(id, [frames(a, 3)]));
  await refused(() => doors.recount(id, [counted(b, 3)]), 400, '门框已入库多了 3 樘');
  ok(await doors.recount(id, [counted(a, 0), counted(b, 3)]));
  expect((await factory.events(id)).at(-1).changes).toContainEqual({
    field: 'door_line',
    label: 'B 门框',
    before: '已入库 0 樘',
    after: '已入库 3 樘',
  });
  expect(ok(await factory.reverse(batch.id)).order.total_inbound_quantity).toBe(0);
});

test("an earlier release's guesses keep their figures and marks, and wait for a recount", async () => {
  const [guessed, recounted] = [
    await scheduledLate({ door_frame: 4 }),
    await scheduledLate({ door_frame: 4 }),
  ];
  for (const { id, a, b } of [guessed, recounted]) {
    ok(await doors.recount(id, [counted(a, 3), counted(b, 1)]));
    await execute("UPDATE door_movements SET kind = 'opening' WHERE order_id = ?", [id]);
  }
  const { id, a } = guessed;
  const { batch } = ok(await doors.askToShip(id, [frames(a, 2)]));
  await execute("UPDATE outbound_batches SET door_choice = 'assumed' WHERE id = ?", [batch.id]);
  await execute(
    'DELETE FROM event_doors WHERE event_id IN (SELECT id FROM order_events WHERE order_id = ?)',
    [id],
  );
  await execute("DELETE FROM order_events WHERE type = 'doors_recounted' AND order_id = ?", [id]);
  await factory.platform.database.write(({ queryRunner }) =>
    new Recounts1798420000000().up(queryRunner),
  );

  expect(await factory.order(recounted.id)).toMatchObject({ doors_assumed: false });
  expect(ok(await factory.decide(batch.id))).toMatchObject({
    order: { doors_assumed: true, needs_recount: false },
    batch: { doors_assumed: true, doors_named: false },
  });
  expect(await doors.stock(id)).toEqual([
    [3, 0, 2],
    [1, 0, 0],
  ]);
  expect(await isToDo(id)).toBe(true);
  expect(ok(await doors.recount(id, [counted(a, 3, 2)])).order.doors_assumed).toBe(false);
  expect(await isToDo(id)).toBe(false);
});

test('check passes all of this, and notices a mark that disagrees with the lines', async () => {
  expect(await problemsIn(factory)).toEqual([]);
  const { id } = await scheduledLate({ door_frame: 4 });
  await execute('UPDATE orders SET needs_recount = 0 WHERE id = ?', [id]);
  const [placed] = await doors.order(TWO_LINES);
  ok(await factory.receive(placed, { door_frame: 6 }));
  await execute('UPDATE orders SET needs_recount = 1 WHERE id = ?', [placed]);
  expect(await problemsIn(factory)).toEqual([
    expect.stringContaining('and its door lines at 0 shipped, 0 reserved, 0 received'),
    expect.stringContaining('needs a recount, yet has stock on its door lines'),
  ]);
});
