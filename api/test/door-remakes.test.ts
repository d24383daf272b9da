import { expectRefusal, ok } from './support/client';
import { counted, doorSteps, frames, hardware, line, problemsIn } from './support/doors';
import { useFactory } from './support/factory';

const factory = useFactory();
const doors = doorSteps(factory);
const refused = async (request, status, sentence?) =>
  expectRefusal(await factory.storingNothing(request), status, sentence);

const OLD = { width: 1200, height: 2100, product_type_names: ['door_frame', 'hardware'] };

/** Line A has 8 frames and 8 sets of hardware in stock, and line B 2 frames. */
async function stocked() {
  const [id, a, b] = await doors.order([line('A', 8, OLD), line('B', 2, OLD)]);
  ok(await doors.receive(id, [frames(a, 8), hardware(a, 8), frames(b, 2)]));
  const remade = (more = {}) => ({ doors: [{ ...a, width: 1300, remake: true, ...more }, b] });
  return { id, a, b, remade };
}

describe('a remake', () => {
  test('scraps the unshipped stock of its line, which the workshop then owes again', async () => {
    const { id, a, remade } = await stocked();
    const { order } = ok(await factory.amend(id, remade()));
    expect(order).toMatchObject({ total_inbound_quantity: 2, remaining_inbound_quantity: 18 });
    expect(order.change_warnings).toContain(
      'A 1200×2100 需重做，库存已报废：门框 8 樘、五金配件 8 樘',
    );
    expect((await factory.events(id)).slice(-2)).toMatchObject([
      { type: 'scrapped', notes: '变更重做：客户变更' },
      { type: 'amended' },
    ]);
    expect((await factory.ledger({ order_id: id })).results).toMatchObject([
      { inbound: 10, adjustment: -8, closing: 2 },
      { inbound: 8, adjustment: -8, closing: 0 },
    ]);
    await refused(() => doors.askToShip(id, [frames(a, 1)]), 400, '可出库 0 樘');

    ok(await doors.receive(id, [frames(a, 8)]));
    // The line is sent again as it now is, so nothing is remade twice.
    ok(await factory.amend(id, remade({ remarks: '加急' })));
    const { batch } = await doors.ship(id, [frames(a, 8)]);
    expect(await doors.ofBatch('outbound', batch.id)).toMatchObject([{ width: 1300 }]);
  });

  test('spares the parts that it is told to, and no others', async () => {
    const { id, remade } = await stocked();
    await refused(() => factory.amend(id, remade({ spared_parts: ['hardwear'] })), 400, '没有部件');
    const { order } = ok(await factory.amend(id, remade({ spared_parts: ['hardware'] })));
    expect(order.change_warnings).toContain(
      'A 1200×2100 需重做，库存已报废：门框 8 樘，继续使用：五金配件 8 樘',
    );
    expect((await doors.stock(id))[0]).toEqual([0, 0, 0]);
    expect((await doors.stock(id, 'hardware'))[0]).toEqual([8, 0, 0]);
  });

  test('waits while a pending batch holds anything that it would scrap', async () => {
    const { id, a, b, remade } = await stocked();
    const { batch } = ok(await doors.askToShip(id, [frames(a, 3)]));
    ok(await doors.askToShip(id, [hardware(a, 8), frames(b, 2)]));
    const sparing = remade({ spared_parts: ['hardware'] });
    await refused(() => factory.amend(id, sparing), 409, '门框有 3 樘在待审批的出库批次中');
    ok(await factory.decide(batch.id, 'rejected'));
    await refused(() => factory.amend(id, remade()), 409, '五金配件有 8 樘');
    ok(await factory.amend(id, sparing));
    await refused(() => factory.resubmitBatch(batch.id), 400, '可出库 0 樘');
  });

  test('waits for a recount where an earlier release guessed the stock of the lines', async () => {
    const { id, a, remade } = await stocked();
    await factory.platform.database.write((transaction) =>
      transaction.query('UPDATE orders SET doors_assumed = 1 WHERE id = ?', [id]),
    );
    await refused(() => factory.amend(id, remade()), 409, '盘点明细');
    ok(await doors.recount(id, [counted(a, 8)]));
    expect(ok(await factory.amend(id, remade())).order.total_inbound_quantity).toBe(2);
  });

  test('keeps the new doors from being reversed in place of the scrapped ones', async () => {
    const { id, a, remade } = await stocked();
    const [old] = (await factory.order(id)).inbound_batches;
    ok(await factory.amend(id, remade({ spared_parts: ['hardware'] })));
    const { batch } = ok(await doors.receive(id, [frames(a, 8)]));
    await refused(() => doors.reverse(old.id, {}), 409, '已报废重做');
    await refused(() => doors.reverse(old.id, { doors: [frames(a, 1)] }), 409, '已报废重做');
    ok(await doors.reverse(old.id, { doors: [hardware(a, 1)] }));
    ok(await doors.reverse(batch.id, {}));
  });

  test('may order fewer doors than it scraps, but not fewer than have shipped', async () => {
    const { id, a, remade } = await stocked();
    await doors.ship(id, [frames(a, 3)]);
    const fewer = (quantity) => remade({ quantity, product_type_names: ['door_frame'] });
    await refused(() => factory.amend(id, fewer(2)), 400, '已出库 3 樘');
    expect(ok(await factory.amend(id, fewer(4))).order.order_items).toMatchObject([
      { quantity: 6, inbound_quantity: 5 },
      { quantity: 2, inbound_quantity: 0 },
    ]);
  });

  test('lets the old doors that had shipped come back only as scrap', async () => {
    const { id, a, remade } = await stocked();
    const old = (await doors.ship(id, [frames(a, 8), hardware(a, 3)])).batch;
    const { order } = ok(await factory.amend(id, remade({ spared_parts: ['hardware'] })));
    expect(order.change_warnings[0]).toContain('已出库、需退货报废：门框 8 樘');
    await refused(() => doors.takeBack(old.id, { doors: [frames(a, 3)] }), 400, '不能再入库存');
    ok(await doors.takeBack(old.id, { doors: [hardware(a, 3)] }));
    ok(await doors.takeBack(old.id, { doors: [frames(a, 3)], scrap: true }));

    ok(await doors.receive(id, [frames(a, 3)]));
    const fresh = (await doors.ship(id, [frames(a, 3)])).batch;
    ok(await doors.takeBack(fresh.id, { doors: [frames(a, 3)] }));
  });

  test('in a change request shows what it would scrap, and scraps it on approval', async () => {
    const { id, a, remade } = await stocked();
    const asked = await factory.requestChange(id, remade({ spared_parts: ['hardware'] }));
    const { change_request: request, order } = ok(asked);
    expect(order.total_inbound_quantity).toBe(18);
    expect(request.scraps).toEqual([{ product_type_name: 'door_frame', quantity: 8 }]);
    const latest = async () =>
      (await factory.admin.read(`orders/${id}/change-requests/`)).results[0];

    const { batch } = ok(await doors.askToShip(id, [frames(a, 3)]));
    expect((await latest()).obstacle).toContain('待审批的出库批次');
    await refused(() => factory.decideChange(request.id), 409, '待审批的出库批次');
    ok(await factory.decide(batch.id));
    expect(await latest()).toMatchObject({ obstacle: null, scraps: [{ quantity: 5 }] });
    ok(await factory.decideChange(request.id));
    expect((await doors.stock(id))[0]).toEqual([3, 0, 3]);
    expect((await doors.stock(id, 'hardware'))[0]).toEqual([8, 0, 0]);
  });
});

describe('stock that first arrives while a new size waits for approval', () => {
  async function overtaken(more = {}) {
    const [id, a] = await doors.order([line('A', 8, OLD)]);
    const asked = ok(await factory.requestChange(id, { doors: [{ ...a, width: 1300, ...more }] }));
    expect(asked.change_request.remake_questions).toEqual([]);
    ok(await doors.receive(id, [frames(a, 8), hardware(a, 8)]));
    const approve = (answer?) =>
      factory.decideChange(asked.change_request.id, 'approved', '', {
        remake_answers: answer && [{ door_id: a.id, ...answer }],
      });
    const [request] = (await factory.admin.read(`orders/${id}/change-requests/`)).results;
    expect(request).toMatchObject({
      obstacle: null,
      scraps: [],
      remake_questions: [{ before: { id: a.id, width: 1200 }, after: { width: 1300 } }],
    });
    return { id, approve };
  }

  test('is neither scrapped nor kept until the admin says which', async () => {
    const { id, approve } = await overtaken();
    await refused(() => approve(), 400, '更正笔误还是需要重做');
    await refused(() => approve({ door_id: 999_999, remake: true }), 400, '更正笔误还是需要重做');
    expect(ok(await approve({ remake: false })).order.total_inbound_quantity).toBe(16);
    expect(await doors.of(id)).toMatchObject([{ width: 1300 }]);
  });

  test('is scrapped for a remake, except for the spared parts', async () => {
    const { id, approve } = await overtaken();
    ok(await approve({ remake: true, spared_parts: ['hardware'] }));
    expect(await doors.stock(id)).toEqual([[0, 0, 0]]);
    expect(await doors.stock(id, 'hardware')).toEqual([[8, 0, 0]]);
  });

  test('lets the request order fewer doors only as a remake', async () => {
    const { approve } = await overtaken({ quantity: 5 });
    await refused(() => approve({ remake: false }), 400, '已入库 8 樘');
    expect(ok(await approve({ remake: true })).order.door_count).toBe(5);
  });
});

test('a pending batch marks the lines that were corrected after its file was attached', async () => {
  const { id, a, b, remade } = await stocked();
  const { batch } = ok(await doors.askToShip(id, [frames(a, 1), frames(b, 1)]));
  const marks = async () => (await doors.ofBatch('outbound', batch.id)).map((row) => row.corrected);
  ok(await factory.amend(id, remade({ remake: false })));
  expect(await marks()).toEqual([true, undefined]);
  ok(await factory.decide(batch.id, 'rejected'));
  ok(await factory.resubmitBatch(batch.id));
  expect(await marks()).toEqual([undefined, undefined]);
});

describe('a stored warning that asks for a scrap', () => {
  test.each([
    'A 1200×2100 需重做，请报废库存：门框 8 樘',
    '另有 3 行需重做并报废库存，详见订单时间线',
  ])('stops shipping until the warehouse has answered it: %s', async (warning) => {
    const { id, a, b } = await stocked();
    const ask = async () => ok(await doors.askToShip(id, [frames(a, 1)])).batch;
    const [first, second] = [await ask(), await ask()];
    await factory.platform.database.write((transaction) =>
      transaction.query('UPDATE orders SET change_warnings = ? WHERE id = ?', [
        JSON.stringify([warning, ...Array(19).fill('备注有变')]),
        id,
      ]),
    );
    // A twenty-first warning must not push it out.
    ok(await factory.amend(id, { doors: [a, { ...b, quantity: 3 }] }));
    await refused(() => doors.askToShip(id, [frames(a, 1)]), 409, '需重做的门');
    await refused(() => factory.decide(first.id), 409, '需重做的门');
    ok(await factory.decide(first.id, 'rejected'));
    await refused(() => factory.resubmitBatch(first.id), 409, '需重做的门');

    ok(await doors.scrap(id, { doors: [frames(a, 7)] }));
    ok(await factory.warehouse_clerk.post(`orders/${id}/acknowledge-change/`));
    ok(await factory.decide(second.id));
  });

  test('is not imitated by the reason of a change', async () => {
    const { id, a, b } = await stocked();
    const reason = '上一批需重做，请报废库存：见留言';
    ok(await factory.amend(id, { doors: [a, { ...b, quantity: 3 }], reason }));
    await doors.ship(id, [frames(a, 1)]);
  });
});

test('check finds nothing wrong with any of this', async () => {
  expect(await problemsIn(factory)).toEqual([]);
});
