import { checkEverything } from '@api/integrity/check';
import { expectRefusal, file, ok } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();
const TWO = { door_frame: 2 };
const range = (first, last = first, model = '') => ({ first, last, model });
const put = (batch, fields, by = factory.warehouse_clerk) =>
  by.put(`orders/outbound-batches/${batch.id}/labels/`, fields);
const label = (batch, ...ranges) => put(batch, { ranges });
const MANY = { door_frame: 1000 };
const ask = async (fields?, load = MANY) =>
  ok(await factory.askToShip(await factory.stocked(load), load, fields)).batch;
const shipped = async (fields?) => ok(await factory.decide((await ask(fields, TWO)).id)).batch;
const rows = async (route, query) => ok(await factory.admin.get(route).query(query)).results;
const register = (query) => rows('reports/labels/', query);
const found = async (q) => (await rows('orders/all/', { q })).map(({ id }) => id);
const lastChanges = async (batch) => (await factory.events(batch.order_id)).at(-1).changes;
const signFor = (batch) =>
  factory.order_clerk.put(`orders/outbound-batches/${batch.id}/signed-note/`, {
    signed_note: file('签收.jpg'),
  });

async function problems() {
  const all = [];
  await checkEverything(factory.platform, (problem) => all.push(problem));
  return all;
}

test('a shipment keeps its vehicle, labels and approved address, and any code inside finds it', async () => {
  const batch = await ask({
    vehicle: '浙A 7K218 周师傅',
    ranges: [range('ａｂ０９', ' ab1f ', '甲级')],
  });
  const id = batch.order_id;
  expect(batch.ranges).toEqual([range('AB09', 'AB1F', '甲级')]);
  expect(await register({ code: 'AB0Z' })).toEqual([]);
  ok(await factory.amend(id, { delivery_address: '北门', contact: '王工' }));
  ok(await factory.decide(batch.id));
  const { order } = ok(await factory.amend(id, { delivery_address: '南门', contact: '李工' }));
  const kept = { vehicle: '浙A 7K218 周师傅', delivery_address: '北门', contact: '王工' };
  expect(order.outbound_batches).toMatchObject([kept]);

  const longAgo = { from: '2001-01-01', to: '2001-01-31' };
  expect(await register({ code: 'ab0z', ...longAgo })).toMatchObject([
    { ...kept, order_id: id, project_name: order.project_name, first: 'AB09', last: 'AB1F' },
  ]);
  expect(await register(longAgo)).toEqual([]);
  for (const query of [{}, { q: 'AB10' }, { q: '7k218' }])
    expect(await register(query)).toMatchObject([{ order_id: id }]);
  for (const q of ['ab09', 'AB0Z', 'AB1F 周师傅', '浙a7k218']) expect(await found(q)).toEqual([id]);
  for (const code of ['AB08', 'AB1G', 'AB100']) {
    expect(await found(code)).toEqual([]);
    expect(await register({ code })).toEqual([]);
  }
});

test('labels leave both versions, and the timeline keeps the earlier set, however long', async () => {
  const batch = await ask({ vehicle: '一号车' });
  const { version } = await factory.order(batch.order_id);
  const set = (letter) =>
    Array.from({ length: 200 }, (_, at) =>
      range(letter + String(at).padStart(29, '0'), undefined, '型'.repeat(100)),
    );
  ok(await label(batch, ...set('C')));
  expect(ok(await label(batch, ...set('D')))).toMatchObject({
    order: { version },
    batch: { version: batch.version, vehicle: '一号车', ranges: set('D') },
  });
  const earlier = (await lastChanges(batch)).map(({ before }) => before).join('\n');
  expect(earlier.split('\n').map((line) => line.slice(0, 30))).toEqual(
    set('C').map(({ first }) => first),
  );
  expectRefusal(await put(batch, { ranges: [], replaces: set('C') }), 409, '其他人');
  expect(ok(await put(batch, { vehicle: '二号车' })).batch.ranges).toHaveLength(200);
  expect(ok(await put(batch, { ranges: [], replaces: set('D') })).batch.ranges).toEqual([]);
});

test('bad or taken ranges are refused, and nothing is stored', async () => {
  const holder = await ask({ ranges: [range('E100', 'E199')] });
  const batch = await ask({ ranges: [range('E200')] });
  const taken = holder.order.order_number;
  for (const [ranges, words] of [
    [[range('E01')], '4到30位'],
    [[range('E-001')], '4到30位'],
    [[range(1234)], '文字'],
    [[range('F001', 'F0010')], '位数'],
    [[range('F002', 'F001')], '不能大于'],
    [[range('F001', 'F009'), range('F009')], '本批'],
    [Array.from({ length: 201 }, (_, at) => range(`F${1000 + at}`)), '200'],
    [[range('F001'), range('E000', 'E100')], taken],
    [[range('E199', 'E300')], taken],
    [[range('E15A')], taken],
    [[range('E000', 'E999')], taken],
    [undefined, '请填写'],
  ]) {
    expectRefusal(await factory.storingNothing(() => put(batch, { ranges })), 400, words);
  }
  ok(await label(batch, range('E19A', 'E300'), range('E1000', 'E1999')));
});

test('a range of over ten times the batch is refused with its count, unless the batch holds it already', async () => {
  const FIVE = { door_frame: 5 };
  const id = await factory.stocked(FIVE);
  const ranges = [range('AC000001'), range('AC000101', 'AC900105')];
  const refusal = await factory.storingNothing(() => factory.askToShip(id, FIVE, { ranges }));
  expectRefusal(refusal, 400, 'AC000101 ~ AC900105 共 900,005 张');
  expect(Object.keys(refusal.body.details)).toEqual(['ranges.1.last']);

  const { batch } = ok(await factory.askToShip(id, FIVE, { ranges: [range('AC01', 'AC50')] }));
  expectRefusal(await label(batch, range('AC01', 'AC51')), 400, '共 51 张');
  expectRefusal(await label(batch, range('AA0001', 'FM1021')), 400, '超过 1 亿张');
  ok(await factory.decide(batch.id, 'rejected'));
  const again = { quantity: 4, ranges: [range('AC01', 'AC50')] };
  expectRefusal(await factory.resubmitBatch(batch.id, again), 400, '只有 4');

  // Earlier versions stored ranges of any size.
  const old = await shipped({ ranges: [range('AD000101', 'AD000102')] });
  await factory.platform.database.write((transaction) =>
    transaction.query("UPDATE label_ranges SET last_code = 'AD900102' WHERE batch_id = ?", [
      old.id,
    ]),
  );
  ok(await label(old, range('AD000101', 'AD900102'), range('AE01')));
  expect(await register({ code: 'AD500000' })).toMatchObject([{ batch_id: old.id }]);
  expect(await problems()).toEqual([]);
});

test('of people who claim overlapping ranges at once, on different orders, one succeeds', async () => {
  const batches = [await ask(), await ask(), await ask()];
  for (const round of ['G', 'H', 'J', 'K', 'L']) {
    const people = [factory.order_clerk, factory.warehouse_clerk, factory.admin];
    const answers = await Promise.all(
      batches.map((batch, at) =>
        put(batch, { ranges: [range(`${round}10${at}`, `${round}20${at}`)] }, people[at]),
      ),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
  }
});

test('rejection, withdrawal and deletion free what has not shipped, and the register keeps the rest', async () => {
  const ranges = [range('M001', 'M002')];
  const rejected = await ask({ ranges, vehicle: '三号车' });
  expect(ok(await factory.decide(rejected.id, 'rejected')).batch.ranges).toEqual([]);
  expect(await lastChanges(rejected)).toMatchObject([{ before: 'M001 ~ M002', after: '' }]);
  expectRefusal(await label(rejected, ...ranges), 409, '已拒绝');
  expect(ok(await factory.resubmitBatch(rejected.id, { ranges })).batch).toMatchObject({
    ranges,
    vehicle: '三号车',
  });
  ok(await factory.withdraw(rejected.id));
  ok(await factory.admin.delete(`orders/${(await ask({ ranges })).order_id}/delete/`));

  const returned = await shipped({ ranges });
  ok(await factory.takeBack(returned.id, { door_frame: 1 }));
  ok(await label(returned, range('M001')));
  const other = await ask({ ranges: [range('M002')] });
  ok(await factory.admin.delete(`orders/${returned.order_id}/delete/`));
  expect(await register({ code: 'M001' })).toMatchObject([{ deleted: true, returned_quantity: 1 }]);
  expectRefusal(await label(other, ...ranges), 400, returned.order.order_number);
});

test('the clerk lists shipments that lack labels or a note, and adds both after completion', async () => {
  const [batch, pending, back] = [await shipped(), await ask(), await shipped()];
  ok(await factory.takeBack(back.id, TWO));
  const opening = { legacy_number: '旧1', project_name: '云山小学', ordered_by: '孙浩' };
  const stock = {
    product_type_name: '门框',
    quantity: 9,
    inbound_quantity: 8,
    outbound_quantity: 3,
  };
  const { created } = ok(
    await factory.admin.post('orders/import/', { rows: [{ ...opening, ...stock }] }),
  );
  const ours = [batch.order_id, pending.order_id, back.order_id, created[0].id];
  const lacking = async (...lacks) =>
    ok(await factory.order_clerk.list('outbound-batches', { filter: { lacks } }))
      .filter(({ order_id }) => ours.includes(order_id))
      .map(({ id }) => id);
  expect(await lacking('labels')).toEqual([batch.id]);

  ok(await factory.completeOutbound(batch.order_id));
  ok(await factory.closeOrder(batch.order_id));
  ok(await label(batch, range('N001', 'N002')));
  expect(await lacking('labels')).toEqual([]);
  expect(await lacking('labels', 'signed_note')).toEqual([batch.id]);
  expect(ok(await signFor(batch)).order.status).toBe('completed');
  expect(await lacking('labels', 'signed_note')).toEqual([]);
});

test('check finds ranges that overlap', async () => {
  await ask({ ranges: [range('P001', 'P005'), range('P010')] });
  expect(await problems()).toEqual([]);
  await factory.platform.database.write((transaction) =>
    transaction.query("UPDATE label_ranges SET last_code = 'P010' WHERE first_code = 'P001'"),
  );
  expect(await problems()).toEqual([expect.stringContaining('P010, which overlap P001 ~ P010')]);
});
