import { TODOS, todosResponse } from '@contract';
import { ok } from './support/client';
import { useFactory } from './support/factory';
import { items } from './support/staff';

const factory = useFactory();

/** This person's to-dos, each checked against the rows that its filter lists. */
async function countsOf(person) {
  const { total, groups } = todosResponse.parse(await person.read('todos/'));
  expect(total).toBe(groups.reduce((sum, group) => sum + group.count, 0));
  for (const { kind, count, items } of groups) {
    const resource = TODOS[kind].perBatch ? 'outbound-batches' : 'orders';
    const rows = ok(await person.list(resource, { filter: { duty: kind } }));
    expect(rows).toHaveLength(count);
    expect(rows.map((row) => row.order_id ?? row.id)).toContain(items[0].order_id);
  }
  return Object.fromEntries(groups.map(({ kind, count }) => [kind, count]));
}

async function everyonesTurn() {
  const turns = {};
  for (const role of [
    'admin',
    'order_clerk',
    'technician',
    'warehouse_clerk',
    'finance',
    'salesman',
  ]) {
    const kinds = Object.keys(await countsOf(factory[role]));
    if (kinds.length > 0) turns[role] = kinds.sort().join(' ');
  }
  return turns;
}

test('at every step it is the right person’s turn, and nobody else’s', async () => {
  const id = await factory.orderAt('pending', { door_frame: 4 });
  let batch;
  for (const [step, turns] of [
    [() => factory.rejectTechnical(id), { order_clerk: 'resubmit' }],
    [
      () => factory.order_clerk.put(`orders/${id}/resubmit/`, {}),
      { technician: 'reviewTechnical' },
    ],
    [() => factory.reviewTechnical(id), { admin: 'reviewPlacement' }],
    [() => factory.reviewPlacement(id), { technician: 'uploadProductionSheet' }],
    [() => factory.uploadSheet(id), { warehouse_clerk: 'startProduction' }],
    [
      () => factory.amend(id, { order_items: items({ door_frame: 5 }) }),
      { technician: 'confirmSheets', warehouse_clerk: 'acknowledgeChange startProduction' },
    ],
    [() => factory.confirmSheets(id), { warehouse_clerk: 'acknowledgeChange startProduction' }],
    [
      () => factory.warehouse_clerk.post(`orders/${id}/acknowledge-change/`),
      { warehouse_clerk: 'startProduction' },
    ],
    [() => factory.start(id), { warehouse_clerk: 'recordInbound' }],
    [
      () => factory.receive(id, { door_frame: 5 }),
      { warehouse_clerk: 'completeInbound', order_clerk: 'requestOutbound' },
    ],
    [
      () => factory.warehouse_clerk.post(`orders/${id}/complete-inbound/`),
      { order_clerk: 'requestOutbound' },
    ],
    [() => factory.askToShip(id, { door_frame: 5 }), { finance: 'decideOutbound' }],
    [
      () => factory.decide(batch.id, 'rejected'),
      { order_clerk: 'requestOutbound resubmitOutbound' },
    ],
    [() => factory.resubmitBatch(batch.id), { finance: 'decideOutbound' }],
    [() => factory.decide(batch.id), { order_clerk: 'completeOutbound' }],
    [() => factory.completeOutbound(id), {}],
  ]) {
    batch = ok(await step()).batch ?? batch;
    expect(await everyonesTurn()).toEqual(turns);
  }
});

test('groups come oldest first, and an amendment does not restart the wait', async () => {
  await factory.moveClockTo('2030-01-01T02:00:00Z');
  const placed = await factory.orderAt('order_placement_approved');
  await factory.moveClockTo('2030-01-03T02:00:00Z');
  const pending = [await factory.orderAt('pending'), await factory.orderAt('pending')];
  ok(await factory.amend(placed, { remarks: '加急' }));
  expect((await factory.technician.read('todos/')).groups).toMatchObject([
    {
      link: '/production?duty=uploadProductionSheet',
      page: '/production',
      optional: false,
      count: 1,
      oldest_at: expect.stringMatching(/^2030-01-01/),
    },
    { kind: 'reviewTechnical', count: 2, items: pending.map((order_id) => ({ order_id })) },
  ]);
});

test('work that no active person can do falls to the admin', async () => {
  ok(await factory.rejectTechnical(await factory.orderAt('pending')));
  expect(await countsOf(await factory.hire(['order_clerk']))).toEqual({});
  expect(await countsOf(factory.order_clerk)).toEqual({ resubmit: 1 });
  expect(await countsOf(factory.admin)).toEqual({});
  expect(await countsOf(await factory.hire(['admin', 'finance']))).toEqual({});
  for (const { user } of [factory.technician, factory.order_clerk]) {
    ok(await factory.admin.put(`resources/users/${user.id}`, { is_active: false }));
  }
  expect(await countsOf(factory.admin)).toEqual({
    uploadProductionSheet: 1,
    reviewTechnical: 2,
    resubmit: 1,
  });
});
