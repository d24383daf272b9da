import { expect, PHONE, test } from './support/fixtures';
import { openSection } from './support/order-page';
import {
  button,
  chooseAction,
  dialog,
  expectMessage,
  field,
  findInQueue,
  openFromMenu,
  row,
  section,
} from './support/screen';
import { expectSound } from './support/soundness';

const choice = (scope, name) => scope.getByRole('combobox', { name, exact: true });

async function confirmWithReason(page, title, reason, submit) {
  await field(dialog(page, title), '原因').fill(reason);
  await button(dialog(page, title), submit).click();
  await expect(dialog(page, title)).toBeHidden();
}

test("a customer's hold stops its trucks, until an admin passes one or finance releases it", async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('欠款公馆', {
    status: 'in_production',
    customer: '拖欠置业',
  });
  await api.receive(order, { door_frame: 10 });
  await api.askToShip(order, { door_frame: 4 });

  const finance = await signIn('finance', `/orders/${order.id}`);
  await finance.getByRole('link', { name: '拖欠置业' }).click();
  await expect(section(finance, '尚未交付')).toContainText('门框10 樘，其中在库 10 樘');
  await button(finance, '暂停发货').click();
  await expect(dialog(finance, '暂停发货')).toContainText('所有员工都能看到');
  await confirmWithReason(finance, '暂停发货', '欠款二十六万', '确认暂停');
  await expect(row(section(finance, '订单'), '欠款公馆')).toContainText('客户暂停发货');
  await expectSound(finance);

  const clerk = await signIn('order_clerk', '/outbound', PHONE);
  const queued = await findInQueue(clerk, '欠款公馆');
  await expect(queued).toContainText('欠款二十六万');
  await button(queued, '分批出库').click();
  await expect(section(clerk, '暂停提醒')).toContainText('不能审批通过');
  await clerk.goto(`/orders/${order.id}/print`);
  await expect(clerk.getByText('欠款公馆').first()).toBeVisible();
  await expect(clerk.locator('body')).not.toContainText('二十六万');

  const admin = await signIn('admin', '/admin/outbound-approval');
  await button(await findInQueue(admin, '欠款公馆'), '通过').click();
  const decision = dialog(admin, '出库审批通过');
  await expect(section(decision, '暂停提醒')).toContainText('欠款二十六万');
  await expect(button(decision, '确认通过')).toBeDisabled();
  await decision.getByLabel('暂停期间特批这一批').check();
  await button(decision, '确认通过').click();
  await expect(decision).toContainText('请写明特批的理由');
  await field(decision, '审批意见').fill('工地等着验收');
  await button(decision, '确认通过').click();
  await expect(decision).toBeHidden();
  await admin.goto(`/orders/${order.id}`);
  await expect(await openSection(admin, '时间线')).toContainText('暂停期间特批');

  await button(section(finance, '暂停提醒'), '解除暂停').click();
  await confirmWithReason(finance, '解除暂停', '已付清', '确认解除');
  await expect(section(finance, '客户记录')).toContainText('解除暂停：已付清');
  await expect(section(finance, '暂停提醒')).toBeHidden();
});

test('an order that is held altogether waits for its release', async ({ api, signIn }) => {
  const order = await api.createOrder('停工小区', { status: 'order_placement_approved' });
  const page = await signIn('admin', `/orders/${order.id}`);
  await chooseAction(page, '暂停订单');
  await page.getByRole('radio', { name: '全部暂停' }).check();
  await confirmWithReason(page, '暂停订单', '工地停工', '确认暂停');
  await expect(section(page, '下一步')).toContainText('解除后继续：上传生产面单');
  await expect(button(page, '上传生产面单')).toBeHidden();
  await chooseAction(page, '打印派工单');
  await expect(page.locator('body')).toContainText('订单已全部暂停，本单不能作为生产依据');
  await expect(page.locator('body')).not.toContainText('工地停工');
  await page.goBack();
  await button(page, '解除暂停').click();
  await confirmWithReason(page, '解除暂停', '复工', '确认解除');
  await expect(button(page, '上传生产面单')).toBeVisible();
});

test('the order form suggests customers, and an admin merges a misspelt one', async ({
  api,
  signIn,
}) => {
  const details = { contact: '钱工', delivery_address: '北环路 9 号' };
  await api.createOrder('首单花园', { customer: '嘉禾建筑有限公司', ...details });
  const page = await signIn('admin', '/orders/new');
  await field(page, '送货地址').fill('自己填的地址');
  await choice(page, '客户').fill('嘉禾');
  await page.getByRole('option', { name: '嘉禾建筑有限公司' }).click();
  await expect(field(page, '联系人')).toHaveValue('钱工');
  await expect(field(page, '送货地址')).toHaveValue('自己填的地址');
  await choice(page, '客户').fill('嘉和建筑');
  await expect(page.getByRole('status').filter({ hasText: '新客户' })).toBeVisible();
  await button(page, '改用“嘉禾建筑有限公司”').click();
  await expect(choice(page, '客户')).toHaveValue('嘉禾建筑有限公司');

  const stray = await api.createOrder('错名花园', { customer: '嘉和建筑' });
  const admin = await signIn('admin', `/customers/${stray.customer_id}/show`);
  await button(admin, '合并').click();
  await choice(admin, '并入哪个客户').click();
  await admin.getByRole('option', { name: '嘉禾建筑有限公司' }).click();
  await button(admin, '确认合并').click();
  await expect(section(admin, '基本信息')).toContainText('曾用名嘉和建筑');
  await expect(row(section(admin, '订单'), '花园')).toHaveCount(2);

  await openFromMenu(admin, '客户');
  await button(await findInQueue(admin, '嘉和'), '编辑').click();
  await dialog(admin, '编辑客户').getByRole('combobox').click();
  await admin.getByRole('option', { name: '孙浩' }).click();
  await button(admin, '保存').click();
  await expectMessage(admin, '客户已保存');
  await expect(row(admin, '嘉禾建筑有限公司')).toContainText('孙浩');
});
