import { confirmWith, expectEffect, partlyShipped } from './support/corrections';
import { pdf, photo } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { openSection } from './support/order-page';
import { button, dialog, field, fileField, findInQueue, row, section } from './support/screen';
import { expectSound } from './support/soundness';

test('a return is limited to what is still out, and shows under its batch', async ({
  api,
  signIn,
}) => {
  const { order, batch } = await partlyShipped(api, '退货雅居');
  const page = await signIn('finance', `/orders/${order.id}`);
  const shipment = row(await openSection(page, '出库信息'), batch.batch_number);
  const form = dialog(page, '登记退货');
  await button(shipment, '登记退货').click();
  await field(form, '门框退货数量').fill('１');
  await field(form, '门扇退货数量').fill('2');
  await expectEffect(form, '门框', ['6 → 5', '4 → 5', '4 → 5']);
  await expectSound(page);
  await confirmWith(form, '运输磕碰', '确认退货');
  await expect(shipment).toContainText(/门框 6 樘.*部分退货.*退货 .*门框 1 樘.*：运输磕碰/);
  await expect(shipment.getByText('运输磕碰')).toHaveCount(1);

  await button(shipment, '登记退货').click();
  await expect(form).toContainText('最多可退 5 樘');
  await expect(field(form, '门扇退货数量')).toHaveCount(0);
});

test('an approver sees the earlier shipments and the sales file', async ({ api, signIn }) => {
  const { order, batch } = await partlyShipped(api, '第二车广场');
  const amendment = {
    order_type: 'customer',
    sales_file: pdf('销售合同.pdf'),
    reason: '改为客户订单',
  };
  await api.call('admin', 'PUT', `orders/${order.id}/amend/`, amendment);
  await api.askToShip(order, { door_frame: 4 });
  const page = await signIn('finance', '/admin/outbound-approval');
  await button(await findInQueue(page, '第二车广场'), '通过').click();
  await expect(page.getByRole('dialog')).toContainText('销售单：销售合同.pdf');
  await expect(section(page, '此前的出库').getByRole('listitem')).toContainText([
    batch.batch_number,
  ]);
  await expect(section(page, '此前的出库').getByRole('listitem')).toHaveCount(1);
});

test('a clerk attaches the signed note from a phone, and it can be viewed', async ({
  api,
  signIn,
}) => {
  const { order, batch } = await partlyShipped(api, '签收花园');
  const page = await signIn('order_clerk', `/orders/${order.id}`, PHONE);
  const shipment = row(await openSection(page, '出库信息'), batch.batch_number);
  await expect(shipment.getByRole('link', { name: '打印送货单' })).toHaveAttribute(
    'href',
    `/outbound-batches/${batch.id}/print`,
  );
  await button(shipment, '上传签收单').tap();
  const form = dialog(page, '上传签收单');
  await button(form, '上传').tap();
  await expect(form).toContainText('请上传签收单照片');
  await fileField(form, '签收单').setInputFiles(photo('签收.png'));
  await expectSound(page);
  await button(form, '上传').tap();
  await expect(shipment).toContainText('已签收');
  await button(shipment, '查看签收单').tap();
  const picture = dialog(page, '签收单').getByRole('img', { name: '签收.png' });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});
