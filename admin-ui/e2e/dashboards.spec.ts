import { expect, test } from './support/fixtures';
import { button, expectMessage, section } from './support/screen';
import { expectSound } from './support/soundness';
import { heading } from './support/visit';

test('the dashboard shows my five latest orders, and how long each to-do has waited', async ({
  signIn,
  api,
}) => {
  const { results } = await api.call('order_clerk', 'GET', 'orders/my/');
  const page = await signIn('order_clerk');
  await expect(section(page, '我最近的订单').getByRole('link', { name: 'FD' })).toHaveText(
    results.slice(0, 5).map((order) => order.order_number),
  );
  await expect(section(page, '我创建的订单').getByRole('link')).toHaveCount(10);
  await expect(section(page, '我的待办')).toContainText(/已等 \d+ (天|小时|分钟)|刚刚/);
  await expectSound(page);
});

test('the console shows the counts and their shares', async ({ signIn }) => {
  const page = await signIn('reviewer', '/admin');
  await expect(section(page, '订单状态分布').getByRole('link', { name: '待技术审核' })).toHaveText(
    /\d%$/,
  );
  await expect(page.getByText('所有用户都可以浏览订单记录')).toBeVisible();
  await expect(page.getByText('技术员工作台')).toHaveCount(0);
  await expect(section(page, '全厂统计').getByRole('link')).toHaveCount(9);
});

test('the console refreshes by hand and every 30 seconds, and its error can be dismissed', async ({
  signIn,
  api,
}) => {
  const { pending_orders: before } = await api.call('admin', 'GET', 'orders/admin/stats/');
  const page = await signIn('technician', '/profile');
  await page.clock.install();
  await page.getByRole('link', { name: '管理面板' }).click();
  const links = section(page, '快捷入口');
  const expectWaiting = (count) =>
    expect(links.getByRole('link', { name: /^技术审核/ })).toHaveText(new RegExp(`单${count}$`));
  await expectWaiting(before);

  await api.createOrder('面板手动刷新');
  await button(page, '刷新').click();
  await expectWaiting(before + 1);
  await api.createOrder('面板自动刷新');
  await page.clock.fastForward(30_000);
  await expectWaiting(before + 2);

  await page.route('**/admin/stats/', (route) =>
    route.fulfill({ status: 502, body: 'Bad Gateway' }),
  );
  await button(page, '刷新').click();
  await expectMessage(page, '服务器错误（502）');
  await button(page, '关闭').click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await links.getByRole('link', { name: '技术员工作台' }).click();
  await expect(heading(page, '技术下单')).toBeVisible();
});
