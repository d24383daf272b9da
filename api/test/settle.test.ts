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
    batch: { id: batch.id, batch_number: batch.batch_number, quantity: 1, type_count: 1 },
  });

  const remove = () => factory.admin.delete(`orders/${id}/delete/`).set('Idempotency-Key', 'b');
  ok(await remove());
  expect(await settle('b')).toMatchObject({ order: { id, deleted: true }, batch: null });
  ok(await factory.storingNothing(remove));
});

test('a key is named for its command, not for what that brought about, and tells no amount', async () => {
  const labelOf = async (request, key, client = factory.admin) => {
    ok(await request.set('Idempotency-Key', key));
    const saved = await settle(key, client);
    expect(saved.batch).toBeNull();
    expect(JSON.stringify(saved)).not.toContain('7654.32');
    return saved.label;
  };
  const { finance, technician } = factory;
  const fresh = await factory.orderAt('pending');
  expect(await labelOf(factory.reviewTechnical(fresh), 'review', technician)).toBe('技术审核通过');

  const id = await factory.stocked({ door_frame: 2 });
  ok(await factory.askToShip(id, { door_frame: 1 }));
  ok(await factory.requestChange(id, { project_name: '滨江花园二期' }));
  expect(await labelOf(factory.setAmount(id, '7654.32'), 'amount', finance)).toBe('合同金额');
  expect(await labelOf(factory.pay(id, '7654.32'), 'pay', finance)).toBe('收款');
  expect(await labelOf(factory.cancel(id), 'cancel')).toBe('取消订单');

  const stocked = await factory.stocked({ door_frame: 2 });
  expect(await labelOf(factory.admin.delete(`orders/${stocked}/delete/`), 'del')).toBe('删除订单');
});

test("a customer's deletion is settled like any other write", async () => {
  const { id } = ok(await factory.admin.post('resources/customers', { name: '录错的客户' }));
  const remove = (key) =>
    factory.admin.delete(`resources/customers/${id}`).set('Idempotency-Key', key);
  expect(await settle('late')).toBeNull();
  expectRefusal(await factory.storingNothing(() => remove('late')), 409, '已作废');
  ok(await remove('gone'));
  expect(await settle('gone')).toEqual({ label: '客户操作', order: null, batch: null });
  expectRefusal(await factory.storingNothing(() => remove('gone')), 404);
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

test('so do receipts', async () => {
  const id = await factory.orderAt('in_production');
  const receive = (more) =>
    factory.receive(id, { door_frame: 1 }, { batch_number: '门框入库001', ...more });
  const answers = await Promise.all([1, 2].map(() => receive({ if_number_taken: 'next' })));
  expect(answers.map((answer) => ok(answer).batch.batch_number).sort()).toEqual([
    '门框入库001',
    '门框入库002',
  ]);
  expectRefusal(await receive({}), 400, '已存在');
});
