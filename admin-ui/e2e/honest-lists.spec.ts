import { pdf } from './support/files';
import { expect, test } from './support/fixtures';
import { openSection } from './support/order-page';
import { button, expectMessage, findInQueue, row, section } from './support/screen';
import { DEMO_PASSWORD } from './support/site';
import { heading, logIn, menuLinks, visit } from './support/visit';

test('what the order list shows is what applies, is kept on the way back, and is one’s own', async ({
  api,
  signIn,
}) => {
  await api.createOrder('独此一家');
  const counts = await api.call('salesman', 'GET', 'orders/factory-stats/');
  const page = await signIn('salesman', '/orders');
  await button(page, '高级搜索').click();
  await page.getByLabel('订单状态').selectOption({ label: '已完成' });
  await expect(page.getByText(`共 ${counts.completed_orders} 条`)).toBeVisible();

  // Both changes fall within one turn of the event loop.
  await page.getByRole('group', { name: '高级搜索条件' }).evaluate((panel) => {
    for (const value of ['pending', 'engineering']) {
      const select = panel.querySelector(`option[value=${value}]`).closest('select');
      select.value = value;
      select.dispatchEvent(new Event('change', { bubbles: true }));
    }
  });
  const filters = page.getByRole('group', { name: '当前筛选' });
  await expect(filters).toContainText('状态：待技术审核工程订单');

  const search = page.getByRole('combobox', { name: '搜索订单' });
  await search.fill('独此一家');
  await button(page, '导出 Excel').dispatchEvent('click');
  await expectMessage(page, '已导出 1 个订单');

  await search.blur();
  await row(page, '独此一家').getByRole('link', { name: '查看详情' }).click();
  await page.getByRole('link', { name: '返回订单列表' }).click();
  await expect(filters).toContainText('搜索：独此一家状态：待技术审核工程订单');

  await button(page, '常用搜索').click();
  await button(page, '保存当前搜索').click();
  for (const [username, saved] of [
    ['finance', 0],
    ['salesman', 1],
  ]) {
    await page.getByRole('button', { name: '用户菜单' }).click();
    await page.getByRole('menuitem', { name: '退出登录' }).click();
    await logIn(page, username, DEMO_PASSWORD);
    await menuLinks(page).filter({ hasText: '我的订单' }).click();
    await button(page, '常用搜索').click();
    await expect(button(page, '保存当前搜索')).toBeVisible();
    await expect(button(page, '删除此搜索')).toHaveCount(saved);
    await page.keyboard.press('Escape');
  }
});

test('an order’s pages name the right person, offer only what works, and keep their buttons in view', async ({
  api,
  signIn,
}) => {
  const name = 'long_named';
  await api.call('admin', 'POST', 'resources/product-types', {
    name,
    display_name: '钢质隔热甲级防火门带玻璃视窗及闭门器顺位器',
  });
  const order = await api.createOrder('长名大厦', {
    status: 'in_production',
    items: { [name]: 400 },
  });
  await api.call('technician', 'PUT', `orders/${order.id}/files/production_sheet/`, {
    file: pdf('新面单.pdf'),
    reason: '尺寸更正',
  });
  await api.receive(order, { [name]: 400 });
  await api.decide(await api.askToShip(order, { [name]: 2 }), 'rejected', '车辆未到');
  await api.decide(await api.askToShip(order, { [name]: 398 }), 'approved');

  const page = await signIn('admin', '/outbound', { viewport: { width: 1366, height: 768 } });
  const queued = await findInQueue(page, '长名大厦');
  await expect(button(queued, '还需出库 2 樘')).toBeInViewport({ ratio: 1 });
  await visit(page, `/orders/${order.id}?tab=batches`);
  await expect(page.getByText('出库进度 99%')).toBeVisible();
  await expect(button(page, '重新提交')).toBeVisible();
  await button(await openSection(page, '生产面单'), '详情').click();
  await expect(section(page, '生产面单')).toContainText(/上传人[^时]*technician/);
  await openSection(page, '出库信息');

  await api.decide(await api.askToShip(order, { [name]: 2 }), 'approved');
  await api.call('order_clerk', 'POST', `orders/${order.id}/complete-outbound/`);
  await page.reload();
  await expect(page.getByText('出库进度 100%')).toBeVisible();
  await expect(button(page, '重新提交')).toHaveCount(0);
});

test('a role that may only enter the admin’s home has a menu entry for it', async ({
  api,
  signIn,
}) => {
  const role = await api.call('admin', 'POST', 'resources/roles', {
    name: 'onlooker',
    display_name: '旁听',
    capabilities: ['admin_home.view'],
  });
  await api.call('admin', 'POST', 'users/admin/users/', {
    username: 'onlooker',
    password: DEMO_PASSWORD,
    confirm_password: DEMO_PASSWORD,
    role_ids: [role.id],
  });
  const page = await signIn('onlooker');
  await menuLinks(page).filter({ hasText: '管理首页' }).click();
  await expect(heading(page, '管理面板')).toBeVisible();
});
