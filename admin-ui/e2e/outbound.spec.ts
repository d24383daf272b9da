import { pdf } from './support/files';
import { expect, test } from './support/fixtures';
import { openSection } from './support/order-page';
import {
  button,
  dialog,
  expectMessage,
  field,
  fileField,
  findInQueue,
  row,
} from './support/screen';

async function stockedOrder(api, project, received) {
  const order = await api.createOrder(project, {
    status: 'in_production',
    items: { door_frame: 20, door_leaf: 10 },
  });
  await api.receive(order, received);
  return order;
}

test('the queue says what is still to ship, and which batch holds the stock', async ({
  api,
  signIn,
}) => {
  const order = await stockedOrder(api, '占用名苑', { door_frame: 10 });
  const held = await api.askToShip(order, { door_frame: 8 });
  const page = await signIn('order_clerk', '/outbound');
  const queued = await findInQueue(page, '占用名苑');
  await expect(queued).toContainText('1 个待审批');
  await button(queued, '还需出库 30 樘').click();
  await expectMessage(page, '出库数量不足，还需出库：门框 20 樘、门扇 10 樘');
  await button(page, '知道了').click();
  await button(queued, '分批出库').click();
  await expect(dialog(page, '分批出库').getByRole('note')).toContainText(held.batch_number);
});

test('one truck takes several types, and is resubmitted with fewer', async ({ api, signIn }) => {
  const order = await stockedOrder(api, '整车广场', { door_frame: 20, door_leaf: 4 });
  const page = await signIn('order_clerk', `/orders/${order.id}`);
  await button(page, '分批出库').click();
  const form = dialog(page, '分批出库');
  await form.getByRole('tab', { name: '整单出库' }).click();
  await fileField(form, '出库单').setInputFiles(pdf());
  await field(form, '出库数量').fill('18');
  await field(form, '门扇数量').fill('3');
  await button(form, '提交出库审批').click();
  await expect(row(form, '整单出库001')).toContainText('门框 14 樘、门扇 3 樘');

  await api.decide((await api.order(order.id)).outbound_batches[0], 'rejected', '门扇下次再发');
  await button(form, '重新提交').click();
  const again = dialog(page, '重新提交出库批次');
  await field(again, '门扇数量').fill('0');
  await fileField(again, '出库单').setInputFiles(pdf());
  await button(again, '重新提交').click();
  await expect(row(form, '整单出库001')).toContainText('门框 14 樘待审批');
});

test('a warehouse clerk reads the outbound records, and can change only the vehicle and labels', async ({
  api,
  signIn,
}) => {
  const order = await stockedOrder(api, '只读府邸', { door_frame: 5 });
  await api.askToShip(order, { door_frame: 5 });
  const page = await signIn('warehouse_clerk', `/orders/${order.id}`);
  await button(await openSection(page, '出库信息'), '出库记录').click();
  await expect(row(dialog(page, '出库记录'), '门框 5 樘').getByRole('button')).toHaveText([
    '查看出库单',
    '车辆和标志',
  ]);
});
