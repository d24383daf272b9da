import { expectRefusal, ok } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();
const names = async () => (await factory.salesman.read('resources/stages')).map(({ name }) => name);
const add = (fields) => factory.admin.post('resources/stages', fields);
const edit = (id, fields) => factory.admin.put(`resources/stages/${id}`, fields);
const enter = (id, stage_id) =>
  factory.workshop_tracker.post(`orders/${id}/progress/`, { stage_id });

test('a factory starts with five stages, and a new one comes last unless it is placed', async () => {
  expect(await names()).toEqual(['下料', '折弯', '焊接', '喷涂', '包装']);
  expect(ok(await add({ name: '质检' }))).toEqual({
    id: 6,
    name: '质检',
    position: 60,
    is_active: true,
    version: 1,
  });
  ok(await add({ name: '打磨', position: 35 }));
  expect(await names()).toEqual(['下料', '折弯', '焊接', '打磨', '喷涂', '包装', '质检']);
});

test('a bad name or position, a stale edit and a repeated request store nothing', async () => {
  const send = () => add({ name: 'Ａ线' }).set('Idempotency-Key', 'stage');
  const stage = ok(await send());
  expect(ok(await factory.storingNothing(send))).toEqual(stage);
  expect(ok(await edit(stage.id, { ...stage, position: 0 }))).toMatchObject({
    position: 0,
    version: 2,
  });
  for (const [request, status, sentence] of [
    [() => add({ name: ' a线 ' }), 400, '已存在'],
    [() => edit(1, { name: '折弯' }), 400, '已存在'],
    [() => add({ name: ' ' }), 400, '请填写工序名称'],
    [() => add({ name: '装配', position: 1.5 }), 400, '顺序'],
    [() => edit(stage.id, { name: 'B线', version: 1 }), 409, '该工序'],
    [() => edit(999, { name: 'B线' }), 404, '工序不存在'],
  ])
    expectRefusal(await factory.storingNothing(request), status, sentence);
});

test('a new name shows on the orders at that stage, and the timeline keeps the old one', async () => {
  const [id, other] = [
    await factory.orderAt('in_production'),
    await factory.orderAt('in_production'),
  ];
  const { order } = ok(await enter(id, 4));
  ok(await enter(other, 3));
  const shown = async () => {
    const { results } = await factory.admin.read('orders/all/?view=summary');
    return results.map(({ progress }) => progress.stage.name);
  };
  expect(await shown()).toEqual(['焊接', '喷涂']);
  const name = '喷"塑\\𠮷?';
  ok(await edit(4, { name }));
  expect(await shown()).toEqual(['焊接', name]);
  expect(await factory.order(id)).toMatchObject({
    version: order.version,
    progress: { ...order.progress, stage: { id: 4, name } },
  });
  expect((await factory.events(id)).at(-1).changes[0].after).toBe('喷涂');
});

test('an order that enters a stage while it is renamed gets the new name', async () => {
  const id = await factory.orderAt('in_production');
  for (const stageId of [1, 2, 1, 2]) {
    const name = `${(await factory.admin.read(`resources/stages/${stageId}`)).name}改`;
    (await Promise.all([enter(id, stageId), edit(stageId, { name })])).forEach(ok);
    expect((await factory.order(id)).progress.stage.name).toBe(name);
  }
});

test('a retired stage keeps its orders, takes no more, and is planned until it is empty', async () => {
  const id = await factory.orderAt('in_production');
  ok(await enter(id, 5));
  expect(ok(await factory.admin.delete('resources/stages/5')).is_active).toBe(false);
  const planned = async () =>
    (await factory.admin.read('reports/production-plan/')).stages.map(({ stage }) => stage?.name);
  expectRefusal(await factory.storingNothing(() => enter(id, 5)), 400, '已停用');
  const { order } = ok(
    await factory.workshop_tracker.post(`orders/${id}/progress/`, { notes: '等纸箱' }),
  );
  expect(order.progress.stage.name).toBe('包装');
  expect(await planned()).toContain('包装');
  ok(await enter(id, 3));
  expect(await planned()).not.toContain('包装');
  expect(await names()).toContain('包装');
});
