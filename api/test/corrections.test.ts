import { expectRefusal, file, ok, statusesOf } from './support/client';
import { useFactory } from './support/factory';
import { items } from './support/staff';

const factory = useFactory();
const ledgerOf = async (order_id) =>
  (await factory.ledger({ order_id, from: '2000-01-01' })).results;
const refuses = async (request, status, sentence?) =>
  expectRefusal(await factory.storingNothing(request), status, sentence);

describe('reversing a receipt', () => {
  test('is blocked by the batches in the way, works once they are gone, and only once', async () => {
    const id = await factory.orderAt('in_production', { door_frame: 100 });
    const receipt = ok(await factory.receive(id, { door_frame: 100 })).batch;
    ok(await factory.warehouse_clerk.post(`orders/${id}/complete-inbound/`));
    const pending = ok(await factory.askToShip(id, { door_frame: 5 })).batch;
    const shipped = (await factory.ship(id, { door_frame: 2 })).batch;
    await refuses(
      () => factory.reverse(receipt.id),
      409,
      `${pending.batch_number}（待审批）、${shipped.batch_number}（已出库）`,
    );

    ok(await factory.withdraw(pending.id));
    ok(await factory.takeBack(shipped.id, { door_frame: 2 }));
    const answers = await Promise.all([factory.reverse(receipt.id), factory.reverse(receipt.id)]);
    expect(statusesOf(answers)).toEqual([200, 409]);
    expect(await factory.order(id)).toMatchObject({
      status: 'in_production',
      total_inbound_quantity: 0,
      inbound_completed: false,
      inbound_at: null,
      inbound_batches: [{ quantity: 100, reversed: true, reversals: [{ reason: '数量录错' }] }],
      outbound_batches: [
        { approval_status: 'withdrawn', withdrawal: { reason: '车辆改期' } },
        { approval_status: 'approved', quantity: 2, returned_quantity: 2 },
      ],
    });
    expect(await ledgerOf(id)).toMatchObject([
      { inbound: 0, outbound: 2, adjustment: 2, closing: 0 },
    ]);
  });

  test('is allowed while other receipts cover what has shipped', async () => {
    const id = await factory.stocked({ door_frame: 10 }, { door_frame: 4 });
    const { batch } = ok(await factory.receive(id, { door_frame: 6 }));
    await factory.ship(id, { door_frame: 4 });
    expect(ok(await factory.reverse(batch.id)).order.status).toBe('partial_inbound_outbound');
  });
});

test('only its creator or an admin withdraws a batch, and never an approved one', async () => {
  const id = await factory.stocked({ door_frame: 5 });
  const { batch } = ok(await factory.askToShip(id, { door_frame: 5 }));
  const path = `orders/outbound-batches/${batch.id}/withdraw/`;
  const otherClerk = await factory.hire(['order_clerk']);
  await refuses(() => otherClerk.post(path, { reason: '不是我的' }), 403);
  await refuses(() => factory.order_clerk.post(path, { reason: '　' }), 400, '请填写原因');
  ok(await factory.decide(batch.id, 'rejected'));
  ok(await factory.withdraw(batch.id));
  await refuses(() => factory.resubmitBatch(batch.id), 409, '已撤回');
  const approved = (await factory.ship(id, { door_frame: 5 })).batch;
  await refuses(() => factory.withdraw(approved.id), 409, '已通过');
});

describe('returns', () => {
  test('need an approved batch, and stop at what it shipped', async () => {
    const id = await factory.stocked({ door_frame: 5, door_leaf: 1 });
    const { batch } = ok(await factory.askToShip(id, { door_frame: 5 }));
    await refuses(() => factory.takeBack(batch.id, { door_frame: 2 }), 409, '待审批');
    ok(await factory.decide(batch.id));
    await factory.ship(id, { door_leaf: 1 });
    ok(await factory.completeOutbound(id));

    const { order } = ok(await factory.takeBack(batch.id, { door_frame: 2 }));
    expect(order).toMatchObject({
      status: 'partial_outbound',
      outbound_completed: false,
      inbound_completed: true,
    });
    await refuses(() => factory.takeBack(batch.id, { door_frame: 4 }), 400, '可退的数量 3 樘');
    await refuses(() => factory.takeBack(batch.id, { door_leaf: 1 }), 400, '可退的数量 0 樘');
    expect((await factory.ship(id, { door_frame: 2 })).order.status).toBe('out_warehouse');
  });

  test('on a closed order are written off at once, and nothing is written off twice', async () => {
    const id = await factory.stocked({ door_frame: 10 });
    const { batch } = await factory.ship(id, { door_frame: 6 });
    const closedAt = ok(await factory.closeOrder(id)).order.updated_at;
    expect(ok(await factory.takeBack(batch.id, { door_frame: 1 })).order).toMatchObject({
      status: 'completed',
      status_changed_at: closedAt,
    });
    ok(await factory.admin.delete(`orders/${id}/delete/`));
    expect(await ledgerOf(id)).toMatchObject([
      { inbound: 10, outbound: 6, adjustment: -4, closing: 0, remark: '已删除' },
    ]);
    const { results } = await factory.finance.read(`reports/stock-movements/?order_id=${id}`);
    expect(results.map(({ kind, quantity }) => `${kind} ${quantity}`)).toEqual([
      'receipt 10',
      'shipment -6',
      'write_off -4',
      'return 1',
      'write_off -1',
    ]);
  });
});

describe('amending', () => {
  test('is for the creator while pending, and afterwards for an admin', async () => {
    const id = await factory.orderAt(
      'pending',
      { door_leaf: 1 },
      { due_date: '2026-08-02', customer: '宏远' },
    );
    const otherClerk = await factory.hire(['order_clerk']);
    await refuses(() => factory.amend(id, {}, otherClerk), 403);
    await refuses(() => factory.amend(id, { version: 9 }), 409, '已被其他人更新');
    const { order } = ok(
      await factory.amend(id, { due_date: null, contact: '李工' }, factory.order_clerk),
    );
    expect(order).toMatchObject({
      due_date: null,
      customer: '宏远',
      contact: '李工',
      change_warnings: [],
    });
    expect((await factory.events(id)).at(-1)).toMatchObject({
      notes: '客户变更',
      changes: [
        { label: '交货日期', before: '2026-08-02', after: '' },
        { label: '联系人', before: '', after: '李工' },
      ],
    });
    ok(await factory.reviewTechnical(id));
    await refuses(
      () => factory.amend(id, { customer: '别家' }, factory.order_clerk),
      409,
      '只有管理员',
    );
  });

  test('keeps each type at or above its inbound, derives the status again and warns the warehouse', async () => {
    const id = await factory.stocked({ door_frame: 10, door_leaf: 10 }, { door_frame: 6 });
    for (const quantities of [{ door_frame: 5, door_leaf: 10 }, { door_leaf: 10 }]) {
      await refuses(
        () => factory.amend(id, { order_items: items(quantities) }),
        400,
        '门框已入库 6 樘',
      );
    }
    const { order } = ok(await factory.amend(id, { order_items: items({ door_frame: 6 }) }));
    expect(order).toMatchObject({
      status: 'in_warehouse',
      change_warnings: ['产品数量：门扇 10 樘、门框 10 樘 → 门框 6 樘（原因：客户变更）'],
    });
    expect(ok(await factory.admin.list('orders', { filter: { changed: true } }))).toMatchObject([
      { id },
    ]);

    const acknowledge = (version) =>
      factory.warehouse_clerk.post(`orders/${id}/acknowledge-change/`, { version });
    await refuses(() => acknowledge(order.version - 1), 409);
    expect(ok(await acknowledge(order.version)).order.change_warnings).toEqual([]);
    await refuses(() => acknowledge(undefined), 409, '没有待确认的变更');
  });
});

test('a replaced file stays downloadable, marked superseded', async () => {
  const id = await factory.orderAt('order_placement_approved');
  const replace = (by, field, upload = file('新版.xlsx')) =>
    by.put(`orders/${id}/files/${field}/`, { reason: '改尺寸', file: upload });
  await refuses(() => replace(factory.technician, 'production_sheet'), 409);
  await refuses(() => replace(factory.order_clerk, 'order_file'), 409, '只有管理员');
  await refuses(
    () => replace(factory.technician, 'technical_cutting_sheet', file('图.png')),
    400,
    '文件类型',
  );
  ok(await factory.uploadSheet(id));
  expect(ok(await replace(factory.admin, 'sales_file')).order.change_warnings).toEqual([]);
  const { order } = ok(await replace(factory.technician, 'production_sheet'));
  expect(order).toMatchObject({
    production_sheet_name: '新版.xlsx',
    change_warnings: ['生产面单：生产面单.xlsx → 新版.xlsx（原因：改尺寸）'],
  });

  const versions = (await factory.events(id))
    .flatMap((event) => event.files)
    .filter(({ field }) => field === 'production_sheet');
  expect(versions.map(({ superseded }) => superseded)).toEqual([true, false]);
  expect((await factory.anonymous.download(versions[0].url)).body.toString()).toBe(
    'content of 生产面单.xlsx',
  );
});

test('cancelling withdraws batches, writes off stock, and is final', async () => {
  const id = await factory.stocked({ door_frame: 10 });
  const { batch } = ok(await factory.askToShip(id, { door_frame: 3 }));
  await refuses(() => factory.cancel(id, factory.order_clerk), 409, '只有管理员');
  await refuses(() => factory.closeOrder(id), 409, '还没有货物出库');
  expect(ok(await factory.cancel(id)).order).toMatchObject({
    status: 'cancelled',
    can_complete_inbound: false,
    outbound_batches: [{ approval_status: 'withdrawn' }],
  });
  expect(await ledgerOf(id)).toMatchObject([{ inbound: 10, adjustment: -10, closing: 0 }]);
  for (const request of [
    () => factory.decide(batch.id),
    () => factory.askToShip(id, { door_frame: 1 }),
    () => factory.amend(id, {}),
    () => factory.cancel(id),
  ]) {
    await refuses(request, 409);
  }
  ok(await factory.cancel(await factory.orderAt('order_placement_pending'), factory.order_clerk));
});

test('finance closes a confirmed order with no reason; closing short takes an admin and a reason', async () => {
  const id = await factory.stocked({ door_frame: 10 });
  await factory.ship(id, { door_frame: 10 });
  await refuses(() => factory.cancel(id), 409, '已有货物出库');
  await refuses(() => factory.closeOrder(id, factory.finance), 409, '只有管理员');
  await refuses(() => factory.admin.post(`orders/${id}/close/`), 400, '请填写原因');
  ok(await factory.completeOutbound(id));
  expect(ok(await factory.finance.post(`orders/${id}/close/`)).order.status).toBe('completed');
});

test('an approved batch takes a photo of the signed note', async () => {
  const { batch } = ok(
    await factory.askToShip(await factory.stocked({ door_frame: 1 }), { door_frame: 1 }),
  );
  const attach = () =>
    factory.order_clerk.put(`orders/outbound-batches/${batch.id}/signed-note/`, {
      signed_note: file('签收.jpg'),
    });
  await refuses(attach, 409, '待审批');
  ok(await factory.decide(batch.id));
  expect(ok(await attach()).batch).toMatchObject({
    signed_note_name: '签收.jpg',
    outbound_file_name: '出库单.pdf',
  });
});
