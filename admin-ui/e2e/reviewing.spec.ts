import { pdf } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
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
import { expectSound } from './support/soundness';

test('a reviewer sorts by due date, reads, sees the earlier reason and goes on to the next', async ({
  api,
  signIn,
}) => {
  const last = await api.createOrder('连审三期');
  await api.createOrder('连审二期', { due_date: '2031-06-01' });
  const urgent = await api.createOrder('连审一期', {
    due_date: '2031-01-01',
    customer: '恒基置业',
  });
  await api.call('technician', 'PUT', `orders/${urgent.id}/review/`, {
    status: 'technically_rejected',
    technical_review_notes: '洞口尺寸不全',
  });
  await api.call('order_clerk', 'PUT', `orders/${urgent.id}/resubmit/`, {});

  const page = await signIn('technician', '/admin/orders/review');
  await page.getByRole('searchbox').fill('连审');
  await page.getByLabel('排序').selectOption('交期最近');
  await expect(page.locator('tbody tr')).toHaveText([/一期恒基置业/, /二期/, /三期/]);

  await button(row(page, '连审一期'), '审阅').click();
  const form = dialog(page, '技术审核');
  await expect(form.getByRole('note', { name: '此前的拒绝' })).toContainText('洞口尺寸不全');
  await expect(form.locator('[data-spreadsheet]')).toBeVisible();
  await fileField(form, '技术下料单').setInputFiles(pdf('技术下料单.pdf'));
  await button(form, '通过并看下一个').click();

  await expect(form).toContainText('连审二期');
  await expect(button(form, '通过并看下一个')).toBeDisabled();
  await form.getByRole('radio', { name: '拒绝' }).check();
  await expect(field(form, '审核意见')).toHaveValue('');
  await field(form, '审核意见').fill('缺少开向');
  await button(form, '确认拒绝').click();
  await expect(page.locator('tbody tr')).toHaveText([/三期/]);
  await expect(form).toBeHidden();
  expect((await api.order(urgent.id)).status).toBe('order_placement_pending');

  await row(page, '连审三期').getByRole('link', { name: 'FD' }).click();
  await expect(section(page, '基本信息')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('连审');
  await expect(page.locator('tbody tr')).toHaveText([/三期/]);

  await test.step('a dialog reads its order, and says if the row was out of date', async () => {
    await page.route(`**/api/orders/${last.id}/`, (route) => route.abort(), { times: 1 });
    await button(row(page, '连审三期'), '审阅').click();
    await expect(form).toContainText('获取最新内容失败');
    await api.call('admin', 'POST', `orders/${last.id}/cancel/`, { reason: '客户退单' });
    await button(form, '重试').click();
    await expect(form).toContainText('订单当前状态为“已取消”，不能技术审核');
    await expect(page.locator('tbody tr')).toHaveCount(0);
  });
});

test('an admin approves several orders, and is told how each fared', async ({ api, signIn }) => {
  const orders = [];
  for (const name of ['批审甲', '批审乙', '批审丙']) {
    orders.push(await api.createOrder(name, { status: 'order_placement_pending' }));
  }
  const page = await signIn('admin', '/admin/orders/admin-review');
  await page.getByRole('searchbox').fill('批审');
  await expect(page.getByText('共 3 条')).toBeVisible();
  await page.getByRole('checkbox', { name: '选择本页全部订单' }).check();
  await button(page, '批量通过').click();
  const form = dialog(page, '批量下单审核');
  await button(form, '取消').click();
  await button(page, '批量通过').click();
  await expect(form.getByRole('listitem')).toHaveText([/批审甲/, /批审乙/, /批审丙/]);
  await api.call('admin', 'PUT', `orders/${orders[1].id}/amend/`, {
    remarks: '加急',
    reason: '客户来电',
  });

  await button(form, '确认通过 3 个订单').click();
  await expect(form.getByRole('status')).toHaveText('已通过 2 个，未通过 1 个。');
  await expect(row(form, '批审乙')).toContainText('未通过');
  await expectSound(page);
  await button(form, '完成').click();
  await expect(page.locator('tbody tr')).toHaveText([/批审乙/]);
});

test('finance sees why a batch was rejected, keeps both decisions, and a returned note is stamped', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('复审花园', {
    status: 'in_production',
    customer: '远洋地产',
  });
  await api.receive(order, { door_frame: 5 });
  const batch = await api.askToShip(order, { door_frame: 5 });
  await api.decide(batch, 'rejected', '尾款未到');
  const route = `orders/outbound-batches/${batch.id}`;
  await api.call('order_clerk', 'PUT', `${route}/resubmit/`, { outbound_file: pdf('出库单.pdf') });

  const page = await signIn('finance', '/admin/outbound-approval', PHONE);
  const card = await findInQueue(page, '复审花园');
  await expect(card).toHaveText(/^复审花园远洋地产门框 5 樘/);
  await button(card, '通过').tap();
  await expect(page.getByRole('note', { name: '此前的拒绝' })).toContainText('尾款未到');
  await expectSound(page);
  await button(page, '通过并看下一个').tap();
  await expectMessage(page, '列表里没有下一个了');

  await api.call('finance', 'POST', `${route}/return/`, {
    reason: '工地拒收',
    batch_items: [{ product_type_name: 'door_frame', quantity: 5 }],
  });
  await page.goto('/reports/outbound-decisions?q=复审花园');
  await expect(row(page, '复审花园')).toHaveText([/已通过已退门框 5 樘/, /已拒绝.*尾款未到/]);
  await page.goto(`/outbound-batches/${batch.id}/print`);
  await expect(page.locator('.stamp')).toHaveText('已退货 不得发货');
  await api.call('admin', 'POST', `orders/${order.id}/cancel/`, { reason: '客户退单' });
  await page.reload();
  await expect(page.locator('.stamp')).toHaveText('已取消 不得发货');
  await page.goto(`/orders/${order.id}`);
  await expect(section(page, '订单概要')).toHaveText('复审花园远洋地产');
});
