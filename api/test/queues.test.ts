import { file, ok } from './support/client';
import { useFactory } from './support/factory';
import { batchFields, items } from './support/staff';

const factory = useFactory();

const rowsOf = async (person, route, query = {}) =>
  ok(await person.get(route).query(query)).results;
const idsOf = async (person, route, query?) =>
  (await rowsOf(person, route, query)).map(({ id }) => id);

test('queues of orders and of batches sort by due date, with the undated last', async () => {
  const orders = [];
  const batches = [];
  for (const details of [{}, { due_date: '2031-05-01' }, { due_date: '2031-02-01' }]) {
    const id = await factory.orderAt(
      'in_production',
      { door_frame: 4 },
      { customer: '恒大', ...details },
    );
    ok(await factory.receive(id, { door_frame: 2 }));
    batches.push(ok(await factory.askToShip(id, { door_frame: 1 })).batch.id);
    orders.push(id);
  }
  const approvals = 'orders/outbound-batches/pending-approval/';
  for (const [route, query, [undated, later, sooner]] of [
    ['orders/warehouse-orders/', { queue: 'in-production' }, orders],
    [approvals, {}, batches],
  ]) {
    const sorted = (order) => idsOf(factory.admin, route, { ...query, sort: 'due_date', order });
    expect(await sorted('')).toEqual([sooner, later, undated]);
    expect(await sorted('DESC')).toEqual([later, sooner, undated]);
    expect((await factory.admin.get(route).query({ sort: 'password' })).status).toBe(400);
  }
  expect(await idsOf(factory.finance, approvals)).toEqual(batches);
  expect((await rowsOf(factory.finance, approvals))[0].order.customer).toBe('恒大');
});

test('the duty filter lists the reader’s own to-dos, and a colleague’s fall to the admin when they leave', async () => {
  const id = await factory.stocked({ door_frame: 9 });
  const leaver = await factory.hire(['order_clerk']);
  const fields = { ...batchFields({ door_frame: 1 }), outbound_file: file('出库单.pdf') };
  const theirs = ok(await leaver.post(`orders/${id}/outbound-batches/`, fields)).batch.id;
  const mine = ok(await factory.askToShip(id, { door_frame: 2 })).batch.id;
  for (const batch of [theirs, mine]) ok(await factory.decide(batch, 'rejected'));

  const duty = 'resubmitOutbound';
  const own = 'orders/outbound-batches/my/';
  expect(await idsOf(factory.order_clerk, own, { approval_status: 'rejected' })).toEqual([mine]);
  expect(await idsOf(factory.order_clerk, own, { duty })).toEqual([mine]);
  expect(await idsOf(factory.order_clerk, 'orders/all/', { duty })).toEqual([id]);
  expect(ok(await factory.salesman.get('orders/all/').query({ duty })).count).toBe(0);

  ok(await factory.admin.put(`resources/users/${leaver.user.id}`, { is_active: false }));
  expect(ok(await factory.admin.list('outbound-batches', { filter: { duty } }))).toMatchObject([
    { id: theirs },
  ]);
  expect((await factory.admin.get('orders/all/').query({ duty: 'sweep' })).status).toBe(400);
  expect((await factory.admin.get(own).query({ duty: 'resubmit' })).status).toBe(400);
});

test('the log keeps every decision through a resubmission and a deletion, and foots to the ledger', async () => {
  await factory.moveClockTo('2030-03-10T02:00:00Z');
  const id = await factory.stocked({ door_frame: 9 });
  const { batch } = ok(await factory.askToShip(id, { door_frame: 5 }, { batch_number: 'Old-1' }));
  ok(await factory.decide(batch.id, 'rejected', { approval_notes: '尾款未到' }));
  await factory.moveClockTo('2030-03-12T02:00:00Z');
  const afresh = { batch_number: 'New-1', quantity: 3, batch_items: items({ door_frame: 3 }) };
  ok(await factory.resubmitBatch(batch.id, afresh));
  ok(await factory.decide(batch.id));
  ok(await factory.takeBack(batch.id, { door_frame: 1 }));
  ok(await factory.admin.delete(`orders/${id}/delete/`));

  const march = { from: '2030-03-01', to: '2030-03-31' };
  const log = (query?) => rowsOf(factory.finance, 'reports/decision-log/', { ...march, ...query });
  expect(await log()).toMatchObject([
    { approval_status: 'approved', batch_number: 'New-1', quantity: 3, returned_quantity: 1 },
    {
      approval_status: 'rejected',
      batch_number: 'Old-1',
      quantity: 5,
      returned_quantity: 0,
      approval_notes: '尾款未到',
      outbound_at: expect.stringMatching(/^2030-03-10/),
      user: { username: 'order_clerk' },
      decided_by: { username: 'finance' },
      deleted: true,
    },
  ]);
  expect((await factory.ledger(march)).totals).toMatchObject([{ outbound: 3 }]);
  for (const [query, quantities] of [
    [{ q: 'old-1' }, [5]],
    [{ q: 'NEW-1' }, [3, 5]],
    [{ q: '滨江' }, [3, 5]],
    [{ approval_status: 'approved' }, [3]],
    [{ to: '2030-03-11' }, [5]],
    [{ q: '别处' }, []],
  ]) {
    expect((await log(query)).map(({ quantity }) => quantity)).toEqual(quantities);
  }
});

test('a replaced production sheet names its new uploader', async () => {
  const id = await factory.orderAt('ready_for_production');
  const fields = { file: file('新面单.pdf'), reason: '尺寸更正' };
  const { order } = ok(await factory.admin.put(`orders/${id}/files/production_sheet/`, fields));
  expect(order.production_sheet_uploaded_by.username).toBe('admin');
});

test('everyone may read the factory’s counts', async () => {
  const counts = await factory.salesman.read('orders/factory-stats/');
  expect(await factory.admin.read('orders/admin/stats/')).toMatchObject(counts);
  expect(counts.total_orders).toBe((await factory.salesman.read('orders/all/')).count);
});
