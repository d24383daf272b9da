import { confirmWith, expectEffect } from './support/corrections';
import { downloadFrom, pdf, workbook } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { openSection } from './support/order-page';
import { button, chooseAction, dialog, field, fileField, row, section } from './support/screen';
import { expectSound } from './support/soundness';

test('an amendment warns the warehouse until a clerk acknowledges it', async ({ api, signIn }) => {
  const order = await api.createOrder('追加公馆', { status: 'in_production' });
  await api.receive(order, { door_frame: 8 });
  const admin = await signIn('admin', `/orders/${order.id}`);
  await chooseAction(admin, '修改订单');
  const form = dialog(admin, '修改订单');
  await expect(button(form, '保存修改')).toBeDisabled();
  await field(form, '门框数量').fill('7');
  await button(form, '保存修改').click();
  await expect(form).toContainText('门框已入库 8 樘，订单数量不能少于这个数');
  await expect(form).toContainText('请填写原因');
  await field(form, '门框数量').fill('１２');
  await field(form, '五金配件数量').fill('3');
  await expectEffect(form, '门框', ['10 → 12', '8', '2 → 4']);
  await expectEffect(form, '五金配件', ['0 → 3', '0', '0 → 3']);
  await expectSound(admin);
  await confirmWith(form, '客户追加', '保存修改');

  const entry = row(await openSection(admin, '时间线'), '修改订单');
  await expect(entry.getByRole('deletion')).toContainText('门框 10 樘');
  await expect(entry).toContainText(/→ .*门框 12 樘.*原因：客户追加/);
  await expect(section(admin, '变更提醒')).toContainText('门框 12 樘');

  // The order is in production, and the page opens on another tab.
  const warehouse = await signIn('warehouse_clerk', '/warehouse?tab=to-produce', PHONE);
  await button(section(warehouse, '变更提醒'), '查看').tap();
  const warning = section(warehouse, '变更提醒').getByRole('group', { name: order.order_number });
  await expect(warning).toContainText('门框 12 樘');
  await expectSound(warehouse);
  await button(warning, '确认变更').tap();
  await expectSound(warehouse);

  // A change made while the dialog is open has not been seen, so is not acknowledged.
  const file = pdf('生产面单.pdf');
  await api.call('technician', 'PUT', `orders/${order.id}/files/production_sheet/`, {
    file,
    reason: '补图',
  });
  const acknowledgement = dialog(warehouse, '确认变更');
  await button(acknowledgement, '已通知车间').tap();
  await expect(acknowledgement.getByRole('alert')).toBeVisible();
  await button(acknowledgement, '关闭').tap();
  await expect(warning).toContainText('生产面单.pdf（同名的新版本）');
  await button(warning, '确认变更').tap();
  await button(acknowledgement, '已通知车间').tap();
  await expect(acknowledgement).toBeHidden();
  await expect(warning).toBeHidden();
  await expect(row(section(admin, '时间线'), '确认变更')).toContainText(file.name);
  await expect(section(admin, '变更提醒')).toBeHidden();
});

test('a replaced file keeps its earlier version', async ({ api, signIn }) => {
  const order = await api.createOrder('换图名邸', { status: 'ready_for_production' });
  const page = await signIn('technician', `/orders/${order.id}`);
  const card = await openSection(page, '技术下料单');
  const first = await downloadFrom(card.getByRole('link', { name: '下载' }));
  await expect(button(section(page, '普通下料单'), '更换')).toHaveCount(0);

  await button(card, '更换').click();
  const form = dialog(page, '更换技术下料单');
  await button(form, '确认更换').click();
  await expect(form).toContainText('请选择新的文件');
  const second = await workbook('技术下料单（改）.xlsx', '复测后的下料单');
  await fileField(form, '技术下料单').setInputFiles(second);
  await expectSound(page);
  await confirmWith(form, '洞口复测', '确认更换');

  await expect(section(page, '变更提醒')).toContainText(`${first.name} → ${second.name}`);
  await expect(button(page, '确认变更')).toHaveCount(0);
  expect((await downloadFrom(card.getByRole('link', { name: '下载' }))).buffer).toEqual(
    second.buffer,
  );
  await button(card, '历史版本（1）').click();
  const earlier = row(card, '已替换');
  expect(await downloadFrom(earlier.getByRole('link', { name: '下载' }))).toEqual(first);
  await expectSound(page);
});

test('an imported order is marked, has no reviews, and is amended without files', async ({
  api,
  signIn,
}) => {
  const line = {
    product_type_name: 'door_frame',
    quantity: 9,
    inbound_quantity: 4,
    outbound_quantity: 1,
  };
  const rows = [
    { legacy_number: '旧-0815', project_name: '旧账新村', ordered_by: '王丽', ...line },
  ];
  const { created } = await api.call('admin', 'POST', 'orders/import/', { rows });
  const page = await signIn('admin', `/orders/${created[0].id}`);
  await expect(section(page, '订单概要')).toContainText('原订单号 旧-0815');
  await expect(page.getByLabel('订单进度')).toHaveText(/^导入订单.*入库4 \/ 9.*出库1 \/ 9$/);
  await expect(section(page, '技术审核信息')).toHaveCount(0);
  await expect(await openSection(page, '文件')).toContainText('该订单由导入建立');

  await chooseAction(page, '修改订单');
  await page.getByRole('combobox', { name: '客户', exact: true }).fill('新村置业');
  await confirmWith(dialog(page, '修改订单'), '补上客户', '保存修改');
  await expect(row(await openSection(page, '时间线'), '修改订单')).toContainText(
    '客户：无 → 新村置业',
  );
  await expect(section(page, '变更提醒')).toHaveCount(0);
});
