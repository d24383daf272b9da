import { workbook } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { button, dialog, field, fileField, findInQueue } from './support/screen';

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
