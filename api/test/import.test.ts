import { expectRefusal, ok } from './support/client';
import { useFactory } from './support/factory';
import { row } from './support/workbook';

const factory = useFactory();
const send = (rows, more?) => factory.admin.post('orders/import/', { rows, ...more });

test('rows with one old number become one order in production, whose balances can be corrected', async () => {
  const { created } = ok(
    await send([
      row('旧-Ａ01', { due_date: '2026-03-01' }),
      row('B02', { inbound_quantity: 0, outbound_quantity: '' }),
      { legacy_number: '旧-a01', product_type_name: 'door_leaf', quantity: '１０' },
    ]),
  );
  const [first, second] = [await factory.order(created[0].id), await factory.order(created[1].id)];
  expect(first).toMatchObject({
    imported: true,
    legacy_number: '旧-Ａ01',
    due_date: '2026-03-01',
    status: 'partial_inbound_outbound',
    total_quantity: 20,
    total_inbound_quantity: 8,
    total_outbound_quantity: 3,
    order_file: null,
  });
  expect(second).toMatchObject({ status: 'in_production', inbound_batches: [] });
  expect(
    ok(
      await factory.salesman.list('orders', { filter: { q: 'a01', search_type: 'order_number' } }),
    ),
  ).toMatchObject([{ id: first.id }]);
  expect((await factory.ledger({ order_id: first.id })).results).toMatchObject([
    { inbound: 0, outbound: 0, adjustment: 5, closing: 5 },
  ]);

  ok(await factory.amend(first.id, { customer: '华庭' }));
  ok(await factory.takeBack(first.outbound_batches[0].id, { door_frame: 3 }));
  expect(ok(await factory.reverse(first.inbound_batches[0].id)).order.status).toBe('in_production');
});

test('the same file twice, even at once, creates nothing twice', async () => {
  const rows = [row('C1'), row('C2')];
  expect(ok(await factory.storingNothing(() => send(rows, { dry_run: true }))).message).toBe(
    '可导入 2 个订单',
  );
  const answers = (await Promise.all([send(rows), send(rows)])).map(ok);
  expect(answers.map(({ created, skipped }) => [created.length, skipped.length]).sort()).toEqual([
    [0, 2],
    [2, 0],
  ]);
  const again = ok(await send([...rows, row('C3')]));
  expect(again).toMatchObject({
    message: '已导入 1 个订单，跳过此前已导入的 2 个',
    created: [{ legacy_number: 'C3' }],
  });

  ok(await factory.admin.delete(`orders/${again.created[0].id}/delete/`));
  expect(ok(await send([row('C3')])).created).toHaveLength(1);
});

test('rows that differ from an order imported before are named, with what is stored', async () => {
  const { created } = ok(await send([row('F1'), row('F2'), row('F3'), row('F4')]));
  const { outbound_batches } = await factory.order(created[0].id);
  ok(await factory.takeBack(outbound_batches[0].id, { door_frame: 1 }));
  const rows = [
    row('F1'),
    row('F2', { ordered_by: '王丽', quantity: 12, outbound_quantity: '' }),
    row('F3'),
    row('f3', { product_type_name: '门扇' }),
    row('F4', { product_type_name: '门扇' }),
  ];
  const { skipped } = ok(await factory.storingNothing(() => send(rows)));
  expect(skipped.map(({ differences }) => differences.map(Object.values))).toEqual([
    [],
    [
      [1, 'ordered_by', '孙浩'],
      [1, 'quantity', '10'],
      [1, 'outbound_quantity', '3'],
    ],
    [[3, 'product_type_name', '没有这一项']],
    [
      [4, 'product_type_name', '没有这一项'],
      [4, 'product_type_name', '另有门框，订单数量 10'],
    ],
  ]);
});

test('a refusal names every fault of its row', async () => {
  const answer = await send([row('G1', { inbound_quantity: 11, product_type_name: '窗' })]);
  expectRefusal(answer, 400, '已入库数量不能大于订单数量；产品类型“窗”不存在');
});

test('an import sent again after its answer was lost gets the same answer', async () => {
  ok(await send([row('E1')]));
  const attempt = () => send([row('E1'), row('E2'), row('E3')]).set('Idempotency-Key', 'go-live');
  const first = ok(await attempt());
  expect(first.message).toBe('已导入 2 个订单，跳过此前已导入的 1 个');
  ok(await send([row('E4')]));
  expect(ok(await factory.storingNothing(attempt))).toEqual(first);
});

test.each([
  [{ inbound_quantity: 11 }, 'inbound_quantity', '不能大于订单数量'],
  [{ outbound_quantity: 9 }, 'outbound_quantity', '不能大于已入库数量'],
  [{ quantity: 0 }, 'quantity', '订单数量必须是'],
  [{ product_type_name: '窗' }, 'product_type_name', '不存在'],
  [{ project_name: '' }, 'project_name', '请填写项目名称'],
  [{ due_date: '2026-02-30' }, 'due_date', '有效日期'],
  [{ legacy_number: 'D1' }, 'product_type_name', '重复'],
  [{ legacy_number: 'D1', product_type_name: '门扇', ordered_by: '王丽' }, 'ordered_by', '不一致'],
])('one row with %j refuses them all', async (overrides, field, sentence) => {
  const answer = await factory.storingNothing(() => send([row('D1'), row('D2', overrides)]));
  expectRefusal(answer, 400, sentence);
  expect(Object.keys(answer.body.details)).toEqual([`rows.1.${field}`]);
});
