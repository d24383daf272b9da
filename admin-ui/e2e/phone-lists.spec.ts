import { expect, PHONE, test } from './support/fixtures';
import { button, dialog } from './support/screen';
import { expectSound } from './support/soundness';
import { heading, visit } from './support/visit';

const cardsOf = (page, name) => page.getByRole('list', { name, exact: true }).locator('> li');

test('a phone shows four whole orders, and offers the merge once some are ticked', async ({
  signIn,
}) => {
  const page = await signIn('order_clerk', '/orders', PHONE);
  const cards = cardsOf(page, '订单列表');
  await expect(cards.nth(3)).toBeInViewport({ ratio: 1 });
  const merge = page.getByRole('button', { name: '合并技术下料单' });
  await expect(merge).toHaveCount(0);
  await expectSound(page);

  await cards.first().getByRole('checkbox').check();
  await merge.tap();
  await button(dialog(page, '合并技术下料单'), '关闭').tap();
});

test('every queue opens with a whole order in view on a phone', async ({ signIn }) => {
  const page = await signIn('admin', '/', PHONE);
  for (const [path, title, list] of [
    ['/admin/orders/review', '技术审核', '待技术审核的订单'],
    ['/admin/orders/admin-review', '下单审核', '待下单审核的订单'],
    ['/production', '技术下单', '技术审核通过'],
    ['/warehouse', '生产管理', '待生产'],
    ['/warehouse?tab=in-production', '生产管理', '生产中及入库中'],
    ['/warehouse?tab=pending-outbound', '生产管理', '可出库'],
    ['/outbound', '出库管理', '待出库'],
    ['/admin/outbound-approval', '出库审批', '待审批的出库批次'],
  ]) {
    await visit(page, path);
    await expect(heading(page, title)).toBeVisible();
    if (title === '生产管理') await expect(page.getByText(/个订单有变更/)).toBeVisible();
    await expect(cardsOf(page, list).first(), path).toBeInViewport({ ratio: 1 });
  }
});

test('a report opens on its rows, and shows the filters that it came with', async ({ signIn }) => {
  const page = await signIn('admin', '/reports/stock-on-hand', PHONE);
  await expect(cardsOf(page, '库存与欠货').first()).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel('范围')).toBeHidden();
  await page.goto('/reports/stock-on-hand?show=on_hand');
  await expect(page.getByLabel('范围')).toBeVisible();
});
