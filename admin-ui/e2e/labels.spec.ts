import { pdf } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { exportReport } from './support/reports';
import { button, dialog, field, fileField, findInQueue, row, section } from './support/screen';

test('labels are scanned with a shipment or pasted later, printed, found and exported', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('标志花园', { status: 'in_production' });
  await api.receive(order, { door_frame: 6 });
  const later = await api.askToShip(order, { door_frame: 2 });
  await api.decide(later, 'approved');

  const page = await signIn('order_clerk', '/outbound');
  await button(await findInQueue(page, '标志花园'), '分批出库').click();
  const form = dialog(page, '分批出库');
  await form.getByRole('textbox', { name: '出库数量' }).fill('4');
  await fileField(form, '出库单').setInputFiles(pdf());
  await button(form, '填写车辆和标志（选填）').click();
  await field(form, '车辆').fill('浙B 7K218 吴师傅');
  await page.keyboard.press('Enter');
  await field(form, '型号').fill('GFM-1021（甲级）');
  await form.getByLabel('连号只扫首尾两张').check();
  await page.keyboard.type('zq0009\nzq000c\n');
  await expect(field(form, '身份标志号')).toHaveValue('zq0009 ~ zq000c\n');
  await button(form, '提交出库审批').click();
  await expect(form).toContainText('身份标志：ZQ0009 ~ ZQ000C');
  await expect(form).toContainText('车辆：浙B 7K218 吴师傅');

  // A rejection frees the labels, and resubmitting must not lose them unnoticed.
  const { outbound_batches } = await api.order(order.id);
  await api.decide(
    outbound_batches.find(({ id }) => id !== later.id),
    'rejected',
    '尾款未到',
  );
  await page.goto(`/orders/${order.id}?tab=batches`);
  await button(page, '重新提交').click();
  await expect(field(page, '身份标志号')).toHaveValue('ZQ0009 ~ ZQ000C GFM-1021（甲级）');
  await fileField(page, '出库单').setInputFiles(pdf());
  await button(dialog(page, '重新提交出库批次'), '重新提交').click();
  await expect(section(page, '出库信息')).toContainText('身份标志：ZQ0009 ~ ZQ000C');

  const phone = await signIn('order_clerk', '/outbound', PHONE);
  await button(phone, '待补资料').click();
  const lacking = dialog(phone, '待补资料');
  await button(await findInQueue(lacking, '标志花园'), '车辆和标志').click();
  const labels = dialog(phone, '车辆和标志');
  await field(labels, '身份标志号').fill('ZQ000A');
  await button(labels, '保存').click();
  await expect(labels).toContainText(`ZQ000A 与订单 ${order.order_number}`);
  await field(labels, '身份标志号').fill('00120\t00129\t乙级\n');
  await field(labels, '车辆').fill('浙C 55012');
  await button(labels, '保存').click();
  await expect(dialog(phone, '请核对')).toContainText('身份标志共 10 张，多于本批的出库数量 2');
  await button(phone, '仍然提交').click();
  await expect(lacking).toContainText('没有找到');

  const keeper = await signIn('warehouse_clerk', `/outbound-batches/${later.id}/print`);
  await expect(keeper.locator('.paper')).toContainText(/00120 ~ 00129乙级.*浙C 55012/);
  await keeper.goto(new URL('/reports/labels', keeper.url()).href);
  await field(keeper, '查标志号').fill('00125');
  await expect(keeper).toHaveURL(/code=00125/);
  await expect(row(keeper, '标志花园')).toContainText('00120 ~ 00129');
  const { name, rows } = await exportReport(keeper);
  expect(name).toContain('销售流向登记表');
  expect(rows).toMatchObject([{ 起始标志号: '00120', 型号: '乙级', 项目名称: '标志花园' }]);
});
