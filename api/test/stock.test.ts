import { expectRefusal, file, ok, statusesOf } from './support/client';
import { useFactory } from './support/factory';
import { items } from './support/staff';

const factory = useFactory();
const times = (count, request) => Promise.all(Array.from({ length: count }, request));

describe('requests that arrive together', () => {
  test('of two batches for the same five frames, one is accepted', async () => {
    const id = await factory.stocked({ door_frame: 5 });
    expect(statusesOf(await times(2, () => factory.askToShip(id, { door_frame: 5 })))).toEqual([
      201, 400,
    ]);
    expect((await factory.order(id)).order_items[0].reserved_quantity).toBe(5);
  });

  test('of twenty receipts of one against ten ordered, ten succeed', async () => {
    const id = await factory.orderAt('in_production', { door_leaf: 10 });
    const statuses = statusesOf(await times(20, () => factory.receive(id, { door_leaf: 1 })));
    expect(statuses).toEqual([...Array(10).fill(201), ...Array(10).fill(400)]);
    expect(await factory.order(id)).toMatchObject({
      total_inbound_quantity: 10,
      status: 'in_warehouse',
    });
  });

  test('of an approval and a rejection, one stands', async () => {
    const id = await factory.stocked({ door_frame: 5 });
    const { batch } = ok(await factory.askToShip(id, { door_frame: 5 }));
    const answers = await Promise.all([
      factory.admin.put(`orders/outbound-batches/${batch.id}/approve/`, {
        approval_status: 'approved',
      }),
      factory.decide(batch.id, 'rejected'),
    ]);
    expect(statusesOf(answers)).toEqual([200, 409]);
    expect((await factory.order(id)).total_outbound_quantity).toBe(
      answers[0].status === 200 ? 5 : 0,
    );
  });

  test('new orders get numbers of their own, also as the first of a day', async () => {
    await factory.moveClockTo('2031-05-06T02:00:00Z');
    const numbers = (await times(12, () => factory.create())).map(
      (answer) => ok(answer).order.order_number,
    );
    expect(numbers.sort()).toEqual(
      Array.from({ length: 12 }, (_, index) => `FD20310506-${String(index + 1).padStart(3, '0')}`),
    );
  });
});

describe('reservations', () => {
  test('a pending batch holds its stock until it is rejected', async () => {
    const id = await factory.stocked({ door_frame: 10 });
    const { order, batch } = ok(await factory.askToShip(id, { door_frame: 8 }));
    expect(order).toMatchObject({
      status: 'in_warehouse',
      total_outbound_quantity: 0,
      remaining_outbound_quantity: 10,
    });
    const second = () => factory.askToShip(id, { door_frame: 8 });
    expectRefusal(
      await factory.storingNothing(second),
      400,
      '出库数量不能超过该产品类型的剩余数量 2 樘',
    );
    ok(await factory.decide(batch.id, 'rejected'));
    ok(await second());
    expectRefusal(await factory.resubmitBatch(batch.id), 400, '剩余数量 2 樘');
    expect(ok(await factory.resubmitBatch(batch.id, { quantity: 2 })).batch).toMatchObject({
      id: batch.id,
      quantity: 2,
      approval_status: 'pending',
      approval_notes: '',
      decided_by: null,
      outbound_file_name: '出库单（改）.jpg',
    });
    const attempts = (await factory.events(id)).filter(
      (event) => event.batch?.direction === 'outbound' && event.batch.id === batch.id,
    );
    expect(attempts.map((event) => event.batch.items[0].quantity)).toEqual([8, 8, 2]);
  });

  test('stock of one type does not cover another', async () => {
    const id = await factory.stocked({ door_frame: 10, door_leaf: 10 }, { door_frame: 10 });
    expectRefusal(await factory.askToShip(id, { door_frame: 1, door_leaf: 1 }), 400, '门扇：');
  });

  test('a batch of several types keeps its total unless new items are sent', async () => {
    const id = await factory.stocked({ door_frame: 10, door_leaf: 10 });
    const { batch } = ok(await factory.askToShip(id, { door_frame: 3, door_leaf: 4 }));
    expectRefusal(await factory.resubmitBatch(batch.id), 409, '该批次待审批，不能重新提交');
    ok(await factory.decide(batch.id, 'rejected'));
    expectRefusal(await factory.resubmitBatch(batch.id, { quantity: 6 }), 400, '多个产品类型');
    const otherClerk = await factory.hire(['order_clerk']);
    expectRefusal(
      await otherClerk.put(`orders/outbound-batches/${batch.id}/resubmit/`, {
        outbound_file: file('a.pdf'),
      }),
      403,
    );
    ok(
      await factory.resubmitBatch(batch.id, { quantity: 6, batch_items: items({ door_leaf: 6 }) }),
    );

    const stale = await factory.decide(batch.id, 'approved', { version: batch.version });
    expect([stale.status, stale.body.code]).toEqual([409, 'stale_version']);
    const { order } = ok(await factory.decide(batch.id));
    expect(order.order_items.map((item) => item.outbound_quantity)).toEqual([0, 6]);
  });
});

describe('batch items', () => {
  test.each([
    [
      { quantity: 12, batch_items: [...items({ door_leaf: 6 }), ...items({ door_leaf: 6 })] },
      '不能重复',
    ],
    [{ quantity: 1, batch_items: items({ hardware: 1 }) }, '没有产品类型“五金配件”'],
    [{ quantity: 5, batch_items: items({ door_leaf: 4 }) }, '之和'],
    [{ batch_items: undefined }, '多个产品类型'],
    [
      { quantity: 11, batch_items: items({ door_leaf: 11 }) },
      '入库数量不能超过该产品类型的剩余数量 10 樘',
    ],
    [{ quantity: 0 }, '入库数量必须是大于0的数字'],
    [{ quantity: 1.5 }, '请填写有效的入库数量'],
    [{ batch_number: '　 ' }, '请填写批次号'],
    [{ batch_number: 'A1' }, '批次号长度不能少于3个字符'],
    [{ batch_number: '号'.repeat(51) }, '不能超过50'],
    [{ notes: '注'.repeat(501) }, '不能超过500'],
  ])('a receipt with %j is refused', async (overrides, sentence) => {
    const id = await factory.orderAt('in_production');
    expectRefusal(
      await factory.storingNothing(() => factory.receive(id, { door_leaf: 1 }, overrides)),
      400,
      sentence,
    );
  });

  test('an order of one type needs no items, and takes full-width digits', async () => {
    const id = await factory.orderAt('in_production', { hardware: 20 });
    const { batch } = ok(
      await factory.receive(id, { hardware: 1 }, { quantity: '１２', batch_items: undefined }),
    );
    expect(batch.batch_items).toMatchObject([{ product_type_name: 'hardware', quantity: 12 }]);
  });

  test('a batch number is unique within its order and direction', async () => {
    const id = await factory.orderAt('in_production');
    const named = { batch_number: '第一车' };
    ok(await factory.receive(id, { door_frame: 5 }, named));
    expectRefusal(await factory.receive(id, { door_frame: 1 }, named), 400, '已存在');
    ok(await factory.askToShip(id, { door_frame: 1 }, named));
    expectRefusal(await factory.askToShip(id, { door_frame: 1 }, named), 400, '已存在');
    ok(await factory.receive(await factory.orderAt('in_production'), { door_frame: 1 }, named));
  });
});

test('approving your own batch is allowed, and marked', async () => {
  const id = await factory.stocked({ door_frame: 2 });
  const both = await factory.hire(['order_clerk', 'finance']);
  const fields = { batch_number: '1', quantity: 2, outbound_file: file('a.png') };
  const { batch } = ok(await both.post(`orders/${id}/outbound-batches/`, fields));
  const decided = ok(
    await both.put(`orders/outbound-batches/${batch.id}/approve/`, { approval_status: 'approved' }),
  );
  expect(decided.batch.decided_by.id).toBe(both.user.id);
  expect((await factory.events(id)).at(-1).self_approved).toBe(true);
});
