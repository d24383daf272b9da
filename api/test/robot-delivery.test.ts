import { ROBOT_VENDORS } from '@contract';
import { DAY, MINUTE } from '@api/platform/clock';
import { DIALECTS } from '@api/robots/dialects';
import { neverAnswer } from './support/chat-mock';
import { ok } from './support/client';
import { until, useRobotFactory } from './support/robots';

const factory = useRobotFactory();
const failureOf = async (group) => (await factory.robot(group)).last_result.failure;
const projectsIn = ({ messages }) => messages.map((text) => /项目：(.*)/.exec(text)[1]);
const serverError = (response) => response.writeHead(502).end('<h1>Bad Gateway</h1>');

const warnings = async () =>
  (await factory.admin.read('upkeep/')).warnings
    .filter(({ kind }) => kind === 'robot_failing')
    .map(({ message }) => message);

async function createOrders(...projects) {
  for (const project_name of projects) ok(await factory.create({ project_name }));
}

test('signatures match the known values', () => {
  const signed = (vendor) =>
    DIALECTS[vendor].request({ url: 'http://mock/?a=1', secret: 'SECtest' }, '', new Date(17e11));
  expect(signed('dingtalk').url).toBe(
    'http://mock/?a=1&timestamp=1700000000000&sign=aZLLrriXgn05YbwaGR7knYsLeJADjr9NwLaNNKpxh4g%3D',
  );
  expect(signed('feishu').body).toMatchObject({
    timestamp: '1700000000',
    sign: 'G7XpBpG8NgG02fJOAhX6FRAObIljmFoxVReo8I62pEk=',
  });
});

test.each(['dingtalk', 'feishu'])('%s takes only the right secret', async (vendor) => {
  const right = await factory.addRobot(vendor, { secret: 'SECtest' });
  const wrong = await factory.addRobot(vendor, { secret: 'SECtypo', groupSecret: 'SECtest' });
  await createOrders('甲');
  // Signed when it is sent, or a message that had waited would be refused.
  await factory.sendAfter(120 * MINUTE);
  await factory.signInAgain();
  expect([projectsIn(right), projectsIn(wrong)]).toEqual([['甲'], []]);
  expect(await failureOf(wrong)).toContain('签名密钥');
});

test.each([
  ['wecom', 22, 1000],
  ['dingtalk', 22, 1000],
  ['feishu', 102, 190],
])('%s gets a backlog of %i in order and within its rate', async (vendor, count, tick) => {
  const group = await factory.addRobot(vendor);
  await createOrders('甲');
  const { database } = factory.platform;
  const copy = `INSERT INTO robot_messages (robot_id, notice, created_at, failures)
    SELECT robot_id, REPLACE(notice, '甲', ?), created_at, 0 FROM robot_messages ORDER BY id LIMIT 1`;
  const copies = Array.from({ length: count - 1 }, (_, index) => String(index));
  await database.write(async (transaction) => {
    for (const project of copies) await transaction.query(copy, [project]);
  });
  while (group.calls.length < count) await factory.sendAfter(tick);
  expect(projectsIn(group)).toEqual(['甲', ...copies]);
  expect(group.calls.at(-1) - group.calls[0]).toBeLessThan(1.5 * MINUTE);
});

describe.each([
  ['wecom', 45009, MINUTE, 93000],
  ['dingtalk', 410100, 10 * MINUTE, 400102],
  ['dingtalk', 130101, 10 * MINUTE, 310000],
  ['feishu', 11232, MINUTE, 19024],
])('%s, failing inside an HTTP 200', (vendor, busy, wait, refusal) => {
  test(`is left alone for a while after ${busy}`, async () => {
    const group = await factory.addRobot(vendor);
    group.script.push(busy);
    await createOrders('甲', '乙');
    await factory.sendAfter(0);
    expect(await failureOf(group)).toContain(`（错误码 ${busy}）。稍后自动重试`);
    await factory.sendAfter(wait - 1);
    expect(group.calls).toHaveLength(1);
    await factory.sendAll(group);
    expect(projectsIn(group)).toEqual(['甲', '乙']);
    expect(await failureOf(group)).toBeNull();
  });

  test(`does not get the message again after ${refusal}`, async () => {
    const group = await factory.addRobot(vendor);
    group.script.push(refusal);
    await createOrders('甲', '乙');
    await factory.sendAfter(0);
    expect(await failureOf(group)).toContain(`（错误码 ${refusal}）。该消息已放弃`);
    await factory.sendAll(group);
    expect(projectsIn(group)).toEqual(['乙']);
  });
});

test.each([
  ['dingtalk', 300005],
  ['dingtalk', 400106],
  ['feishu', 19001],
  ['feishu', 19007],
])('%s names a wrong address by %i', async (vendor, code) => {
  const group = await factory.addRobot(vendor);
  group.script.push(code);
  expect(ok(await factory.testRobot(group)).last_result.failure).toContain('地址无效');
});

test('a busy Feishu gets the message later, however it says so', async () => {
  const group = await factory.addRobot('feishu');
  const answer = (status, msg) => (response) =>
    response.writeHead(status).end(JSON.stringify({ code: 9499, msg }));
  group.script.push(
    answer(200, 'Too Many Requests'),
    answer(429, ''),
    0,
    answer(400, 'Bad Request'),
  );
  await createOrders('甲', '乙');
  await factory.sendAll(group);
  expect([group.calls.length, projectsIn(group)]).toEqual([4, ['甲']]);
});

test('a dropped message stays listed, and on the console, until an admin clears it', async () => {
  const group = await factory.addRobot('wecom');
  const path = `resources/robots/${group.id}/dropped`;
  group.script.push(93000);
  const { order } = ok(await factory.create());
  await createOrders('乙');
  await factory.sendAll(group);
  expect(await factory.robot(group)).toMatchObject({ dropped: 1, last_result: { failure: null } });
  const [seen] = await factory.admin.read(path);
  expect(seen).toMatchObject({
    event: 'created',
    order_number: order.order_number,
    reason: expect.stringContaining('93000'),
  });

  group.script.push(93000);
  await createOrders('丙');
  await factory.sendAll(group);
  expect(await warnings()).toEqual([expect.stringContaining('“生产群”有 2 条消息没有送达')]);
  const clear = async ({ id }) => ok(await factory.admin.post(`${path}/clear`, { through: id }));
  expect((await clear(seen)).dropped).toBe(1);
  await clear((await factory.admin.read(path))[0]);
  expect(await warnings()).toEqual([]);
});

test('the console warns of a robot that stays unreachable, and not of one hiccup', async () => {
  const group = await factory.addRobot('wecom');
  group.script.push(serverError, serverError);
  await createOrders('甲', '乙');
  await factory.sendAfter(0);
  expect(await warnings()).toEqual([]);
  await factory.sendAfter(15 * MINUTE);
  await factory.signInAgain();
  expect(await warnings()).toEqual([expect.stringContaining('2 条消息一直发不出去')]);
  await factory.sendAll(group);
  expect(await warnings()).toEqual([]);
});

test('a retry that was planned by a clock a year ahead is not waited for', async () => {
  const group = await factory.addRobot('wecom');
  factory.clock.advance(365 * DAY);
  await factory.signInAgain();
  group.script.push(serverError);
  await createOrders('甲');
  await factory.sendAfter(0);
  await factory.sendAfter(-365 * DAY);
  expect(projectsIn(group)).toEqual(['甲']);
});

test('an unknown code gets five tries, and then the line moves on', async () => {
  const group = await factory.addRobot('wecom');
  group.script.push(...Array(5).fill(40058));
  await createOrders('甲', '乙');
  await factory.sendAll(group);
  expect([group.calls.length, projectsIn(group)]).toEqual([6, ['乙']]);
});

test('retries back off, and end when the messages are a day old', async () => {
  const group = await factory.addRobot('wecom');
  group.script.push(...Array(20).fill(serverError));
  await createOrders('甲', '乙');
  await factory.sendAfter(0);
  for (const [index, seconds] of [10, 20, 40, 80, 160, 320, 640, 900, 900].entries()) {
    await factory.sendAfter(seconds * 1000 - 1);
    expect(group.calls).toHaveLength(index + 1);
    await factory.sendAfter(1);
  }
  await factory.sendAfter(DAY);
  await factory.signInAgain();
  expect(group.calls).toHaveLength(10);
  expect(await factory.robot(group)).toMatchObject({
    waiting: 0,
    dropped: 2,
    last_result: { failure: '2 条消息超过 24 小时仍未送达，已放弃' },
  });
});

test('a test that gets through ends the back-off', async () => {
  const group = await factory.addRobot('wecom');
  group.script.push(45009);
  await createOrders('甲');
  await factory.sendAfter(0);
  factory.clock.advance(5000);
  ok(await factory.testRobot(group));
  await factory.sendAfter(5000);
  expect(group.messages.at(-1)).toContain('项目：甲');
});

test('a redirect is not followed, and an endless answer is not read', async () => {
  const elsewhere = factory.chat.group('wecom');
  const group = await factory.addRobot('wecom');
  group.script.push(
    (response) => response.writeHead(307, { Location: elsewhere.url }).end('{"errcode":0}'),
    (response) => response.write(`{"errcode":0,"more":"${'x'.repeat(100_000)}`),
  );
  expect(ok(await factory.testRobot(group)).last_result.failure).toContain('跳转（HTTP 307）');
  expect(elsewhere.calls).toEqual([]);
  factory.clock.advance(5000);
  expect(ok(await factory.testRobot(group)).last_result.failure).toContain(
    '不是企业微信的正常应答',
  );
});

test('each robot times out, whether its answer never starts or never ends', async () => {
  const groups = await Promise.all(ROBOT_VENDORS.map((vendor) => factory.addRobot(vendor)));
  for (const group of groups) group.script.push(neverAnswer);
  groups[0].script = [(response) => response.write('{')];
  await createOrders('甲');
  await factory.sendAfter(0);
  for (const group of groups) expect(await failureOf(group)).toBe('7 秒内没有应答。稍后自动重试');
  await factory.sendAfter(10_000);
  expect(groups.map(projectsIn)).toEqual([['甲'], ['甲'], ['甲']]);
});

test('a hanging robot holds up no command, other robot or shutdown, and loses nothing', async () => {
  const [dead, alive] = [await factory.addRobot('wecom'), await factory.addRobot('feishu')];
  dead.script.push(neverAnswer);
  const running = await factory.startAnother();
  await createOrders('甲');
  running.start();
  await until(async () => dead.calls.length > 0 && (await factory.robot(alive)).waiting === 0);
  factory.clock.advance(1000);
  await createOrders('乙');
  await until(() => alive.messages.length === 2);
  await running.stop();
  // No result yet: all of the above happened before the call could time out.
  expect(await factory.robot(dead)).toMatchObject({ waiting: 2, last_result: null });

  const restarted = await factory.startAnother();
  await factory.sendAfter(5000, restarted);
  await factory.sendAfter(5000, restarted);
  await restarted.stop();
  expect(projectsIn(dead)).toEqual(['甲', '乙']);
});

test('the address is checked again when sending', async () => {
  const group = await factory.addRobot('wecom');
  await createOrders('甲');
  const strict = await factory.startAnother({ DOORFLOW_ROBOT_ORIGIN: '' });
  await factory.sendAfter(0, strict).finally(() => strict.stop());
  expect(group.calls).toEqual([]);
  expect(await failureOf(group)).toContain('必须以 https://qyapi.weixin.qq.com/ 开头');
});

test('senders that look at the same moment send each message once', async () => {
  const group = await factory.addRobot('wecom');
  await createOrders('甲', '乙', '丙');
  // SQLite is for one process, so there the rivals are all the server's own.
  const isMysql = factory.platform.database.engine === 'mysql';
  const rival = isMysql ? await factory.startAnother() : undefined;
  for (let round = 1; round <= 3; round++) {
    factory.clock.advance(5000);
    await Promise.all([rival, undefined, rival].map((one) => factory.sendAfter(0, one)));
    expect(group.calls).toHaveLength(round);
  }
  await rival?.stop();
  expect(projectsIn(group)).toEqual(['甲', '乙', '丙']);
});
