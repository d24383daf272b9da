import { checkEverything } from '@api/integrity/check';
import { expectRefusal, ok } from './support/client';
import { useRobotFactory } from './support/robots';
import { items } from './support/staff';

const factory = useRobotFactory();
const [CUTTING, BENDING, WELDING] = [1, 2, 3];
const HOUR = 3_600_000;

const record = (id, fields, by = factory.workshop_tracker) =>
  by.post(`orders/${id}/progress/`, fields);
const acknowledge = (id, fields = {}, by = factory.order_clerk) =>
  by.post(`orders/${id}/acknowledge-risk/`, fields);
const started = (due_date = '2030-03-20') =>
  factory.orderAt('in_production', { door_frame: 10 }, { due_date });
const progressOf = async (id) => (await factory.order(id)).progress;
const listed = async (query) =>
  (await factory.salesman.read(`orders/all/?${query}`)).results.map(({ id }) => id);
const atRiskFor = (person) => factory.ordersAwaiting(person, 'acknowledgeRisk');
const outOfDateFor = (person) => factory.ordersAwaiting(person, 'renewExpectedDate');
const stagesPlanned = async () =>
  (await factory.workshop_tracker.read('reports/production-plan/')).stages;

async function passTo(instant) {
  factory.clock.advance(new Date(instant) - factory.clock.now());
  await factory.signInAgain();
}

async function problems() {
  const found = [];
  await checkEverything(factory.platform, (problem) => found.push(problem));
  return found;
}

// It is already 1 March in the factory, and still February in UTC.
beforeAll(() => passTo('2030-02-28T17:00:00Z'));
afterEach(async () => {
  expect(await problems()).toEqual([]);
  for (const id of await listed('queue=workshop')) ok(await factory.cancel(id));
});

describe('an entry', () => {
  test('until there is one, nothing shows and the tracker has no to-do', async () => {
    const id = await started();
    expect(await factory.order(id)).toMatchObject({ progress: null, unseen_risk: false });
    expect((await factory.workshop_tracker.read('todos/')).groups).toEqual([]);
    expect(await stagesPlanned()).toEqual([]);
  });

  test('keeps what it leaves out, leaves the version, and shows in every kind of row', async () => {
    const id = await started();
    const { version, updated_at } = await factory.order(id);
    const lists = [
      'orders/all/?view=summary',
      'orders/all/?view=summary&queue=workshop',
      'orders/all/',
    ];
    const rows = () =>
      Promise.all(lists.map(async (path) => (await factory.admin.read(path)).results[0].progress));
    expect(await rows()).toEqual([null, null, null]);

    ok(await record(id, { stage_id: WELDING, expected_date: '2030-03-01', notes: '缺锁具' }));
    const { order } = ok(await record(id, { stage_id: CUTTING }, factory.warehouse_clerk));
    const progress = {
      stage: { id: CUTTING, name: '下料' },
      expected_date: '2030-03-01',
      notes: '缺锁具',
      user: expect.objectContaining({ username: 'warehouse_clerk' }),
      created_at: factory.clock.now().toISOString(),
    };
    expect(order).toMatchObject({ version, updated_at });
    expect(await rows()).toEqual([progress, progress, progress]);
    expect([await listed(`stage_id=${CUTTING}`), await listed(`stage_id=${WELDING}`)]).toEqual([
      [id],
      [],
    ]);

    ok(await record(id, { expected_date: null, notes: '' }));
    expect(await progressOf(id)).toMatchObject({
      stage: progress.stage,
      expected_date: null,
      notes: '',
    });
    const entries = (await factory.events(id)).filter(({ type }) => type === 'progress_recorded');
    expect(
      entries.map(({ changes, notes }) => [
        ...changes.map(({ before, after }) => `${before}→${after}`),
        notes,
      ]),
    ).toEqual([
      ['→焊接', '→2030-03-01', '缺锁具'],
      ['焊接→下料', ''],
      ['2030-03-01→', '缺锁具→', ''],
    ]);
  });

  test('is refused if it is empty or wrong, or the order is not in the workshop', async () => {
    const id = await started();
    const [ready, received] = [
      await factory.orderAt('ready_for_production'),
      await factory.stocked({ door_frame: 1 }),
    ];
    for (const [orderId, fields, status, sentence] of [
      [id, {}, 400, '请选择工序'],
      [id, { notes: ' ' }, 400, '请选择工序'],
      [id, { stage_id: 99 }, 400, '不存在'],
      [id, { stage_id: CUTTING, expected_date: '2030-02-28' }, 400, '不能早于今天'],
      [id, { expected_date: '2030-02-30' }, 400, '有效日期'],
      [ready, { stage_id: CUTTING }, 409, '待生产'],
      [received, { stage_id: CUTTING }, 409, '已入库'],
    ])
      expectRefusal(await factory.storingNothing(() => record(orderId, fields)), status, sentence);
  });

  test('is safe to send again, and two at once lose nothing', async () => {
    const id = await started();
    const send = () => record(id, { expected_date: '2030-03-25' }).set('Idempotency-Key', 'late');
    (
      await Promise.all([
        send(),
        record(id, { stage_id: BENDING }, factory.warehouse_clerk),
        record(id, { notes: '夜班' }, factory.admin),
      ])
    ).forEach(ok);
    ok(await factory.storingNothing(send));
    expect(await progressOf(id)).toMatchObject({
      stage: { id: BENDING },
      expected_date: '2030-03-25',
      notes: '夜班',
    });

    factory.clock.advance(1000);
    const other = await started();
    ok(await record(other, { expected_date: '2030-03-25' }).set('Idempotency-Key', 'lost'));
    const { saved } = ok(await factory.workshop_tracker.post('submissions/lost/settle/'));
    expect(saved.label).toBe('登记进度');
  });

  test('ends when all is received or the order ends, and does not come back with more work', async () => {
    const late = { stage_id: WELDING, expected_date: '2030-03-25' };
    const id = await started();
    const receiveRest = async (door_frame) => {
      ok(await record(id, late));
      const { batch, order } = ok(await factory.receive(id, { door_frame }));
      expect(order).toMatchObject({ progress: null, unseen_risk: false });
      return batch;
    };
    const expectFreshStart = async (response) => {
      ok(response);
      expect([
        await progressOf(id),
        await listed('queue=workshop'),
        await listed('due=at_risk'),
      ]).toEqual([null, [id], []]);
    };
    ok(await record(id, late));
    expect(ok(await factory.receive(id, { door_frame: 4 })).order.progress.stage.id).toBe(WELDING);
    await expectFreshStart(await factory.reverse((await receiveRest(6)).id));
    await receiveRest(6);
    await expectFreshStart(
      await factory.warehouse_clerk.post(`orders/${id}/scrap/`, {
        reason: '磕碰',
        batch_items: items({ door_frame: 1 }),
      }),
    );
    await receiveRest(1);
    await expectFreshStart(await factory.amend(id, { order_items: items({ door_frame: 12 }) }));
    ok(await record(id, late));
    expect(ok(await factory.cancel(id)).order.progress).toBeNull();
    expect(await atRiskFor(factory.order_clerk)).toEqual([]);
  });
});

describe('an order at risk', () => {
  test('is its owner’s to-do until she acknowledges it, and again when it slips further or is at risk anew', async () => {
    const id = await started();
    const undated = await factory.orderAt('in_production');
    ok(await record(undated, { expected_date: '2031-01-01' }));
    const expectAfter = async (request, isListed, isTodo) => {
      ok(await request);
      expect([await listed('due=at_risk'), await atRiskFor(factory.order_clerk)]).toEqual([
        isListed ? [id] : [],
        isTodo ? [id] : [],
      ]);
    };
    await expectAfter(record(id, { expected_date: '2030-03-20' }), false, false);
    await expectAfter(record(id, { expected_date: '2030-03-21' }), true, true);
    expect(await atRiskFor(factory.admin)).toEqual([]);
    await expectAfter(record(id, { expected_date: '2030-03-22' }), true, true);
    expectRefusal(await acknowledge(id, { expected_date: '2030-03-21' }), 409, '2030-03-22');
    expectRefusal(await acknowledge(id, {}, await factory.hire(['order_clerk'])), 403);
    await expectAfter(acknowledge(id, { expected_date: '2030-03-22' }), true, false);
    expectRefusal(await acknowledge(id), 409, '没有待确认');
    await expectAfter(record(id, { stage_id: WELDING, expected_date: '2030-03-22' }), true, false);
    await expectAfter(record(id, { expected_date: '2030-03-21' }), true, false);
    await expectAfter(record(id, { expected_date: '2030-03-23' }), true, true);
    await expectAfter(factory.amend(id, { due_date: '2030-03-30' }), false, false);
    await expectAfter(factory.amend(id, { due_date: '2030-03-10' }), true, true);
    await expectAfter(record(id, { expected_date: null }), false, false);

    ok(await record(id, { expected_date: '2030-03-10' }));
    ok(await factory.requestChange(id, { due_date: '2030-03-09' }));
    const { open_change_request } = await factory.order(id);
    await expectAfter(factory.decideChange(open_change_request.id), true, true);
  });

  test('goes to whoever takes the order over, even while it is held', async () => {
    const id = await started();
    const [second, third] = [
      await factory.hire(['order_clerk']),
      await factory.hire(['order_clerk']),
    ];
    ok(await factory.finance.post(`orders/${id}/hold/`, { scope: 'all', reason: '等图纸' }));
    ok(await record(id, { expected_date: '2030-03-25' }));
    ok(await factory.assign(id, second));
    expect([await atRiskFor(factory.order_clerk), await atRiskFor(second)]).toEqual([[], [id]]);
    ok(await factory.handOver(second, third));
    expect([await atRiskFor(second), await atRiskFor(third)]).toEqual([[], [id]]);
  });

  test('is announced once, without the notes, and beside the amendment that caused it', async () => {
    const id = await started();
    const group = await factory.addRobot('wecom', { events: ['at_risk', 'amended'] });
    ok(await record(id, { expected_date: '2030-03-25', notes: '焊工请假' }));
    ok(await record(id, { expected_date: '2030-03-19' }));
    ok(await factory.amend(id, { due_date: '2030-03-18' }));
    ok(await record(id, { stage_id: WELDING }));
    await factory.sendAll(group);
    expect(group.messages.map((text) => text.split('\n')[0].split(' ')[1])).toEqual([
      '可能延期',
      '修改订单',
      '可能延期',
    ]);
    expect(group.messages[0]).toContain('预计完工 2030-03-25，晚于交货日期 2030-03-20');
    expect(group.messages[0]).toContain('order_clerk（确认延期提醒）');
    expect(group.messages.join()).not.toContain('焊工');
  });
});

describe('as time passes', () => {
  test('a date is the tracker’s to-do from the factory’s next midnight, unless work is held', async () => {
    const id = await started();
    ok(await record(id, { expected_date: '2030-03-02' }));
    await passTo('2030-03-02T15:59:59Z');
    expect(await outOfDateFor(factory.workshop_tracker)).toEqual([]);
    await passTo('2030-03-02T16:00:00Z');
    expect((await factory.workshop_tracker.read('todos/')).groups).toMatchObject([
      { kind: 'renewExpectedDate', count: 1, oldest_at: '2030-03-02T16:00:00.000Z' },
    ]);
    expect([await outOfDateFor(factory.order_clerk), await outOfDateFor(factory.admin)]).toEqual([
      [],
      [],
    ]);
    ok(await factory.finance.post(`orders/${id}/hold/`, { scope: 'all', reason: '等图纸' }));
    expect(await outOfDateFor(factory.workshop_tracker)).toEqual([]);
    ok(await factory.finance.post(`orders/${id}/release/`, { reason: '图纸已到' }));
    ok(await record(id, { stage_id: WELDING }));
    expect(await outOfDateFor(factory.workshop_tracker)).toEqual([id]);
    ok(await record(id, { expected_date: '2030-03-03' }));
    expect(await outOfDateFor(factory.workshop_tracker)).toEqual([]);
  });

  test('the longest unreported comes first, and the plan counts from entering the stage', async () => {
    const times = [];
    const anHourLater = async (step) => {
      await passTo(Number(factory.clock.now()) + HOUR);
      times.push(factory.clock.now().toISOString());
      return step();
    };
    const [first, second] = [await started(), await started()];
    await factory.orderAt('ready_for_production');
    ok(await anHourLater(() => record(first, { stage_id: BENDING })));
    ok(await anHourLater(() => record(second, { stage_id: BENDING })));
    const unreported = await anHourLater(started);
    ok(await anHourLater(() => record(first, { stage_id: BENDING, notes: '还在折弯' })));
    expect(await listed('queue=workshop&sort=reported_at')).toEqual([second, unreported, first]);

    const planned = (await stagesPlanned()).map(({ stage, orders }) => [
      stage?.name,
      ...orders.flatMap(({ id, since }) => [id, since]),
    ]);
    expect(planned).toEqual([
      [undefined, unreported, times[2]],
      ['下料'],
      ['折弯', first, times[0], second, times[1]],
      ['焊接'],
      ['喷涂'],
      ['包装'],
    ]);
  });
});

test('check finds an order whose copy of its stage’s name is wrong', async () => {
  const id = await started();
  ok(await record(id, { stage_id: CUTTING }));
  const rename = (name) =>
    factory.platform.database.write((transaction) =>
      transaction.query('UPDATE stages SET name = ? WHERE id = 1', [name]),
    );
  await rename('开料');
  expect(await problems()).toEqual([expect.stringContaining('is at "下料", which is not stage 1')]);
  await rename('下料');
});
