import { expectRefusal, file, ok } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();

const REUSE = { reuse_sheet: true };
const review = (id) =>
  factory.reviewTechnical(id, { ...REUSE, technical_cutting_sheet: undefined });
const prepare = (id) => factory.technician.put(`orders/${id}/upload-production-sheet/`, REUSE);
const both = () => ({ order_file: file('报价.xlsx'), sales_file: file('报价.xlsx') });

describe('one sheet for several steps', () => {
  test('the ordinary sheet becomes the technical and the production sheet', async () => {
    const id = await factory.orderAt('pending');
    expect(ok(await review(id)).order.status).toBe('order_placement_pending');
    ok(await factory.reviewPlacement(id));
    expect(ok(await prepare(id)).order).toMatchObject({
      status: 'ready_for_production',
      order_file_name: '下料单.xlsx',
      technical_cutting_sheet_name: '下料单.xlsx',
      production_sheet_name: '下料单.xlsx',
    });
    const { production_sheet } = await factory.order(id);
    expect(await (await fetch(factory.url + production_sheet)).text()).toBe(
      'content of 下料单.xlsx',
    );
  });

  test('a request that both reuses and uploads is refused', async () => {
    const id = await factory.orderAt('pending');
    const answer = await factory.storingNothing(() => factory.reviewTechnical(id, REUSE));
    expectRefusal(answer, 400, '沿用和上传技术下料单只能选一种');
  });

  test('a sheet that is also the priced sales file is not reused', async () => {
    const id = await factory.orderAt('pending', undefined, both());
    ok(await factory.setAmount(id, '3600'));
    const answer = await factory.storingNothing(() => review(id));
    expectRefusal(answer, 400, '普通下料单同时是带价格的销售单，不能沿用，请上传技术下料单');
  });

  test('a sheet that became priced after its first reuse goes no further', async () => {
    const id = await factory.orderAt('pending', undefined, both());
    ok(await review(id));
    ok(await factory.setAmount(id, '3600'));
    ok(await factory.reviewPlacement(id));
    const refusal = '技术下料单同时是带价格的销售单，不能沿用，请上传生产面单';
    expectRefusal(await prepare(id), 400, refusal);
  });

  test('a technical sheet that awaits a recheck is not reused', async () => {
    const id = await factory.orderAt('order_placement_approved');
    ok(await factory.amend(id, { order_file: file('下料单（改）.xlsx') }));
    expectRefusal(await prepare(id), 409, '订单有变更，技术下料单尚未复核，不能沿用为生产面单');
    ok(await factory.confirmSheets(id));
    expect(ok(await prepare(id)).order.production_sheet_name).toBe('技术下料单.xlsx');
  });
});

describe('acknowledging inbound', () => {
  test('a receipt with `complete` acknowledges only when it leaves nothing', async () => {
    const id = await factory.orderAt('in_production');
    const receive = async (quantities) =>
      ok(await factory.receive(id, quantities, { complete: true })).order;
    expect(await receive({ door_frame: 10, door_leaf: 9 })).toMatchObject({
      inbound_completed: false,
    });
    expect(await receive({ door_leaf: 1 })).toMatchObject({
      status: 'in_warehouse',
      inbound_completed: true,
      inbound_completed_by: { username: 'warehouse_clerk' },
    });
    const events = (await factory.events(id)).slice(-2);
    expect(events.map((event) => [event.type, event.from_status, event.to_status])).toEqual([
      ['inbound_recorded', 'partial_inbound', 'in_warehouse'],
      ['inbound_completed', 'in_warehouse', 'in_warehouse'],
    ]);
  });

  test('an order that is imported wholly received is acknowledged', async () => {
    const row = (legacy_number, inbound_quantity) => ({
      legacy_number,
      project_name: '老订单',
      ordered_by: '王丽',
      product_type_name: 'door_frame',
      quantity: 5,
      inbound_quantity,
    });
    const rows = [row('OLD-1', 5), row('OLD-2', 4)];
    const { created } = ok(await factory.admin.post('orders/import/', { rows }));
    const orders = await Promise.all(created.map(({ id }) => factory.order(id)));
    expect(orders.map((order) => order.inbound_completed)).toEqual([true, false]);
  });
});
