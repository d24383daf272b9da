import { pdf, workbook } from './support/files';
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
  section,
} from './support/screen';

test('a new order keeps its input when the network fails', async ({ signIn }) => {
  const page = await signIn('order_clerk', '/orders/new');
  await field(page, '项目名称').fill('断网小区');
  await field(page, '下单人').fill('孙浩');
  await field(page, '门框数量').fill('12');
  await page.getByRole('radio', { name: '工程订单' }).check();
  await fileField(page, '普通下料单').setInputFiles(await workbook('断网下料单.xlsx'));
  await page.route('**/api/orders/new/', (route) => route.abort(), { times: 1 });
  await button(page, '提交订单').click();
  await expectMessage(page, '创建订单失败，请重试（网络连接失败，请检查网络）。已查明没有保存');

  await button(page, '提交订单').click();
  await expect(section(page, '基本信息')).toContainText(/断网小区.*工程订单.*孙浩.*12 樘/);
  await expect(await openSection(page, '普通下料单')).toContainText('断网下料单.xlsx');
});

test("the server's refusal shows at its field, and the rest of the form stays", async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('重号公寓', { status: 'in_production' });
  await api.receive(order, { door_frame: 10 });
  const taken = await api.askToShip(order, { door_frame: 2 });
  const page = await signIn('order_clerk', `/orders/${order.id}`);
  await button(page, '分批出库').click();
  const form = dialog(page, '分批出库');
  await field(form, '出库数量').fill('4');
  await field(form, '批次号').fill(taken.batch_number);
  await field(form, '备注').fill('下午装车');
  await fileField(form, '出库单').setInputFiles(pdf('第二车.pdf'));
  await button(form, '提交出库审批').click();
  await expect(field(form, '批次号')).toHaveAccessibleDescription(/批次号.*已/);

  await field(form, '批次号').fill('第二车');
  await button(form, '提交出库审批').click();
  await expect(row(form, '第二车')).toContainText(/门框 4 樘.*下午装车.*第二车\.pdf/);
});

test('an open dialog outlives polling, and sends the version that it opened with', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('并发新城');
  const page = await signIn('technician', '/admin/orders/review');
  await button(await findInQueue(page, '并发新城'), '拒绝').click();
  const form = dialog(page, '技术审核拒绝');
  await field(form, '审核意见').fill('尺寸有误');

  await api.call('admin', 'PUT', `orders/${order.id}/review/`, {
    status: 'technically_rejected',
    technical_review_notes: '先退回',
  });
  await api.call('order_clerk', 'PUT', `orders/${order.id}/resubmit/`, {
    project_name: '并发新城二期',
  });
  await expect(page.getByText('并发新城二期')).toBeAttached();

  await button(form, '确认拒绝').click();
  await expectMessage(form, '已被其他人更新');
  await expect(field(form, '审核意见')).toHaveValue('尺寸有误');
  expect((await api.order(order.id)).status).toBe('pending');

  await expectMessage(form, /项目名称.*并发新城二期.*先退回/);
  await button(form, '已核对，继续').click();
  await expect(form.getByText('并发新城二期').first()).toBeVisible();
  await button(form, '确认拒绝').click();
  await expect(form).toBeHidden();
  expect((await api.order(order.id)).status).toBe('technically_rejected');
});
