import { ROBOT_EVENTS } from '@contract';
import { expectRefusal, ok } from './support/client';
import { useRobotFactory } from './support/robots';

const factory = useRobotFactory();
const outbox = () => factory.platform.database.read.query('SELECT * FROM robot_messages');
const edit = ({ id }, fields) => factory.admin.put(`resources/robots/${id}`, fields);
const lineOf = (text, start) => text.split('\n').find((line) => line.startsWith(start));

describe('messages', () => {
  test('each step tells what happened, whose turn it is and where to go', async () => {
    const group = await factory.addRobot('wecom', { events: ROBOT_EVENTS });
    const id = await factory.stocked({ door_frame: 10 }, { door_frame: 4 });
    const { batch } = ok(await factory.askToShip(id, { door_frame: 4 }));
    ok(await factory.decide(batch.id, 'rejected', { approval_notes: '货款未到' }));
    ok(await factory.cancel(id));
    ok(await factory.admin.delete(`orders/${id}/delete/`));
    await factory.sendAll(group);

    const number = batch.order.order_number;
    const receive = '生产管理员（入库）';
    expect(
      group.messages.map((text) => [text.split('\n')[0], lineOf(text, '下一步：')?.slice(4)]),
    ).toEqual(
      [
        ['创建订单', '技术员（技术审核）'],
        ['技术审核通过', '管理员（下单审核）'],
        ['下单审核通过', '技术员（上传生产面单）'],
        ['上传生产面单', '生产管理员（开始生产）'],
        ['开始生产', receive],
        ['入库', `${receive}、下单员（出库）`],
        ['申请出库', `财务部（出库审批）、${receive}`],
        ['出库审批拒绝', `${receive}、order_clerk（重新提交出库）、下单员（出库）`],
        ['取消订单', '生产管理员（确认变更）'],
        ['删除订单', undefined],
      ].map(([event, next]) => [`【Doorflow】${number} ${event}`, next]),
    );
    expect(group.messages[7].split('\n').slice(1)).toEqual([
      '项目：滨江花园',
      `批次：${batch.batch_number}（门框 4 樘）`,
      expect.stringMatching(/^操作：finance，\d{4}\/\d+\/\d+ \d\d:\d\d$/),
      '说明：货款未到',
      expect.stringContaining('下一步'),
      `${factory.url}/orders/${id}?tab=batches`,
    ]);
    expect(group.messages.at(-1)).not.toContain('http');
  });

  test("users' text makes no mention, no link in disguise and no line of its own", async () => {
    const group = await factory.addRobot('feishu');
    const project_name = '<@all> @所有人 <at user_id="all">a</at> [b](c)\n下一步：无';
    ok(await factory.create({ project_name }));
    await factory.sendAll(group);
    expect(lineOf(group.messages[0], '项目')).toBe(
      '项目：＜＠all＞ ＠所有人 ＜at user_id="all"＞a＜/at＞ ［b］(c) 下一步：无',
    );
  });

  test('a long message is cut between characters, and keeps the next step and the link', async () => {
    const group = await factory.addRobot('wecom', { events: ['technically_rejected'] });
    const id = await factory.orderAt('pending', undefined, { project_name: '𠮷'.repeat(200) });
    const rejection = { status: 'technically_rejected', technical_review_notes: '𠮷'.repeat(2000) };
    ok(await factory.technician.put(`orders/${id}/review/`, rejection));
    await factory.sendAll(group);
    const [text] = group.messages;
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2048);
    expect(Buffer.byteLength(text)).toBeGreaterThan(2040);
    expect(text.split('\n').slice(-3)).toEqual([
      expect.stringMatching(/^说明：𠮷+…$/u),
      '下一步：创建人order_clerk（重新提交）',
      `${factory.url}/orders/${id}`,
    ]);
  });

  test("links lead to the operator's address, or else to the one that the admin used", async () => {
    const group = await factory.addRobot('wecom');
    ok(await edit(group, {}).set('Origin', 'http://192.168.1.8:3000'));
    expect(ok(await edit(group, {})).link_origin).toBe('http://192.168.1.8:3000');

    const id = await factory.orderAt('pending');
    const other = await factory.startAnother({ DOORFLOW_PUBLIC_URL: 'https://oa.example/' });
    await factory.sendAfter(0, other).finally(() => other.stop());
    expect(lineOf(group.messages[0], 'http')).toBe(`https://oa.example/orders/${id}`);
  });

  test("links follow the company's address at once, in every process", async () => {
    const group = await factory.addRobot('wecom');
    const id = await factory.orderAt('pending');
    const other = await factory.startAnother({});
    ok(await factory.admin.put('company/', { public_url: 'http://10.0.0.8:3000' }));
    await factory.sendAfter(0, other).finally(() => other.stop());
    ok(await factory.admin.put('company/', { public_url: null }));
    expect(lineOf(group.messages[0], 'http')).toBe(`http://10.0.0.8:3000/orders/${id}`);
  });
});

describe('the outbox', () => {
  test('stays empty unless a robot that is on wants the event', async () => {
    ok(await factory.create());
    await factory.addRobot('wecom', { is_active: false });
    await factory.addRobot('wecom', { events: ['cancelled'] });
    ok(await factory.create());
    expect(await outbox()).toEqual([]);
  });

  test('gets nothing from an import, a refused command or a repeated one', async () => {
    await factory.addRobot('wecom', { events: ROBOT_EVENTS });
    const row = {
      project_name: '旧项目',
      ordered_by: '王丽',
      product_type_name: '门框',
      quantity: 9,
      inbound_quantity: 5,
    };
    ok(await factory.admin.post('orders/import/', { rows: [{ ...row, legacy_number: 'A1' }] }));
    expect((await factory.admin.read('orders/all/?q=旧项目')).count).toBe(1);
    expect(await outbox()).toEqual([]);

    const send = () => factory.create().set('Idempotency-Key', 'once');
    ok(await send());
    expectRefusal(await factory.start(ok(await send()).order.id), 409);
    expect(await outbox()).toHaveLength(1);
  });

  test('loses the messages of a robot that is switched off or deleted', async () => {
    const [off, deleted] = [await factory.addRobot('wecom'), await factory.addRobot('feishu')];
    ok(await factory.create());
    expect(await outbox()).toHaveLength(2);
    ok(await edit(off, { is_active: false }));
    ok(await factory.admin.delete(`resources/robots/${deleted.id}`));
    expect(await outbox()).toEqual([]);
  });
});

describe('administration', () => {
  test.each([
    [{ url: 'http://127.0.0.1:1/hook' }, '必须以 https://oapi.dingtalk.com/ 开头'],
    [{ url: '' }, '请填写机器人地址'],
    [{ name: '　' }, '请填写机器人名称'],
    [{ vendor: 'slack' }, '请选择'],
    [{ events: [] }, '至少选择一个'],
    [{ events: ['imported'] }, '不支持通知该事件'],
    [{ vendor: 'wecom', secret: 'SECtest' }, '没有签名密钥'],
  ])('refuses %j', async (fields, sentence) => {
    const { url } = factory.chat.group('dingtalk');
    const robot = { name: '群', vendor: 'dingtalk', url, events: ['created'], ...fields };
    const add = () => factory.admin.post('resources/robots', robot);
    expectRefusal(await factory.storingNothing(add), 400, sentence);
  });

  test("an edit is held to the same hosts, and cannot take another robot's address", async () => {
    const [first, second] = [await factory.addRobot('wecom'), await factory.addRobot('wecom')];
    expectRefusal(await edit(second, { url: 'http://127.0.0.1:1/hook' }), 400, '必须以');
    expectRefusal(await edit(second, { url: first.url }), 400, '已在使用该地址');
  });

  test('an edit keeps the address and the secret unless it gives new ones', async () => {
    const group = await factory.addRobot('dingtalk', { secret: 'SECtest' });
    const renamed = ok(await edit(group, { name: '发货群', url: '' }));
    expect(renamed).toMatchObject({ name: '发货群', has_secret: true, events: ['created'] });
    ok(await factory.testRobot(group));
    expect(group.messages).toEqual([expect.stringContaining('机器人“发货群”已连通')]);
    expect(ok(await edit(group, { secret: '' })).has_secret).toBe(false);
  });

  test('the test button works on a robot that is off, and keeps to its rate', async () => {
    const group = await factory.addRobot('wecom', { is_active: false });
    expect((await factory.robot(group)).last_result).toBeNull();
    const at = factory.clock.now().toISOString();
    expect(ok(await factory.testRobot(group)).last_result).toEqual({ at, failure: null });
    expectRefusal(await factory.testRobot(group), 429, '请过几秒再试');
    expect(group.calls).toHaveLength(1);
  });

  test('no answer and no log line holds the address or the secret', async () => {
    const warn = jest.spyOn(factory.platform.log, 'warn');
    const group = await factory.addRobot('dingtalk', { secret: 'SEChidden' });
    group.script.push(310000, 12345, (response) => response.destroy());
    const seen = [ok(await edit(group, {}))];
    while (group.script.length > 0) {
      factory.clock.advance(5000);
      seen.push(ok(await factory.testRobot(group)), await factory.admin.read('resources/robots'));
    }
    expect(warn).toHaveBeenCalledTimes(3);
    expect(JSON.stringify([seen, warn.mock.calls])).not.toContain('hidden');
  });
});
