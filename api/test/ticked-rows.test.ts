import { expectRefusal, ok } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();

const STALE = '订单已被其他人更新，请刷新后查看最新内容再操作';

test('starting, receiving and acknowledging refuse a version that has moved on', async () => {
  const id = await factory.orderAt('ready_for_production');
  const batch_items = ['door_frame', 'door_leaf'].map((product_type_name) => ({
    product_type_name,
    quantity: 10,
  }));
  const steps = {
    'start-production': {},
    'inbound-batches': { batch_number: '入库001', quantity: 20, batch_items },
    'complete-inbound': {},
  };
  for (const [route, fields] of Object.entries(steps)) {
    const send = (version) =>
      factory.warehouse_clerk.post(`orders/${id}/${route}/`, { ...fields, version });
    const seen = await factory.order(id);
    ok(await factory.amend(id, { remarks: route }));
    expectRefusal(await factory.storingNothing(() => send(seen.version)), 409, STALE);
    ok(await send((await factory.order(id)).version));
  }
  expect(await factory.order(id)).toMatchObject({
    status: 'in_warehouse',
    inbound_completed: true,
  });
});

test('so do loading and confirming, but a shortage is told first', async () => {
  const id = await factory.stocked({ door_frame: 4 });
  const { version } = await factory.order(id);
  const { batch } = ok(await factory.askToShip(id, { door_frame: 2 }, { version }));
  const again = (door_frame) =>
    factory.storingNothing(() => factory.askToShip(id, { door_frame }, { version }));
  expectRefusal(await again(2), 409, STALE);
  expect((await again(4)).body.error).toContain('剩余数量 2 樘');

  ok(await factory.decide(batch.id));
  ok(await factory.decide(ok(await factory.askToShip(id, { door_frame: 2 })).batch.id));
  const complete = (seen) =>
    factory.order_clerk.post(`orders/${id}/complete-outbound/`, { version: seen });
  expectRefusal(await complete(version), 409, STALE);
  ok(await complete((await factory.order(id)).version));
});
