import { LIMITS } from '@contract';
import { expectRefusal, file, ok } from './support/client';
import { useFactory } from './support/factory';
import { items } from './support/staff';

const factory = useFactory();
const refuses = async (request, status, sentence?) =>
  expectRefusal(await factory.storingNothing(request), status, sentence);

test.each([
  ['a blank project name', { project_name: ' 　' }, '请填写项目名称'],
  ['an invisible project name', { project_name: '\u200b' }, '请填写项目名称'],
  ['a long project name', { project_name: '门'.repeat(201) }, '不能超过200个字符'],
  ['a control character', { project_name: 'a\0b' }, '控制字符'],
  ['no orderer', { ordered_by: undefined }, '请填写下单人'],
  ['an unknown order type', { order_type: 'retail' }, '订单类型'],
  ['no items', { order_items: [] }, '请至少选择一个产品类型并输入数量'],
  ['a total of 0', { order_items: items({ door_leaf: 0 }) }, '订单总数量不能为0'],
  ['a negative quantity', { order_items: items({ door_leaf: -1 }) }, '大于0的整数'],
  ['a quantity of 1e3', { order_items: items({ door_leaf: '1e3' }) }, '大于0的整数'],
  [
    'a quantity over the limit',
    { order_items: items({ door_leaf: 1_000_001 }) },
    '不能超过1000000',
  ],
  ['an unknown type', { order_items: items({ window: 1 }) }, '不存在'],
  [
    'a type twice',
    { order_items: [...items({ hardware: 1 }), ...items({ hardware: 2 })] },
    '不能重复',
  ],
  ['a huge item index', { 'order_items[99999999][quantity]': 1 }, '不能超过50项'],
  ['deep nesting', { 'a[b][c][d]': 1 }, '格式不正确'],
  ['no sales file', { sales_file: undefined }, '销售单文件'],
  ['no cutting sheet', { order_file: undefined }, '请选择普通下料单文件'],
  ['a program for a file', { order_file: file('下料单.xlsx.exe') }, '文件类型不支持'],
  ['an empty file', { order_file: file('下料单.xlsx', '') }, '空文件'],
  ['a file in an unknown field', { drawing: file('图.pdf') }, '不接受文件'],
])('a new order with %s is refused, and nothing is stored', async (_, overrides, sentence) => {
  await refuses(() => factory.create(overrides), 400, sentence);
});

test('details name each field at fault', async () => {
  const { body } = await factory.create({
    project_name: '',
    order_items: items({ door_leaf: 1, hardware: 'x' }),
  });
  expect(Object.keys(body.details)).toEqual(['project_name', 'order_items.1.quantity']);
});

test('text is trimmed, and kept as it was typed', async () => {
  const name = `<b>'"=1+1 ? :id 𠮷😀` + '𠮷'.repeat(180);
  const { order } = ok(
    await factory.create({
      project_name: `\u3000${name} `,
      order_items: items({ door_leaf: ' １２ ' }),
    }),
  );
  expect(await factory.order(order.id)).toMatchObject({ project_name: name, total_quantity: 12 });
});

test('text pasted from a chat or a document loses the marks that nobody can see', async () => {
  const { order } = ok(
    await factory.create({
      contact: '\u202d13800000000\u202c',
      remarks: '第一行\v第二行',
      order_items: items({ door_leaf: '12\u200b' }),
    }),
  );
  expect(order).toMatchObject({
    contact: '13800000000',
    remarks: '第一行\n第二行',
    total_quantity: 12,
  });
  const filter = { q: `\u200e${order.order_number}\u200b` };
  expect(ok(await factory.admin.list('orders', { filter }))).toMatchObject([{ id: order.id }]);
});

test('a file may have 50 MB and not a byte more', async () => {
  const sized = (bytes) => factory.create({ order_file: file('大.pdf', Buffer.alloc(bytes)) });
  await refuses(() => sized(LIMITS.fileBytes + 1), 413, '50 MB');
  ok(await sized(LIMITS.fileBytes));
});

test('reviews and decisions need their file or their notes', async () => {
  const [pending, reviewed] = [
    await factory.orderAt('pending'),
    await factory.orderAt('order_placement_pending'),
  ];
  const placed = await factory.orderAt('order_placement_approved');
  const stocked = await factory.stocked({ door_leaf: 2 });
  const { batch } = ok(await factory.askToShip(stocked, { door_leaf: 1 }));
  for (const [request, sentence] of [
    [
      () => factory.reviewTechnical(pending, { technical_cutting_sheet: undefined }),
      '技术审核通过时必须上传技术下单单',
    ],
    [
      () =>
        factory.reviewTechnical(pending, {
          status: 'technically_rejected',
          technical_review_notes: '　',
        }),
      '技术审核拒绝时必须填写审核意见',
    ],
    [() => factory.reviewTechnical(pending, { status: 'completed' }), '请选择技术审核通过或拒绝'],
    [
      () => factory.reviewPlacement(reviewed, { status: 'order_placement_rejected' }),
      '下单审核拒绝时必须填写审核备注',
    ],
    [
      () => factory.technician.put(`orders/${placed}/upload-production-sheet/`, {}),
      '请选择生产面单文件',
    ],
    [
      () => factory.askToShip(stocked, { door_leaf: 1 }, { outbound_file: undefined }),
      '请上传出库单文件',
    ],
    [() => factory.decide(batch.id, 'rejected', { approval_notes: '' }), '拒绝时必须填写审批意见'],
  ]) {
    await refuses(request, 400, sentence);
  }
});

test('a route that needs no file takes a form as well as JSON', async () => {
  const id = await factory.orderAt('order_placement_pending');
  const form = factory.admin
    .put(`orders/${id}/order-placement-review/`)
    .field('status', 'order_placement_approved');
  expect(ok(await form).order.status).toBe('order_placement_approved');
});

test('a malformed or oversized body is refused, after the role is checked', async () => {
  const send = (client, type, text) => client.post('orders/new/').type(type).send(text);
  await refuses(() => send(factory.admin, 'json', '{"project_name":'), 400, 'JSON');
  await refuses(() => send(factory.admin, 'json', '[]'), 400);
  await refuses(
    () => send(factory.admin, 'json', JSON.stringify({ a: 'x'.repeat(LIMITS.jsonBytes) })),
    413,
    '1 MB',
  );
  await refuses(() => send(factory.admin, 'multipart/form-data', 'no boundary'), 400, '表单');
  const cutOff =
    '--b\r\nContent-Disposition: form-data; name="order_file"; filename="a.pdf"\r\n\r\n%PDF';
  await refuses(
    () => send(factory.admin, 'multipart/form-data; boundary=b', cutOff),
    400,
    '没有传完',
  );
  await refuses(() => send(factory.finance, 'json', '{'), 403);
  await refuses(() => send(factory.anonymous, 'json', '{'), 401);
});

test.each(['0', '-1', 'abc', '1.5', '99999999999999999999', '424242'])(
  'order %s is not found',
  async (id) => {
    expectRefusal(await factory.admin.get(`orders/${id}/`), 404);
    expectRefusal(await factory.start(id), 404);
    expectRefusal(await factory.decide(id), 404);
  },
);

test('an unknown or undecodable address gets the usual error shape', async () => {
  expectRefusal(await factory.admin.get('nothing/here'), 404);
  expectRefusal(await factory.admin.get('orders/%E0%A4%A/'), 400);
});
