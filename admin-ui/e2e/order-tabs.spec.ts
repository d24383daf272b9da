import { orderWithDoors, scheduleOf } from './support/doors';
import { expect, PHONE, test } from './support/fixtures';
import { button, chooseAction, field, openTab, row, section } from './support/screen';
import { expectSound } from './support/soundness';

const tabsOf = (page) => page.getByRole('tablist', { name: '订单内容' }).getByRole('tab');
const openPanel = (page, name) => page.getByRole('tabpanel', { name });

test("the demo's project is short on a phone, and reads a tab's data only when it is opened", async ({
  api,
  signIn,
}) => {
  const { results } = await api.call('admin', 'GET', 'orders/all/?q=枫林雅居一期');
  const page = await signIn('admin', '/profile', PHONE);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(`/orders/${results[0].id}`);
  const names = ['概要', '门窗明细', '批次', '金额', '文件', '时间线'];
  await expect(tabsOf(page)).toHaveText(names);
  await expectSound(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
    2200,
  );
  for (const tab of await tabsOf(page).all()) await expect(tab).toBeInViewport({ ratio: 0.99 });
  expect(asked.filter((url) => /orders\/\d+\/(doors|money|events\/\?(?!type=))/.test(url))).toEqual(
    [],
  );

  for (const name of names.slice(1)) {
    await openTab(page, name);
    await expect(openPanel(page, name).getByRole('heading').first()).toBeVisible();
    await expectSound(page);
  }
});

test('an empty tab takes no room, and its address gives the overview', async ({ api, signIn }) => {
  const priced = await api.createOrder('有价小单', { amount: 900 });
  const page = await signIn('technician', `/orders/${priced.id}?tab=money`);
  await expect(tabsOf(page)).toHaveText(['概要', '文件', '时间线']);
  await expect(openPanel(page, '概要')).toContainText('有价小单');

  // This clerk may see money, but the order has none and is not hers to price.
  const unpriced = await api.createOrder('无价小单');
  const clerk = await signIn('order_clerk2', `/orders/${priced.id}?tab=money`);
  await expect(openPanel(clerk, '金额')).toContainText('¥900.00');
  await Promise.all([
    clerk.waitForResponse(`**/orders/${unpriced.id}/money/`),
    clerk.goto(`/orders/${unpriced.id}?tab=doors`),
  ]);
  await expect(openPanel(clerk, '概要')).toBeVisible();
  await expect(tabsOf(clerk)).toHaveText(['概要', '文件', '时间线']);
});

test('a to-do opens its tab, which outlives a reload, and Back leaves the order', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('七车花园', { status: 'in_production' });
  await api.receive(order, { door_frame: 10 });
  const ship = () => api.askToShip(order, { door_frame: 1 });
  await api.decide(await ship(), 'approved');
  const waiting = await ship();
  for (let count = 0; count < 5; count++) await api.decide(await ship(), 'approved');

  const page = await signIn('finance', '/dashboard');
  await page.getByRole('group', { name: '待审批的出库批次' }).getByText('七车花园').click();
  // Only what is older than the batch that waits is folded away.
  await expect(row(openPanel(page, '批次'), waiting.batch_number)).toContainText('待审批');
  await button(page, '显示更多（还有 1 批）').click();
  await expect(section(page, '出库信息').getByRole('listitem')).toHaveCount(7);

  await openTab(page, '文件');
  await api.call('finance', 'POST', `orders/${order.id}/hold/`, {
    scope: 'shipping',
    reason: '等款',
  });
  await page.reload();
  await expect(openPanel(page, '文件')).toBeVisible();
  await expect(section(page, '暂停提醒')).toContainText('等款');

  await chooseAction(page, '留言');
  await field(page, '留言内容').fill('写到一半');
  await page.evaluate(() => history.back());
  await button(page, '继续填写').click();
  await expect(field(page, '留言内容')).toHaveValue('写到一半');
  await button(page, '发送').click();
  await openTab(page, '时间线');
  await expect(section(page, '时间线')).toContainText('写到一半');
  await page.goBack();
  await expect(page).toHaveURL('/dashboard');
});

test('a long timeline reads older entries and further lines on demand', async ({ api, signIn }) => {
  const order = await orderWithDoors(api, '多改花园', scheduleOf(130, 2));
  const path = `orders/${order.id}`;
  for (let count = 1; count <= 20; count++) {
    await api.call('admin', 'POST', `${path}/comments/`, { text: `第${count}条留言` });
  }
  const { results } = await api.call('admin', 'GET', `${path}/doors/`);
  const doors = scheduleOf(130, 2).map((door, at) => ({
    ...door,
    id: results[at].id,
    remarks: '加闭门器',
  }));
  await api.call('admin', 'PUT', `${path}/amend/`, { reason: '客户改图', doors });
  const { count } = await api.call('admin', 'GET', `${path}/events/`);

  const page = await signIn('order_clerk', `/${path}`, PHONE);
  await openTab(page, '时间线');
  const timeline = section(page, '时间线');
  const entry = row(timeline, '客户改图');
  await expect(entry).toContainText('FM101');
  await button(entry, '还有 127 行').click();
  await expect(entry).toContainText('FM200');
  await button(entry, '还有 30 行').click();
  await expect(entry).toContainText('FM230');
  await expect(entry.getByText('加闭门器')).toHaveCount(130);

  await expect(timeline.getByText('第1条留言')).toBeHidden();
  await button(timeline, `显示更多（还有 ${count - 20} 条）`).click();
  await expect(timeline.getByText('第1条留言')).toBeVisible();
});
