import { expectRefusal, file, ok, statusesOf } from './support/client';
import { useRobotFactory } from './support/robots';
import { batchFields, orderFields } from './support/staff';

const factory = useRobotFactory();
const ONE = { door_frame: 1 };

const hireClerk = (name?) => factory.hire(['order_clerk'], name);
const createAs = async (clerk, overrides?) =>
  ok(await clerk.post('orders/new/', orderFields(overrides))).order.id;
const deactivate = async ({ user }) =>
  ok(await factory.admin.put(`users/admin/users/${user.id}/`, { is_active: false }));
const idsIn = async (person, list) =>
  (await person.read(`orders/${list}`)).results.map(({ id }) => id).sort((a, b) => a - b);

async function batchOf(clerk, id, decision?) {
  const fields = { ...batchFields(ONE), outbound_file: file('出库单.pdf') };
  const { batch } = ok(await clerk.post(`orders/${id}/outbound-batches/`, fields));
  if (decision) ok(await factory.decide(batch.id, decision));
  return batch.id;
}

const batchOwners = async (id) =>
  (await factory.order(id)).outbound_batches.map(({ user, owner }) => [user.id, owner.id]);

describe('assigning an order', () => {
  test("gives the new owner all that was the creator's, and leaves the creator on record", async () => {
    const [first, second] = [await hireClerk('甲'), await hireClerk('乙')];
    const id = await createAs(first);
    expect((await factory.order(id)).owner.id).toBe(first.user.id);
    ok(await factory.rejectTechnical(id));
    expectRefusal(await factory.assign(id, second, second), 403, '创建人');

    const { order } = ok(await factory.assign(id, second, first));
    expect([order.user.id, order.owner.id]).toEqual([first.user.id, second.user.id]);
    expect((await factory.events(id)).at(-1)).toMatchObject({
      type: 'assigned',
      changes: [{ field: 'owner', before: '甲', after: '乙' }],
    });
    expect(await factory.ordersAwaiting(first, 'resubmit')).toEqual([]);
    expect(await factory.ordersAwaiting(second, 'resubmit')).toEqual([id]);
    expect(await idsIn(first, 'my/')).toEqual([id]);
    expect(await idsIn(first, 'all/?mine=true')).toEqual([]);
    expect(await idsIn(second, 'all/?mine=true')).toEqual([id]);
    expect(await first.read('orders/stats/')).toMatchObject({ total_orders: 1 });
    expect(await second.read('orders/stats/')).toMatchObject({ total_orders: 0 });

    const steps = [
      (by) => by.put(`orders/${id}/resubmit/`, {}),
      (by) => factory.amend(id, { remarks: '加急' }, by),
      (by) => by.put(`orders/${id}/files/order_file/`, { reason: '改', file: file() }),
      (by) => factory.cancel(id, by),
    ];
    for (const step of steps) {
      expectRefusal(await step(first), 403, '跟单员');
      ok(await step(second));
    }
    expectRefusal(await factory.assign(id, first, second), 409, '已取消');
  });

  test("takes along the former owner's pending and rejected batches, and nobody else's", async () => {
    const [old, next, other] = [factory.order_clerk, await hireClerk(), await hireClerk()];
    const id = await factory.stocked({ door_frame: 4 });
    await batchOf(old, id, 'approved');
    const [rejected, pending] = [await batchOf(old, id, 'rejected'), await batchOf(old, id)];
    await batchOf(other, id);
    ok(await factory.assign(id, next, old));

    const [a, b, c] = [old, next, other].map(({ user }) => user.id);
    expect(await batchOwners(id)).toEqual([
      [a, a],
      [a, b],
      [a, b],
      [c, c],
    ]);
    expect(await idsIn(next, 'outbound-batches/my/')).toEqual([rejected, pending]);
    expect(await factory.ordersAwaiting(next, 'resubmitOutbound')).toEqual([id]);
    expectRefusal(await factory.resubmitBatch(rejected), 403, '跟单员');
    expectRefusal(await factory.withdraw(pending), 403, '跟单员');
    ok(
      await next.put(`orders/outbound-batches/${rejected}/resubmit/`, {
        outbound_file: file('单.pdf'),
      }),
    );
    ok(await next.post(`orders/outbound-batches/${pending}/withdraw/`, { reason: '改期' }));
    expect((await batchOwners(id))[1]).toEqual([a, b]);
  });

  test('is refused for someone who could not carry the order, and from a stale screen', async () => {
    const id = await factory.orderAt('pending');
    const [gone, colleague] = [await hireClerk(), await hireClerk()];
    await deactivate(gone);
    const refusals = [
      [gone, '已停用'],
      [{ user: { id: 999_999 } }, '不存在'],
      [{ user: {} }, '请选择'],
      [factory.salesman, '创建订单和申请出库'],
      [factory.order_clerk, '已经是跟单员'],
    ] as const;
    for (const [to, sentence] of refusals) {
      expectRefusal(await factory.storingNothing(() => factory.assign(id, to)), 400, sentence);
      expectRefusal(
        await factory.storingNothing(() => factory.handOver(factory.order_clerk, to)),
        400,
        sentence,
      );
    }
    const stale = { to_user_id: colleague.user.id, version: 99 };
    expectRefusal(await factory.admin.post(`orders/${id}/assign/`, stale), 409, '已被其他人更新');

    const twice = [colleague, factory.admin].map((to) =>
      factory.assign(id, to, factory.order_clerk),
    );
    expect(statusesOf(await Promise.all(twice))).toEqual([200, 403]);
  });
});

test("a hand-over moves a deleted clerk's orders that are not final, and her batches on any order", async () => {
  const [leaver, heir] = [await hireClerk('离职'), await hireClerk('接手')];
  const [rejected, cancelled, deleted] = [
    await createAs(leaver),
    await createAs(leaver),
    await createAs(leaver),
  ];
  ok(await factory.rejectTechnical(rejected));
  ok(await factory.cancel(cancelled));
  ok(await factory.admin.delete(`orders/${deleted}/delete/`));
  const shipped = await factory.stocked(ONE);
  await factory.ship(shipped, ONE);
  ok(await factory.completeOutbound(shipped));
  ok(await factory.assign(shipped, leaver));
  const others = await factory.stocked(ONE);
  await batchOf(leaver, others, 'rejected');
  ok(await factory.admin.delete(`users/admin/users/${leaver.user.id}/`));
  expect(await factory.ordersAwaiting(factory.admin, 'resubmit')).toContain(rejected);

  const work = { order_count: 2, batch_count: 1, mention_count: 0 };
  expect(await factory.admin.read(`users/${leaver.user.id}/hand-over/`)).toEqual(work);
  const { version } = await factory.order(rejected);
  expect(ok(await factory.handOver(leaver, heir))).toMatchObject(work);

  expect(await idsIn(heir, 'all/?mine=true')).toEqual([rejected, shipped]);
  expect(await idsIn(heir, `all/?owner_id=${leaver.user.id}`)).toEqual([cancelled]);
  expect(await batchOwners(others)).toEqual([[leaver.user.id, heir.user.id]]);
  expect(await factory.ordersAwaiting(heir, 'resubmit')).toEqual([rejected]);
  expect(await factory.ordersAwaiting(heir, 'resubmitOutbound')).toEqual([others]);
  expect(await factory.ordersAwaiting(factory.admin, 'resubmit')).not.toContain(rejected);
  expect((await factory.order(rejected)).version).toBe(version + 1);
  expect((await factory.events(rejected)).at(-1)).toMatchObject({
    type: 'handed_over',
    actor: { username: 'admin' },
    changes: [{ before: '离职', after: '接手' }],
  });
  const [entry] = ok(
    await factory.admin.list('account-events', { filter: { type: 'work_handed_over' } }),
  );
  expect(entry).toMatchObject({
    user: { username: '离职' },
    details: '2 个订单和 1 个出库批次已交给接手',
  });

  const again = await factory.storingNothing(() => factory.handOver(leaver, heir));
  expect(ok(again)).toMatchObject({ order_count: 0, batch_count: 0 });
});

test("a salesman's `mine` is the orders of his customers, later ones included", async () => {
  const { salesman, order_clerk } = factory;
  const first = await createAs(order_clerk, { customer: '城建集团' });
  await createAs(order_clerk, { customer: '别人的客户' });
  expect(await idsIn(salesman, 'all/?mine=true')).toEqual([]);

  const { customer_id } = await factory.order(first);
  const customer = { name: '城建集团', salesman_id: salesman.user.id };
  ok(await order_clerk.put(`resources/customers/${customer_id}`, customer));
  const later = await createAs(order_clerk, { customer: '城建集团' });
  expect(await idsIn(salesman, 'all/?mine=true')).toEqual([first, later]);
  const page = await salesman.list('orders', { filter: { mine: true }, range: [0, 0] });
  expect(page.headers['content-range']).toMatch(/\/2$/);
});

test('robots name who can really act, and a hand-over does not flood the group', async () => {
  const [first, second] = [await hireClerk('丙'), await hireClerk('丁')];
  const id = await createAs(first);
  const group = await factory.addRobot('wecom', { events: ['assigned', 'technically_rejected'] });
  ok(await factory.assign(id, second));
  ok(await factory.rejectTechnical(id));
  ok(await second.put(`orders/${id}/resubmit/`, {}));
  await deactivate(second);
  ok(await factory.rejectTechnical(id));
  ok(await factory.handOver(second, first));
  await factory.sendAll(group);
  expect(group.messages).toEqual(
    ['新跟单员：丁', '下一步：跟单员丁（重新提交）', '下一步：管理员代丁（重新提交）'].map((line) =>
      expect.stringContaining(line),
    ),
  );
});
