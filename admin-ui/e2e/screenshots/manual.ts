import { join } from 'node:path';
import { workbook } from '../support/files';
import { expect, PHONE, test } from '../support/fixtures';
import { button, dialog, field, fileField, openTab, row, section } from '../support/screen';
import { settle } from '../support/soundness';

const IMAGES = join(__dirname, '../../../docs/images');

const FRAMED = '[role=dialog] { border: 1px solid #b4bdc9; border-radius: 0 !important }';

/** Saves the page, or one part of it, once it has come to rest. */
async function save(name, page, part = page) {
  await page.mouse.move(0, 0);
  await settle(page);
  await part.screenshot({ path: join(IMAGES, `${name}.png`), style: FRAMED });
}

/** Opens the dialog behind the first such button. */
async function open(page, label, title = label) {
  await button(page, label).first().click();
  await expect(dialog(page, title)).toBeVisible();
  return dialog(page, title);
}

const TALL = { viewport: { width: 1280, height: 1000 } };

test('the order page', async ({ api, signIn }) => {
  const { results } = await api.call('admin', 'GET', 'orders/paginated/');
  const path = `/orders/${results.find((order) => order.status === 'partial_inbound_outbound').id}`;
  const page = await signIn('warehouse_clerk', path, { viewport: { width: 1280, height: 800 } });
  await expect(section(page, '时间线').getByRole('listitem').first()).toBeVisible();
  await save('order', page);
});

test('the order clerk', async ({ signIn }) => {
  const page = await signIn('order_clerk', '/dashboard');
  await expect(page.getByText('去处理').first()).toBeVisible();
  await save('home', page);

  await page.goto('/orders/new');
  await field(page, '项目名称').fill('滨江花园3号楼');
  await field(page, '门框数量').fill('48');
  await field(page, '门扇数量').fill('48');
  await fileField(page, '普通下料单').setInputFiles(await workbook());
  await save('new-order', page);

  await page.setViewportSize(TALL.viewport);
  await page.goto('/outbound');
  await button(row(page, '部分入库'), '分批出库').first().click();
  await save('outbound', page, dialog(page, '分批出库'));
});

test('the technician', async ({ signIn }) => {
  const page = await signIn('technician', '/admin/orders/review', TALL);
  const review = await open(page, '通过', '技术审核通过');
  await button(review, '预览').first().click();
  await expect(review.getByRole('table', { name: '表格预览' })).toBeVisible();
  await save('technical-review', page, review);
});

test('the warehouse clerk', async ({ signIn }) => {
  const page = await signIn('warehouse_clerk', '/warehouse', TALL);
  await openTab(page, '生产中');
  await button(row(page, '部分入库'), '入库').first().click();
  const inbound = dialog(page, '分批入库');
  await save('inbound', page, inbound);

  await button(inbound, '红冲').click();
  await save('reversal', page, dialog(page, '红冲入库批次'));
});

test('finance', async ({ signIn }) => {
  const page = await signIn('finance', '/admin/outbound-approval');
  await save('approval', page, await open(page, '通过', '出库审批通过'));

  await page.goto('/reports/stock-ledger');
  await expect(button(page, '明细').first()).toBeVisible();
  await save('ledger', page);
});

test('the admin', async ({ signIn }) => {
  const page = await signIn('admin', '/admin/users');
  await expect(row(page, '王丽')).toBeVisible();
  await save('users', page);
});

test('a phone', async ({ signIn }) => {
  const page = await signIn('warehouse_clerk', '/warehouse?tab=to-produce', PHONE);
  await expect(button(page, '开始生产').first()).toBeVisible();
  await save('phone', page);
});
