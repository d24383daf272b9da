import { expectRefusal, file, ok } from './support/client';
import { doorSteps, line } from './support/doors';
import { useFactory } from './support/factory';

const factory = useFactory();
const doors = doorSteps(factory);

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

  test('a picture is not reused', async () => {
    const id = await factory.orderAt('pending', undefined, { order_file: file('微信图片.JPG') });
    const answer = await factory.storingNothing(() => review(id));
    expectRefusal(answer, 400, '普通下料单是图片，不能沿用，请上传技术下料单');
  });

  test('sheets that were reused before the order had an amount become money with it', async () => {
    const id = await factory.orderAt('pending', undefined, both());
    ok(await review(id));
    ok(await factory.reviewPlacement(id));
    ok(await prepare(id));
    const seen = () => factory.warehouse_clerk.read(`orders/${id}/`);
    const earlier = await seen();
    ok(await factory.setAmount(id, '3600'));
    expect(await seen()).toMatchObject({ technical_cutting_sheet: null, production_sheet: null });
    expect((await fetch(factory.url + earlier.production_sheet)).status).toBe(403);
  });

  test('a sheet that closes to the workshop is a to-do until a technician replaces it', async () => {
    const id = await factory.orderAt('pending', undefined, both());
    ok(await review(id));
    ok(await factory.reviewPlacement(id));
    ok(await prepare(id));
    const waiting = async () =>
      ok(await factory.technician.list('orders', { filter: { duty: 'confirmSheets' } })).map(
        (order) => order.id,
      );
    const confirm = (files) => factory.technician.post(`orders/${id}/confirm-sheets/`, files);
    expect(await waiting()).not.toContain(id);
    ok(await factory.setAmount(id, '3600'));
    expect(await waiting()).toContain(id);
    expect(JSON.stringify(await factory.technician.read('todos/'))).not.toMatch(/3,?600\b/);

    expectRefusal(await confirm({}), 409, '单据上有价格，车间打不开，请上传不带价格的单据');
    ok(await confirm({ production_sheet: file('面单.xlsx') }));
    expect(await waiting()).toContain(id);
    ok(await confirm({ technical_cutting_sheet: file('技术.xlsx') }));
    expect(await waiting()).not.toContain(id);
    const { production_sheet } = await factory.warehouse_clerk.read(`orders/${id}/`);
    expect((await fetch(factory.url + production_sheet)).status).toBe(200);

    // The sales file can also come to equal a sheet, which matters only while doors are to be made.
    ok(await factory.amend(id, { sales_file: file('面单.xlsx') }));
    expect(await waiting()).toContain(id);
    ok(await factory.warehouse_clerk.post(`orders/${id}/start-production/`));
    ok(await factory.receive(id, { door_frame: 10, door_leaf: 10 }));
    expect(await waiting()).not.toContain(id);
  });

  test('the sales file is money as a 出库单 and in a comment too', async () => {
    const copy = file('微信图片.jpg');
    const id = await factory.orderAt('in_production', undefined, { sales_file: copy });
    ok(await factory.receive(id, { door_frame: 2 }));
    ok(await factory.askToShip(id, { door_frame: 2 }, { outbound_file: copy }));
    ok(await factory.order_clerk.post(`orders/${id}/comments/`, { text: '原单', files: [copy] }));
    const links = async (person) =>
      JSON.stringify([
        await person.read(`orders/${id}/`),
        await person.read(`orders/${id}/events/`),
      ]).match(/\/api\/files\/[^"]*\.jpg[^"]*/g) ?? [];
    const earlier = await links(factory.warehouse_clerk);
    expect(earlier).toHaveLength(5);
    ok(await factory.setAmount(id, '3600'));
    for (const link of earlier) expect((await fetch(factory.url + link)).status).toBe(403);
    expect(await links(factory.warehouse_clerk)).toEqual([]);
    expect(await links(factory.technician)).toEqual([]);
    expect(await links(factory.finance)).toHaveLength(5);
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

describe('a door line without a mark', () => {
  const sized = (width, quantity) => line(undefined, quantity, { width, height: 2080 });

  test('goes by its size in searches, refusals and the timeline', async () => {
    const [id, first, second] = await doors.order([sized(970, 2), sized(1170, 1)]);
    expect(first).toMatchObject({ mark: '', width: 970 });
    for (const q of ['970×2080', '970*2080', '970X2080']) {
      const { results } = ok(await factory.salesman.get('orders/all/').query({ q }));
      expect(results.map((order) => order.id)).toEqual([id]);
    }
    const tooMany = [{ door_id: first.id, product_type_name: 'door_frame', quantity: 3 }];
    const receipt = { batch_number: '入库001', doors: tooMany };
    const answer = await factory.warehouse_clerk.post(`orders/${id}/inbound-batches/`, receipt);
    expectRefusal(answer, 400, '970×2080 的门框还可入库 2 樘');

    ok(await factory.amend(id, { doors: [first, { ...second, quantity: 4 }] }));
    expect((await factory.events(id)).at(-1).changes.at(-1)).toMatchObject({
      label: '1170×2080',
      after: '1170×2080 4 樘（门框、门扇）',
    });
  });

  test('all that remains is received by line, though only types are named', async () => {
    const [id] = await doors.order([sized(900, 2), sized(1100, 1)]);
    const all = { door_frame: 3, door_leaf: 3 };
    expect(ok(await factory.receive(id, all, { complete: true })).order.inbound_completed).toBe(
      true,
    );
    const received = (await doors.of(id)).map(({ parts }) => parts.map((p) => p.inbound_quantity));
    expect(received).toEqual([
      [2, 2],
      [1, 1],
    ]);
  });

  test.each([{}, { width: 900 }, { mark: ' ', height: 2100 }])(
    'is refused with %j',
    async (more) => {
      const order = { order_items: undefined, doors: [line(undefined, 1, more)] };
      const answer = await factory.storingNothing(() => factory.create(order));
      expectRefusal(answer, 400, '请填写门编号，或者宽和高');
    },
  );
});
