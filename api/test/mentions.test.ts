import { expectRefusal, ok } from './support/client';
import { useFactory } from './support/factory';
import { orderFields } from './support/staff';

const factory = useFactory();
const has = async (person, id, duty = 'reply') =>
  (await factory.ordersAwaiting(person, duty)).includes(id);
const whoHas = (id, ...people) => Promise.all(people.map((person) => has(person, id)));
const dismiss = (id, person, seen?) => person.post(`orders/${id}/dismiss-mention/`, { seen });
const seenOn = async (id) =>
  Math.max(0, ...(await factory.order(id)).open_mentions.map(({ sequence }) => sequence));
const deactivate = async ({ user }) =>
  ok(await factory.admin.put(`users/admin/users/${user.id}/`, { is_active: false }));

async function reviewedOrderOf(clerk) {
  const id = await factory.orderAt('in_production');
  ok(await factory.assign(id, clerk));
  return id;
}

async function decided(id, clerk, verdict) {
  const asked = ok(await factory.requestChange(id, { project_name: verdict }, clerk));
  ok(await factory.decideChange(asked.change_request.id, verdict));
}

test('a plain comment tells everyone who asked, and two questions are one to-do', async () => {
  const { technician, finance } = factory;
  const asked = await factory.hire(['salesman']);
  const id = await factory.orderAt('pending');
  (await Promise.all([technician, finance].map((by) => factory.comment(id, by, [asked])))).map(ok);
  expect(await asked.read('todos/')).toMatchObject({ total: 1, groups: [{ count: 1 }] });

  ok(await factory.comment(id, asked));
  expect(await whoHas(id, asked, technician, finance)).toEqual([false, true, true]);
  expect((await factory.events(id)).at(-1).mentions).toHaveLength(2);
  ok(await dismiss(id, technician));
  expect(await whoHas(id, asked, technician)).toEqual([false, false]);
});

test('only what was seen is dismissed or answered', async () => {
  const { technician, finance, salesman } = factory;
  const id = await factory.orderAt('pending');
  ok(await factory.comment(id, technician, [salesman]));
  const first = await seenOn(id);
  ok(await factory.comment(id, technician, [salesman]));
  ok(await dismiss(id, salesman, first));
  expect(await has(salesman, id)).toBe(true);

  const second = await seenOn(id);
  ok(await factory.comment(id, finance, [salesman]));
  ok(await factory.comment(id, salesman, [], { seen: second }));
  expect(await whoHas(id, salesman, technician, finance)).toEqual([true, true, false]);
  ok(await dismiss(id, salesman, await seenOn(id)));
  expect(await has(salesman, id)).toBe(false);
  expectRefusal(await dismiss(id, salesman, '昨天'), 400, 'seen');
});

test('the owner is told of an approved change request, and need not reply', async () => {
  const clerk = await factory.hire(['order_clerk']);
  const id = await reviewedOrderOf(clerk);
  await decided(id, clerk, 'approved');
  expect([await has(clerk, id, 'readApproval'), await has(clerk, id)]).toEqual([true, false]);
  ok(await factory.comment(id, clerk));
  expect((await factory.order(id)).open_mentions).toEqual([]);
});

test('a hand-over moves questions, decisions and awaited answers, on any order', async () => {
  const { technician, finance, admin } = factory;
  const [leaver, heir] = [await factory.hire(['order_clerk']), await factory.hire(['order_clerk'])];
  const own = await reviewedOrderOf(leaver);
  await decided(own, leaver, 'rejected');
  await decided(own, leaver, 'approved');
  const cancelled = ok(await leaver.post('orders/new/', orderFields())).order.id;
  ok(await factory.cancel(cancelled));
  ok(await factory.comment(cancelled, technician, [leaver]));
  const others = await factory.orderAt('pending');
  ok(await factory.comment(others, leaver, [finance]));
  const before = await factory.order(cancelled);

  const work = { order_count: 1, batch_count: 0, mention_count: 4 };
  expect(await admin.read(`users/${leaver.user.id}/hand-over/`)).toEqual(work);
  const refused = await factory.storingNothing(() => factory.handOver(leaver, technician));
  expectRefusal(refused, 400, '不能接手');
  expect(ok(await factory.handOver(leaver, heir))).toMatchObject({
    ...work,
    message: expect.stringContaining('1 个订单和 4 条留言'),
  });
  expect((await leaver.read('todos/')).groups.map(({ kind }) => kind)).not.toContain('reply');
  expect(await factory.ordersAwaiting(heir, 'reply')).toEqual([cancelled, own]);
  expect(await factory.ordersAwaiting(heir, 'readApproval')).toEqual([own]);
  expect(await factory.order(cancelled)).toMatchObject({
    version: before.version,
    owner: { id: leaver.user.id },
    open_mentions: [{ user: { id: heir.user.id }, addressee: { id: leaver.user.id } }],
  });
  expect((await factory.events(cancelled)).at(-1).type).toBe('handed_over');

  ok(await dismiss(cancelled, heir, before.open_mentions[0].sequence));
  expect(await has(heir, cancelled)).toBe(true);
  ok(await factory.comment(others, finance));
  expect(await whoHas(others, heir, leaver)).toEqual([true, false]);
});

test('assigning an order moves its former owner’s mentions too', async () => {
  const clerk = await factory.hire(['order_clerk']);
  const id = await reviewedOrderOf(clerk);
  ok(await factory.comment(id, factory.technician, [clerk, factory.finance]));
  ok(await factory.assign(id, factory.order_clerk));
  expect(await whoHas(id, clerk, factory.order_clerk, factory.finance)).toEqual([
    false,
    true,
    true,
  ]);
});

test('a question for someone who has left goes to the admins, or to any successor', async () => {
  const { admin, technician, salesman } = factory;
  const leaver = await factory.hire(['technician']);
  const [answered, passedOn] = [await factory.orderAt('pending'), await factory.orderAt('pending')];
  for (const id of [answered, passedOn]) ok(await factory.comment(id, salesman, [leaver]));
  expect(await has(admin, answered)).toBe(false);
  await deactivate(leaver);
  expect(await has(admin, answered)).toBe(true);
  ok(await factory.comment(answered, admin));
  expect(await whoHas(answered, admin, salesman)).toEqual([false, true]);

  expect(ok(await factory.handOver(leaver, technician)).mention_count).toBe(1);
  expect(await whoHas(passedOn, admin, technician)).toEqual([false, true]);
});

test('the order list’s badge counts the rows that it opens', async () => {
  const clerk = await factory.hire(['order_clerk']);
  const { id } = ok(await clerk.post('orders/new/', orderFields())).order;
  ok(await factory.rejectTechnical(id));
  ok(await factory.comment(id, factory.technician, [clerk]));
  const rows = ok(await clerk.list('orders', { filter: { duty: ['resubmit', 'reply'] } }));
  expect(rows).toHaveLength(1);
  expect((await clerk.read('todos/')).order_list_count).toBe(1);
});
