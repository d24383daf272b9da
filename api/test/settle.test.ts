import { expectRefusal, ok } from './support/client';
import { useFactory } from './support/factory';
import { batchFields } from './support/staff';

const factory = useFactory();
const settle = async (key, client = factory.admin) =>
  ok(await client.post(`submissions/${key}/settle/`)).saved;
const receive = (id, key) =>
  factory.admin
    .post(`orders/${id}/inbound-batches/`, batchFields({ door_frame: 1 }))
    .set('Idempotency-Key', key);

test('a key tells its own user what it saved, and can still be replayed', async () => {
  const id = await factory.orderAt('in_production');
  const { batch, order } = ok(await receive(id, 'a'));
  ok(await receive(id, 'later'));
  expect(await settle('a', factory.finance)).toBeNull();
  expect(await settle('a')).toEqual({
    label: '入库',
    order: { id, order_number: order.order_number, project_name: '滨江花园', deleted: false },
    batch: { id: batch.id, batch_number: batch.batch_number, quantity: 1 },
  });

  const remove = () => factory.admin.delete(`orders/${id}/delete/`).set('Idempotency-Key', 'b');
  ok(await remove());
  expect(await settle('b')).toMatchObject({ order: { id, deleted: true }, batch: null });
  ok(await factory.storingNothing(remove));
});

test('a request that arrives after its key was settled stores nothing', async () => {
  const id = await factory.orderAt('in_production');
  expect(await settle('c')).toBeNull();
  expectRefusal(await factory.storingNothing(() => receive(id, 'c')), 409, '已作废');
  expect(await settle('c')).toBeNull();
});

test('when a request and its question meet, the answer is what was stored', async () => {
  const id = await factory.orderAt('in_production');
  const afterReads = async (count) => {
    for (let read = 0; read < count; read++) await factory.admin.read('users/me/');
  };
  const told = [];
  for (let round = 0; round < 8; round++) {
    const key = `race${round}`;
    const asked = afterReads(round % 4).then(() => settle(key));
    const [sent, saved] = await Promise.all([receive(id, key), asked]);
    expect(sent.status).toBe(saved ? 201 : 409);
    if (saved) told.push(saved.batch.id);
  }
  const { inbound_batches } = await factory.admin.read(`orders/${id}/`);
  expect(inbound_batches.map((batch) => batch.id).sort()).toEqual(told.sort());
});

test('shipments that were all offered one number get the next ones, if they ask to', async () => {
  const id = await factory.stocked({ door_frame: 9 });
  const ship = (more) =>
    factory.askToShip(id, { door_frame: 1 }, { batch_number: '门框出库009', ...more });
  const answers = await Promise.all([1, 2, 3].map(() => ship({ if_number_taken: 'next' })));
  expect(answers.map((answer) => ok(answer).batch.batch_number).sort()).toEqual([
    '门框出库009',
    '门框出库010',
    '门框出库011',
  ]);
  expectRefusal(await ship({}), 400, '已存在');
});
