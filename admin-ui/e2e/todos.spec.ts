import { workbook } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import {
  button,
  dialog,
  field,
  fileField,
  findInQueue,
  openFromMenu,
  section,
} from './support/screen';
import { expectSound } from './support/soundness';
import { heading } from './support/visit';

// A site of its own, so that the oldest work is still on the first page of each queue.
test.use({ siteOptions: { orders: 0 } });

const todosOf = (api, username) => api.call(username, 'GET', 'todos/');
const counted = (total) => new RegExp(`^\\(${total}\\) `);

test('one person submits, and the other sees it with no reload and keeps their dialog', async ({
  api,
  signIn,
}) => {
  await api.createOrder('轮值一期');
  const { total, groups } = await todosOf(api, 'technician');
  const { count } = groups.find(({ kind }) => kind === 'reviewTechnical');
  const technician = await signIn('technician', '/admin/orders/review');
  const badge = technician.locator('nav a', { hasText: '技术审核' });
  await expect(badge).toHaveText(`技术审核${count}`);
  await expect(technician).toHaveTitle(`(${total}) 技术审核 · Doorflow`);
  await button(await findInQueue(technician, '轮值'), '拒绝').click();
  const opinion = field(dialog(technician, '技术审核拒绝'), '审核意见');
  await opinion.fill('写到一半');

  const clerk = await signIn('order_clerk', '/orders/new');
  await field(clerk, '项目名称').fill('轮值二期');
  await clerk.getByRole('radio', { name: '工程订单' }).check();
  await field(clerk, '门框数量').fill('6');
  await fileField(clerk, '普通下料单').setInputFiles(await workbook());
  await button(clerk, '提交订单').click();

  await expect(badge).toHaveText(`技术审核${count + 1}`);
  await expect(technician).toHaveTitle(counted(total + 1));
  await expect(technician.locator('tbody tr', { hasText: '轮值二期' })).toBeAttached();
  await expect(opinion).toHaveValue('写到一半');
  await expect(opinion).toBeFocused();
});

test('the title counts on in a background tab, and stops at logout', async ({ api, signIn }) => {
  await api.createOrder('后台一期');
  const { total } = await todosOf(api, 'technician');
  const page = await signIn('technician', '/profile', PHONE);
  await expect(page).toHaveTitle(counted(total));
  await page.evaluate(() => {
    Object.defineProperties(document, {
      hidden: { value: true },
      visibilityState: { value: 'hidden' },
    });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await api.createOrder('后台二期');
  await expect(page).toHaveTitle(counted(total + 1));
  await expect(button(page, '打开菜单')).toHaveAccessibleDescription(String(total + 1));

  await page.getByRole('button', { name: '用户菜单' }).tap();
  await page.getByRole('menuitem', { name: '退出登录' }).tap();
  await expect(page).toHaveTitle('登录 · Doorflow');
});

test('the dashboard opens with the to-dos, and each leads to a list that holds its work', async ({
  api,
  signIn,
}) => {
  test.slow();
  const changed = await api.createOrder('变更公馆', { status: 'in_production' });
  await api.call('admin', 'PUT', `orders/${changed.id}/amend/`, {
    order_items: [{ product_type_name: 'door_frame', quantity: 12 }],
    reason: '客户加量',
  });

  for (const username of ['order_clerk', 'technician', 'admin', 'warehouse_clerk', 'finance']) {
    const { total, groups } = await todosOf(api, username);
    const page = await signIn(username);
    const todos = section(page, '我的待办');
    await expect(todos.getByRole('heading', { level: 3 })).toHaveText(groups.map((g) => g.label));
    await expect(todos).toContainText(/已等 \d+ (天|小时|分钟)|刚刚/);
    const badges = await page.getByRole('navigation').getByTitle('项待办').allInnerTexts();
    expect(badges.reduce((sum, count) => sum + Number(count), 0)).toBe(total);
    if (username === 'warehouse_clerk') await expectSound(page);

    for (const { kind, label, items } of groups) {
      await todos.getByRole('link', { name: label }).click();
      await expect(heading(page, '首页')).toBeHidden();
      await expect(page.getByRole('link', { name: items[0].order_number }).first()).toBeVisible();
      if (kind === 'resubmitOutbound') await button(dialog(page, '我的批次'), '关闭').click();
      await openFromMenu(page, '首页');
    }
    await page.close();
  }
});
