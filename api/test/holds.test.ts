import { expectRefusal, ok } from './support/client';
import { useRobotFactory } from './support/robots';

const factory = useRobotFactory();
const DEBT = '欠款二十六万';

const hold = (id, scope, fields?) =>
  factory.finance.post(`orders/${id}/hold/`, { scope, reason: DEBT, ...fields });
const release = (id) => factory.finance.post(`orders/${id}/release/`, { reason: '款已到账' });
const onCustomer = (id, verb) =>
  factory.finance.post(`customers/${id}/${verb}/`, { reason: `客户${DEBT}` });
const heldIds = async () =>
  ok(await factory.salesman.list('orders', { filter: { held: true } })).map(({ id }) => id);
const waiting = async (role) => (await factory[role].read('todos/')).total;

async function truckWaiting(customer?) {
  const id = await factory.orderAt('in_production', { door_leaf: 10 }, { customer });
  ok(await factory.receive(id, { door_leaf: 10 }));
  const { batch, order } = ok(await factory.askToShip(id, { door_leaf: 2 }));
  return { id, batchId: batch.id, customerId: order.customer_id };
}

describe("an order's hold", () => {
  test('on shipping refuses approval with its reason, and nothing else', async () => {
    const id = await factory.orderAt('pending');
    expect(ok(await hold(id, 'shipping')).order).toMatchObject({
      status: 'pending',
      hold: { scope: 'shipping', reason: DEBT, user: { username: 'finance' }, source: 'order' },
    });
    for (const step of ['reviewTechnical', 'reviewPlacement', 'uploadSheet', 'start'])
      ok(await factory[step](id));
    ok(await factory.receive(id, { door_leaf: 5 }));
    const { batch } = ok(await factory.askToShip(id, { door_leaf: 5 }));
    expect(batch.order.hold.reason).toBe(DEBT);
    expectRefusal(await factory.storingNothing(() => factory.decide(batch.id)), 409, DEBT);
    ok(await factory.decide(batch.id, 'rejected'));
    ok(await factory.resubmitBatch(batch.id));
    expect(await heldIds()).toContain(id);

    expect(ok(await release(id)).order.hold).toBeNull();
    expectRefusal(await release(id), 409, '没有被暂停');
    ok(await factory.decide(batch.id));
    expect(await heldIds()).not.toContain(id);
    const story = (await factory.events(id)).filter(({ changes }) => changes[0]?.field === 'hold');
    expect(story).toMatchObject([
      { type: 'held', notes: DEBT, changes: [{ after: '暂停发货' }] },
      { type: 'released', notes: '款已到账' },
    ]);
  });

  test.each([
    ['pending', 'reviewTechnical', 'technician', 'rejectTechnical'],
    ['order_placement_pending', 'reviewPlacement', 'admin', 'rejectPlacement'],
    ['order_placement_approved', 'uploadSheet', 'technician', undefined],
  ])('on everything stops an order that is %s', async (status, step, role, rejection) => {
    const id = await factory.orderAt(status);
    const before = await waiting(role);
    ok(await hold(id, 'all'));
    expect(await waiting(role)).toBe(before - 1);
    expectRefusal(await factory.storingNothing(() => factory[step](id)), 409, DEBT);
    if (rejection) ok(await factory[rejection](id));
  });

  test('on everything stops the start, warns the workshop, and lets doors be received', async () => {
    const id = await factory.orderAt('ready_for_production');
    ok(await hold(id, 'all'));
    expectRefusal(await factory.start(id), 409, DEBT);
    expect(ok(await hold(id, 'shipping', { reason: '只停发货' })).order).toMatchObject({
      hold: { scope: 'shipping', reason: '只停发货' },
      change_warnings: ['订单已全部暂停，请停止生产', '暂停已解除，可以继续生产'],
    });
    ok(await factory.start(id));
    ok(await hold(id, 'all'));
    const { batch } = ok(await factory.receive(id, { door_leaf: 5 }));
    ok(await factory.reverse(batch.id));
    ok(await factory.amend(id, { remarks: '等通知' }));
  });

  test('needs a scope, a reason and a current version, and ends with the order', async () => {
    const id = await factory.orderAt('pending');
    expectRefusal(await hold(id, 'payments'), 400, '暂停范围');
    expectRefusal(await hold(id, 'all', { reason: ' ' }), 400, '原因');
    expectRefusal(await hold(id, 'all', { version: 99 }), 409, '已被其他人更新');
    ok(await hold(id, 'all'));
    expect(ok(await factory.cancel(id)).order.hold).toBeNull();
    expect(await heldIds()).not.toContain(id);
    expectRefusal(await hold(id, 'all'), 409, '已取消');
  });

  test('is passed by an admin for one batch, with an opinion', async () => {
    const { id, batchId } = await truckWaiting();
    const next = ok(await factory.askToShip(id, { door_leaf: 1 })).batch;
    ok(await hold(id, 'shipping'));
    const approve = (by, batch, fields?) =>
      by.put(`orders/outbound-batches/${batch}/approve/`, {
        approval_status: 'approved',
        ...fields,
      });
    expectRefusal(await approve(factory.finance, batchId, { despite_hold: true }), 403);
    expectRefusal(await approve(factory.admin, batchId, { despite_hold: true }), 400, '审批意见');
    const override = { despite_hold: true, approval_notes: '工地急用' };
    expect(ok(await approve(factory.admin, batchId, override)).order.hold).not.toBeNull();
    expect((await factory.events(id)).at(-1)).toMatchObject({ despite_hold: true });
    expectRefusal(await approve(factory.admin, next.id), 409, DEBT);

    ok(await release(id));
    ok(await approve(factory.admin, next.id, override));
    expect((await factory.events(id)).at(-1)).toMatchObject({ despite_hold: false });
  });
});

describe("a customer's hold", () => {
  test('covers present and later orders, leaves their versions, and clears to-dos', async () => {
    const { id, batchId, customerId } = await truckWaiting('华北建设');
    const ended = await factory.orderAt('pending', undefined, { customer: '华北建设' });
    ok(await factory.cancel(ended));
    const { version } = await factory.order(id);
    const todos = async () => [await waiting('finance'), await waiting('order_clerk')];
    const before = await todos();

    ok(await onCustomer(customerId, 'hold'));
    expect(await todos()).toEqual(before.map((count) => count - 1));
    expect(await factory.order(id)).toMatchObject({
      version,
      hold: { scope: 'shipping', source: 'customer' },
    });
    expectRefusal(await factory.decide(batchId), 409, DEBT);
    const queue = await factory.finance.read('orders/outbound-batches/pending-approval/');
    expect(queue.results.find((batch) => batch.id === batchId).order.hold.source).toBe('customer');
    expect((await factory.order(ended)).hold).toBeNull();

    ok(await onCustomer(customerId, 'release'));
    expect(await todos()).toEqual(before);
    expectRefusal(await onCustomer(customerId, 'release'), 409);
    ok(await onCustomer(customerId, 'hold'));
    const later = await truckWaiting('华北 建设');
    expectRefusal(await factory.decide(later.batchId), 409, DEBT);
    const held = await heldIds();
    expect([id, later.id, ended].map((one) => held.includes(one))).toEqual([true, true, false]);
  });

  test("stands behind the order's own, and outlasts it", async () => {
    const { id, batchId, customerId } = await truckWaiting('华东建设');
    ok(await onCustomer(customerId, 'hold'));
    expectRefusal(await release(id), 409, '客户');
    expect(ok(await hold(id, 'all')).order.hold.source).toBe('order');
    expect(ok(await release(id)).order.hold.source).toBe('customer');
    expectRefusal(await factory.decide(batchId), 409, DEBT);
  });

  test('keeps its orders from a clerk who would change their customer', async () => {
    const { order } = ok(await factory.create({ customer: '华南建设' }));
    ok(await onCustomer(order.customer_id, 'hold'));
    const retype = (customer, by = factory.order_clerk) =>
      factory.amend(order.id, { customer }, by);
    for (const other of ['另一家', ''])
      expectRefusal(await factory.storingNothing(() => retype(other)), 403, '华南建设');
    expect(ok(await retype('华南　建设')).order.hold).not.toBeNull();
    ok(await factory.rejectTechnical(order.id));
    expectRefusal(
      await factory.order_clerk.put(`orders/${order.id}/resubmit/`, { customer: '另一家' }),
      403,
    );
    expect(ok(await retype('', factory.admin)).order).toMatchObject({
      customer_id: null,
      hold: null,
    });
  });

  test.each(['from', 'into'])('survives a merge when it is on the %s side', async (side) => {
    const pair = { from: await truckWaiting(`${side}甲`), into: await truckWaiting(`${side}乙`) };
    ok(await onCustomer(pair[side].customerId, 'hold'));
    const before = await waiting('finance');
    const into_id = pair.into.customerId;
    ok(await factory.admin.post(`customers/${pair.from.customerId}/merge/`, { into_id }));
    expect(await waiting('finance')).toBe(before - 1);
    for (const { batchId } of Object.values(pair))
      expectRefusal(await factory.decide(batchId), 409, DEBT);
  });

  test('is not placed again by a late retry', async () => {
    const { customer_id } = ok(await factory.create({ customer: '西北建设' })).order;
    const send = () => onCustomer(customer_id, 'hold').set('Idempotency-Key', 'one hold');
    ok(await send());
    ok(await onCustomer(customer_id, 'release'));
    expect(ok(await send()).customer.hold).toBeNull();
  });
});

test('robots announce holds without their reasons, and a customer only once', async () => {
  const { id, customerId } = await truckWaiting('东北建设');
  await truckWaiting('东北建设');
  const group = await factory.addRobot('wecom', { events: ['held', 'released'] });
  ok(await hold(id, 'shipping'));
  ok(await release(id));
  ok(await onCustomer(customerId, 'hold'));
  await factory.sendAll(group);
  expect(group.messages).toEqual([
    expect.stringContaining('暂停订单'),
    expect.stringContaining('出库审批'),
    expect.stringMatching(/客户暂停发货\n客户：东北建设\n.*\/customers\/\d+\/show$/s),
  ]);
  expect(group.messages.join()).not.toMatch(/欠款|款已到账/);
});
