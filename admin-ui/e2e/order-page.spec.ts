import { expect, PHONE, test } from './support/fixtures';
import {
  button,
  chooseAction,
  dialog,
  expectMessage,
  field,
  findInQueue,
  row,
  section,
} from './support/screen';

test("times are the factory's, whatever the browser's zone", async ({ api, signIn }) => {
  const order = await api.createOrder('时区雅苑');
  const page = await signIn('salesman', `/orders/${order.id}`);
  const inBeijing = new Date(Date.parse(order.created_at) + 8 * 3600_000).toISOString();
  const expected = inBeijing.slice(0, 16).replace('T', ' ').replaceAll('-', '/');
  await expect(section(page, '基本信息')).toContainText(expected);
  await expect(section(page, '下一步')).toContainText('等待技术员技术审核');
  await expect(section(page, '下一步').locator('a, button')).toHaveCount(0);
});

test('the resubmit page says why someone cannot submit', async ({ api, signIn }) => {
  const order = await api.createOrder('他人订单');
  const edit = `/orders/${order.id}/edit`;
  await expectMessage(await signIn('order_clerk2', edit), '只有创建人王丽');
  await expectMessage(await signIn('order_clerk', edit), '“待技术审核”，不能重新提交');
});

test('an admin deletes an order by typing its number', async ({ api, signIn }) => {
  const order = await api.createOrder('误建项目');
  const page = await signIn('admin', `/orders/${order.id}`);
  await chooseAction(page, '删除订单');
  await field(page, '订单号').fill(order.order_number);
  await button(page, '确认删除').click();
  await expectMessage(page, '订单删除成功');
  await expect(page).toHaveURL(/\/orders(\?|$)/);

  await page.goto(`/orders/${order.id}`);
  await expect(page.getByRole('heading', { name: '订单不存在或已被删除' })).toBeVisible();
  await page.goto('/orders/abc/edit');
  await expect(page.getByRole('heading', { name: '订单不存在或无法访问' })).toBeVisible();
});

test('a queue pages on the server, and steps back when its last page empties', async ({
  api,
  signIn,
}) => {
  for (let count = 1; count <= 21; count++) {
    await api.createOrder(`长队${count}号`, { status: 'order_placement_pending' });
  }
  const page = await signIn('admin', '/admin/orders/admin-review');
  await page.getByRole('searchbox').fill('长队');
  await expect(page.getByText('共 21 条')).toBeVisible();
  await page.getByRole('button', { name: /第 ?2 ?页/ }).click();
  await button(row(page, '长队21号'), '通过').click();
  await button(page, '确认通过').click();
  await expect(page.getByText('共 20 条')).toBeVisible();
  await expect(row(page, '长队1号')).toBeVisible();
});

test("a phone's Back closes the dialog, and only then leaves the page", async ({ api, signIn }) => {
  await api.createOrder('返回键小区', { status: 'in_production' });
  const page = await signIn('warehouse_clerk', '/warehouse?tab=in-production', PHONE);
  await (await findInQueue(page, '返回键小区')).getByRole('link', { name: '详情' }).tap();
  await button(section(page, '下一步'), '入库').tap();
  await expect(dialog(page, '分批入库')).toBeVisible();
  const orderPage = page.url();

  await page.evaluate(() => history.back());
  await expect(dialog(page, '分批入库')).toBeHidden();
  await expect(section(page, '下一步')).toBeVisible();
  await expect(page).toHaveURL(orderPage);
  await page.evaluate(() => history.back());
  await expect(page.getByRole('heading', { name: '生产管理' })).toBeVisible();
});
