import { ChatMock } from '../../api/test/support/chat-mock';
import { expect, test } from './support/fixtures';
import { button, dialog, expectMessage, field, row } from './support/screen';

const chat = new ChatMock();

test.beforeAll(() => chat.open());
test.afterAll(() => chat.close());
test.use({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern
  siteOptions: ({}, use) => use({ settings: { DOORFLOW_ROBOT_ORIGIN: chat.origin } }),
});

test('an admin adds a robot, mends its secret, and the group hears of an order', async ({
  signIn,
  api,
  site,
}) => {
  const group = chat.group('feishu', 'SECright');
  const page = await signIn('admin', '/admin/robots');
  await button(page, '添加机器人').click();
  const adding = dialog(page, '添加机器人');
  await field(adding, '机器人名称').fill('生产群');
  await adding.getByRole('radio', { name: '飞书' }).check();
  await field(adding, '机器人地址').fill('http://127.0.0.1:1/hook');
  await adding.getByLabel('签名密钥').fill('SECwrong');
  await adding.getByRole('checkbox', { name: '取消订单' }).check();
  await button(adding, '添加').click();
  await expect(adding.getByText('必须以 https://open.feishu.cn/ 开头').first()).toBeVisible();
  await field(adding, '机器人地址').fill(group.url);
  await button(adding, '添加').click();

  const robot = row(page, '生产群');
  await expect(robot).toContainText('等 14 项');
  await expectMessage(page, '同事打不开');
  await button(robot, '测试').click();
  await expect(robot).toContainText('签名校验失败');

  const missed = await api.createOrder('没送达的项目');
  const robots = () => api.call('admin', 'GET', 'resources/robots');
  await expect.poll(robots, { timeout: 60_000 }).toMatchObject([{ dropped: 1 }]);
  await page.goto('/console');
  await expect(page.getByText('群机器人“生产群”有 1 条消息没有送达')).toBeVisible();
  await page.goBack();
  await button(robot, '1 条消息没有送达').click();
  const dropped = dialog(page, '没有送达的消息');
  await expect(dropped.getByRole('link', { name: missed.order_number })).toBeVisible();
  await button(dropped, '知道了，清除记录').click();
  await expect(button(robot, '1 条消息没有送达')).toBeHidden();

  await button(robot, '编辑').click();
  const editing = dialog(page, '编辑飞书机器人');
  await expect(field(editing, '机器人地址')).toHaveValue('');
  await editing.getByLabel('签名密钥').fill('SECright');
  await button(editing, '保存').click();
  await expect(editing).toBeHidden();

  const { id } = await api.createOrder('机器人测试项目');
  await expect
    .poll(() => group.messages, { timeout: 60_000 })
    .toEqual([expect.stringContaining(`技术员（技术审核）\n${site.url}/orders/${id}`)]);

  await button(robot, '停用').click();
  await button(page, '确认停用').click();
  await expect(robot).toContainText('已停用');
  await expect(robot).toContainText('已送达');
  await button(robot, '删除').click();
  await button(page, '确认删除').click();
  await expect(page.getByText('还没有机器人')).toBeVisible();
});
