import { DAY, HOUR, later } from '@api/platform/clock';
import { expectRefusal, ok } from './support/client';
import { useFactory } from './support/factory';
import { ADMIN_PASSWORD } from './support/site';

const factory = useFactory();
factory.clock.isSetOnPurpose = false;

const moveClockBy = (time) => factory.moveClockTo(later(factory.clock.now(), time));
const upkeep = () => factory.admin.read('upkeep/');
const warning = async () => (await upkeep()).warnings.find(({ kind }) => kind === 'clock_behind');
const confirm = (server_time) => factory.admin.post('upkeep/confirm-time/', { server_time });

test('while the clock is far behind, nothing dated is written, and all else goes on', async () => {
  const id = await factory.orderAt('in_production', { door_frame: 4 }, { customer: '宏达门业' });
  ok(await factory.receive(id, { door_frame: 4 }));
  const { batch, order } = ok(await factory.askToShip(id, { door_frame: 4 }));
  const successor = await factory.hire(['order_clerk']);
  await moveClockBy(-40 * DAY);

  for (const write of [
    () => factory.decide(batch.id),
    () => factory.create(),
    () => factory.pay(id, '100'),
    () => factory.comment(id, factory.finance),
    () => factory.handOver(factory.order_clerk, successor),
    () => factory.finance.post(`customers/${order.customer_id}/hold/`, { reason: '欠款' }),
  ]) {
    expectRefusal(await factory.storingNothing(write), 503, '早了一天以上');
  }
  await factory.admin.signIn('admin', ADMIN_PASSWORD);
  expect((await factory.order(id)).total_outbound_quantity).toBe(0);
  ok(await factory.admin.put(`resources/users/${successor.user.id}`, { is_active: false }));
  expect((await warning()).message).toContain('请先校准');

  await moveClockBy(40 * DAY);
  ok(await factory.decide(batch.id));
  expect(await warning()).toBeUndefined();
});

test('a clock that is hours behind cannot ship in the month before the receipt', async () => {
  await factory.moveClockTo('2040-03-01T01:00:00+08:00');
  const id = await factory.stocked({ door_frame: 4 });
  await moveClockBy(-3 * HOUR);
  await factory.ship(id, { door_frame: 4 });
  const ledgerOf = async (from, to) => (await factory.ledger({ order_id: id, from, to })).results;
  expect(await ledgerOf('2040-02-01', '2040-02-29')).toEqual([]);
  expect(await ledgerOf('2040-03-01', '2040-03-31')).toMatchObject([{ inbound: 4, outbound: 4 }]);
});

test('after the clock ran ahead, an admin confirms the time that the console shows', async () => {
  await moveClockBy(365 * DAY);
  ok(await factory.create());
  const { server_time: ahead } = await upkeep();
  await moveClockBy(-365 * DAY);
  expectRefusal(await factory.create(), 503);
  expectRefusal(await confirm(ahead), 409, '时间已经变了');

  ok(await confirm((await upkeep()).server_time));
  ok(await factory.create());
  await moveClockBy(-2 * DAY);
  expectRefusal(await factory.create(), 503);
});
