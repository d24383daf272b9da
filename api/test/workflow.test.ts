import { orderEventResponse, orderResponse } from '@contract';
import { expectRefusal, file, ok } from './support/client';
import { useFactory } from './support/factory';
import { items } from './support/staff';

const factory = useFactory();

test('an order of frames and leaves goes from creation to outbound complete', async () => {
  const created = await factory.create();
  expect(created.status).toBe(201);
  const { id } = created.body.order;
  const statusAfter = async (request) => ok(await request).order.status;

  expect(await statusAfter(factory.reviewTechnical(id))).toBe('order_placement_pending');
  expect(await statusAfter(factory.reviewPlacement(id))).toBe('order_placement_approved');
  expect(await statusAfter(factory.uploadSheet(id))).toBe('ready_for_production');
  expect(await statusAfter(factory.start(id))).toBe('in_production');
  expect(await statusAfter(factory.receive(id, { door_frame: 10 }))).toBe('partial_inbound');
  expect((await factory.ship(id, { door_frame: 10 })).order.status).toBe(
    'partial_inbound_outbound',
  );
  expect(await statusAfter(factory.receive(id, { door_leaf: 10 }))).toBe('partial_outbound');
  expectRefusal(await factory.completeOutbound(id), 409, '出库数量不足，还需出库：门扇 10 樘');
  expect((await factory.ship(id, { door_leaf: 10 })).order).toMatchObject({
    status: 'out_warehouse',
    can_complete_outbound: true,
    outbound_completed: false,
  });
  ok(await factory.completeOutbound(id));

  const order = await factory.order(id);
  expect(orderResponse.strict().parse(order)).toEqual(order);
  expect(order).toMatchObject({
    door_quantity: 20,
    total_inbound_quantity: 20,
    total_outbound_quantity: 20,
    remaining_outbound_quantity: 0,
    inbound_by: 'warehouse_clerk',
    inbound_completed: true,
    can_complete_inbound: false,
    can_complete_outbound: false,
    outbound_completed_by: { username: 'order_clerk' },
    production_sheet_uploaded_by: { username: 'technician' },
    production_started_by: { username: 'warehouse_clerk' },
    reviewed_by: { username: 'admin' },
    product_type_quantities: { door_frame: { name: '门框', quantity: 10 } },
  });
  expectRefusal(await factory.completeOutbound(id), 409);

  const events = orderEventResponse.array().parse(await factory.events(id));
  expect(
    events.slice(0, 4).map((event) => [event.type, event.from_status, event.to_status]),
  ).toEqual([
    ['created', null, 'pending'],
    ['technically_approved', 'pending', 'technically_approved'],
    ['order_placement_pending', 'technically_approved', 'order_placement_pending'],
    ['order_placement_approved', 'order_placement_pending', 'order_placement_approved'],
  ]);
  expect(events[6]).toMatchObject({
    type: 'inbound_recorded',
    actor: { username: 'warehouse_clerk' },
    to_status: 'partial_inbound',
    batch: { items: [{ label: '门框', quantity: 10 }] },
  });
  expect(events).toHaveLength(13);
});

test('a resubmitted order starts its reviews afresh and keeps the old ones on the timeline', async () => {
  const id = await factory.orderAt('order_placement_pending');
  const rejected = ok(await factory.rejectPlacement(id)).order;
  const { order } = ok(
    await factory.order_clerk.put(`orders/${id}/resubmit/`, {
      project_name: '滨江花园二期',
      order_items: items({ door_frame: 12, hardware: 3 }),
      order_file: file('下料单（改）.xls'),
    }),
  );
  expect(order).toMatchObject({
    status: 'pending',
    order_number: rejected.order_number,
    ordered_by: '王丽',
    total_quantity: 15,
    order_file_name: '下料单（改）.xls',
    sales_file_name: '销售单.pdf',
    technical_cutting_sheet: null,
    technically_reviewed_by: null,
    review_notes: '',
  });
  const events = await factory.events(id);
  expect(events[1].files).toMatchObject([{ name: '技术下料单.xlsx', superseded: true }]);
  expect((await factory.anonymous.download(events[1].files[0].url)).status).toBe(200);
  expect(events.at(-2).notes).toBe('合同未签');
  expect(events.at(-1).changes).toMatchObject([
    { before: '滨江花园', after: '滨江花园二期' },
    { before: '门扇 10 樘、门框 10 樘', after: '门框 12 樘、五金配件 3 樘' },
  ]);
});

test('switching to engineering moves the sales file to history, and switching back needs a new one', async () => {
  const id = await factory.orderAt('pending');
  const resubmitAs = async (order_type) => {
    ok(await factory.rejectTechnical(id));
    return factory.order_clerk.put(`orders/${id}/resubmit/`, { order_type });
  };
  expect(ok(await resubmitAs('engineering')).order.sales_file).toBeNull();
  expect((await factory.events(id))[0].files[1]).toMatchObject({
    field: 'sales_file',
    superseded: true,
  });
  expectRefusal(await resubmitAs('customer'), 400, '客户订单必须上传销售单文件');
});

test('only the creator or an admin resubmits', async () => {
  const id = await factory.orderAt('pending');
  ok(await factory.rejectTechnical(id));
  const otherClerk = await factory.hire(['order_clerk']);
  expectRefusal(await otherClerk.put(`orders/${id}/resubmit/`, {}), 403, '创建人');
  expect(ok(await factory.admin.put(`orders/${id}/resubmit/`, {})).order.user.username).toBe(
    'order_clerk',
  );
});

test.each([
  ['pending', ['reviewPlacement', 'uploadSheet', 'start', 'completeOutbound']],
  ['order_placement_pending', ['reviewTechnical', 'rejectTechnical', 'uploadSheet', 'start']],
  ['ready_for_production', ['reviewTechnical', 'rejectPlacement', 'uploadSheet']],
  ['in_production', ['reviewTechnical', 'reviewPlacement', 'uploadSheet', 'start']],
])('an order in %s refuses steps out of turn', async (status, steps) => {
  const id = await factory.orderAt(status);
  for (const step of steps) {
    expectRefusal(await factory.storingNothing(() => factory[step](id)), 409, '订单当前状态');
  }
  expectRefusal(await factory.order_clerk.put(`orders/${id}/resubmit/`, {}), 409);
});

test('a review of an older version is refused', async () => {
  const id = await factory.orderAt('pending');
  const { version } = await factory.order(id);
  ok(await factory.rejectTechnical(id));
  const { order } = ok(await factory.order_clerk.put(`orders/${id}/resubmit/`, {}));
  const stale = await factory.reviewTechnical(id, { version });
  expect([stale.status, stale.body.code]).toEqual([409, 'stale_version']);
  ok(await factory.reviewTechnical(id, { version: order.version }));
});

test('completing inbound only acknowledges, once everything is in', async () => {
  const id = await factory.stocked({ door_frame: 4 }, { door_frame: 3 });
  const complete = () => factory.warehouse_clerk.post(`orders/${id}/complete-inbound`);
  expectRefusal(await complete(), 409, '门框 1 樘');
  expect(ok(await factory.receive(id, { door_frame: 1 })).order.can_complete_inbound).toBe(true);
  expect(ok(await complete()).order).toMatchObject({
    status: 'in_warehouse',
    can_complete_inbound: false,
  });
  expectRefusal(await complete(), 409);
});

test('a deleted order is gone from every list and route, with its batches and files', async () => {
  const id = await factory.stocked({ door_frame: 10 });
  const { order, batch } = ok(await factory.askToShip(id, { door_frame: 4 }));
  const { total_orders } = await factory.admin.read('orders/admin/stats/');
  ok(await factory.admin.delete(`orders/${id}/delete/`));

  for (const path of ['', 'events/', 'inbound-batches/', 'outbound-batches/']) {
    expectRefusal(await factory.admin.get(`orders/${id}/${path}`), 404);
  }
  expectRefusal(await factory.admin.get(`resources/outbound-batches/${batch.id}`), 404);
  expectRefusal(await factory.decide(batch.id), 404);
  expectRefusal(await factory.admin.delete(`orders/${id}/delete/`), 404);
  expectRefusal(await factory.anonymous.get(order.order_file), 404);
  for (const list of ['all', 'my', 'warehouse-orders', 'outbound-batches/my']) {
    const { results } = await factory.order_clerk.read(`orders/${list}/`);
    expect(JSON.stringify(results)).not.toContain(order.order_number);
  }
  expect((await factory.finance.read('orders/outbound-batches/pending-approval/')).count).toBe(0);
  expect((await factory.admin.read('orders/admin/stats/')).total_orders).toBe(total_orders - 1);
  expect(ok(await factory.create()).order.order_number > order.order_number).toBe(true);
});

test('the timeline can be narrowed to some types of event', async () => {
  const id = await factory.orderAt('in_production');
  await factory.orderAt('in_production');
  const path = `orders/${id}/events/`;
  const typesOf = async (query) =>
    (await factory.technician.read(`${path}?${query}`)).results.map(({ type }) => type);
  expect(await typesOf('type=production_sheet_uploaded&type=created&type=cancelled')).toEqual([
    'created',
    'production_sheet_uploaded',
  ]);
  expect(await typesOf('type=commented')).toEqual([]);
  expect(await typesOf('type=')).toHaveLength((await factory.events(id)).length);
  expectRefusal(await factory.technician.get(`${path}?type=nonsense`), 400);
});
