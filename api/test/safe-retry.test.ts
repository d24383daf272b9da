import { expectRefusal, file, ok } from './support/client';
import { useFactory } from './support/factory';
import { batchFields } from './support/staff';

const factory = useFactory();
const keyed = (request, key) => request.set('Idempotency-Key', key);

test('a receipt sent again after its answer was lost is one batch, presented afresh', async () => {
  const id = await factory.orderAt('in_production');
  const send = () =>
    keyed(factory.receive(id, { door_frame: 3 }, { batch_number: '门框入库001' }), 'a');
  const first = await send();
  ok(await factory.receive(id, { door_leaf: 1 }));
  const again = await factory.storingNothing(send);
  expect([again.status, again.body.batch.id]).toEqual([201, first.body.batch.id]);
  expect(again.body.order.order_items.map((item) => item.inbound_quantity)).toEqual([3, 1]);
});

test('copies of a new order that arrive together make one order and use one number', async () => {
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => keyed(factory.create(), 'b')));
  const numbers = new Set(answers.map((answer) => ok(answer).order.order_number));
  expect(numbers.size).toBe(1);
  const next = ok(await factory.create()).order.order_number;
  expect(Number(next.slice(-3))).toBe(Number([...numbers][0].slice(-3)) + 1);
});

test('the key is checked before version and state', async () => {
  const id = await factory.orderAt('pending');
  const review = () => keyed(factory.reviewTechnical(id, { version: 1 }), 'c');
  ok(await review());
  expect(ok(await factory.storingNothing(review)).order.status).toBe('order_placement_pending');
  const remove = () => keyed(factory.admin.delete(`orders/${id}/delete/`), 'c');
  ok(await remove());
  ok(await factory.storingNothing(remove));
});

test('the same key with other fields, another file or another order gets 409', async () => {
  const [id, otherId] = [
    await factory.stocked({ door_frame: 9 }),
    await factory.stocked({ door_frame: 9 }),
  ];
  const send = (orderId, overrides?) =>
    keyed(factory.askToShip(orderId, { door_frame: 1 }, { batch_number: 'X', ...overrides }), 'd');
  ok(await send(id));
  for (const changed of [
    () => send(id, { notes: '改了' }),
    () => send(id, { outbound_file: file('出库单.pdf', 'other bytes') }),
    () => send(otherId),
  ]) {
    expectRefusal(await factory.storingNothing(changed), 409, '内容与本次不同');
  }
});

test('a refused request does not use up its key, and keys are per user', async () => {
  const id = await factory.orderAt('in_production');
  expectRefusal(await keyed(factory.receive(id, { door_frame: 11 }), 'e'), 400);
  ok(await keyed(factory.receive(id, { door_frame: 1 }), 'e'));
  const byAdmin = factory.admin.post(
    `orders/${id}/inbound-batches`,
    batchFields({ door_frame: 1 }),
  );
  expect(ok(await keyed(byAdmin, 'e')).order.total_inbound_quantity).toBe(2);
});

test('a key is forgotten after 24 hours', async () => {
  const idAfter = async (hours) => {
    await factory.moveClockTo(factory.clock.now().getTime() + hours * 3_600_000);
    return ok(await keyed(factory.create(), 'f')).order.id;
  };
  const first = await idAfter(0);
  expect(await idAfter(23.9)).toBe(first);
  expect(await idAfter(0.2)).toBeGreaterThan(first);
});
