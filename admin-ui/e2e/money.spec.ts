import { read, utils } from 'xlsx';
import { downloadFrom, workbook } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { openSection } from './support/order-page';
import { hasPoppler, printOut } from './support/paper';
import {
  button,
  chooseAction,
  dialog,
  expectMessage,
  field,
  fileField,
  findInQueue,
  openFromMenu,
  openTab,
  row,
  section,
} from './support/screen';
import { expectSound } from './support/soundness';

const MONEY = '金额与收款';

test('finance holds an unpaid truck, records the payment, releases it and approves', async ({
  api,
  signIn,
}) => {
  const customer = '明远建设';
  const order = await api.createOrder('明远公馆', {
    status: 'in_production',
    customer,
    amount: 20000,
  });
  await api.createOrder('明远仓库', { customer, amount: 5000 });
  await api.receive(order, { door_frame: 10, door_leaf: 10 });
  await api.askToShip(order, { door_frame: 10, door_leaf: 2 });

  const page = await signIn('finance', `/orders/${order.id}`);
  await chooseAction(page, '暂停订单');
  await field(page, '原因').fill('进度款未到');
  await button(page, '确认暂停').click();
  await expect(section(page, '暂停提醒')).toContainText('进度款未到');

  await openFromMenu(page, '出库审批');
  await (await findInQueue(page, '明远公馆')).getByRole('button', { name: '通过' }).click();
  const approval = page.getByRole('dialog', { name: /出库审批/ });
  const money = section(approval, MONEY);
  await expect(money).toContainText('明远建设全部订单未收¥25,000.00');
  await expect(money).toContainText('连同本批将发出 60%（按数量），已收款 0%，发货比收款多');
  await expect(button(approval, '确认通过')).toBeDisabled();
  await expectSound(page);

  await button(money, '登记收款').click();
  const payment = dialog(page, '登记收款');
  for (const [typed, shown] of [
    ['12,000.5', '¥12,000.50（壹万贰仟元伍角整）'],
    ['12,5', '请用数字填写'],
    ['１２０００', '¥12,000.00'],
    ['￥12001', '¥12,001.00'],
    ['1.2万', '¥12,000.00（壹万贰仟元整）'],
  ]) {
    await field(payment, '收款金额').fill(typed);
    await expect(payment).toContainText(shown);
  }
  await button(payment, '确认收款').click();
  await expect(money).toContainText('明远建设全部订单未收¥13,000.00');
  await expect(money).toContainText(/已收款 60%$/);

  await button(approval, '解除暂停').click();
  await field(page, '原因').fill('进度款已到');
  await button(page, '确认解除').click();
  await button(approval, '确认通过').click();
  await expectMessage(page, '审批通过');
  expect((await api.order(order.id)).outbound_batches[0].approval_status).toBe('approved');

  const warehouse = await signIn('warehouse_clerk', `/orders/${order.id}`);
  await expect(await openSection(warehouse, '出库信息')).toBeVisible();
  await expect(warehouse.getByRole('main')).not.toContainText(/¥|合同金额/);
});

test("a clerk's amount reaches the placement review", async ({ api, signIn }) => {
  const page = await signIn('order_clerk', '/orders/new');
  await field(page, '项目名称').fill('澄湖书院');
  await page.getByRole('radio', { name: '工程订单' }).check();
  await field(page, '合同金额（选填）').fill('8.65万');
  await page.getByRole('checkbox', { name: '门框', exact: true }).check();
  await field(page, '门框数量').fill('20');
  await fileField(page, '普通下料单').setInputFiles(await workbook());
  await button(page, '提交订单').click();
  await expect(await openSection(page, MONEY)).toContainText('合同金额¥86,500.00');
  await expect(button(page, '登记收款')).toHaveCount(0);

  const order = new URL(page.url()).pathname.slice(1);
  await api.call('technician', 'PUT', `${order}/review/`, {
    status: 'technically_approved',
    technical_cutting_sheet: await workbook(),
  });
  const admin = await signIn('admin', '/admin/orders/admin-review');
  await (await findInQueue(admin, '澄湖书院')).getByRole('button', { name: '通过' }).click();
  await expect(section(admin, MONEY)).toContainText('未收¥86,500.00');

  await api.call('order_clerk', 'PUT', `${order}/amount/`, { amount: 80000, reason: '让利' });
  await button(admin, '确认通过').click();
  await expectMessage(admin, '跟单员修改了合同金额');
  await expect(section(admin, MONEY)).toContainText('未收¥80,000.00');
});

test('on a phone, a doubled payment is questioned and voided, and a short close is repriced', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('半山别院', { status: 'in_production', amount: 10000 });
  await api.receive(order, { door_frame: 10 });
  await api.decide(await api.askToShip(order, { door_frame: 10 }), 'approved');
  await api.call('finance', 'POST', `orders/${order.id}/payments/`, { amount: 6000 });

  const page = await signIn('admin', `/orders/${order.id}`, PHONE);
  const money = await openSection(page, MONEY);
  await button(money, '登记收款').click();
  await field(page, '收款金额').fill('6000');
  await button(page, '确认收款').dblclick({ delay: 80 });
  await expect(dialog(page, '请核对')).toContainText('请确认这是另一笔');
  // On a slower screen, the second click lands on one of the question's own buttons.
  await button(page, '返回修改').dispatchEvent('click', { detail: 2 });
  await button(page, '仍然提交').dispatchEvent('click', { detail: 2 });
  await button(page, '仍然提交').click();
  await expect(money).toContainText('多收¥2,000.00');
  await button(money, '红冲').last().click();
  await field(page, '原因').fill('重复登记');
  await button(page, '确认红冲').click();
  await expect(money).toContainText('未收¥4,000.00');

  await chooseAction(page, '结案');
  await button(dialog(page, '提前结案'), '修改合同金额').click();
  const change = dialog(page, '修改合同金额');
  await field(change, '新的合同金额').fill('5000');
  await field(change, '原因').fill('只发了门框');
  await button(change, '保存').click();
  await expect(dialog(page, '提前结案')).toContainText('合同金额 ¥5,000.00');
  await field(page, '原因').fill('门扇不要了');
  await field(page, '订单号').fill(order.order_number);
  await button(page, '确认结案').click();
  await expectMessage(page, '订单已结案');

  await button(money, '登记退款').click();
  await field(page, '退款金额').fill('1000');
  await button(page, '确认退款').click();
  await expect(money).toContainText('未收¥0.00');
  await expectSound(page);
});

test('the balances lead to a statement, which is exported and printed with no inner notes', async ({
  api,
  signIn,
}) => {
  test.skip(!hasPoppler, 'Needs pdftoppm, from poppler-utils');
  const details = { status: 'in_production', customer: '九州城投', amount: '9999999999.99' };
  const order = await api.createOrder('九州国际会展中心二期地下车库', details);
  await api.receive(order, { door_frame: 10, door_leaf: 10 });
  await api.decide(await api.askToShip(order, { door_frame: 4, door_leaf: 3 }), 'approved');
  for (let count = 0; count < 30; count++) {
    const payment = { amount: '111111111.11', notes: '内部备注' };
    await api.call('finance', 'POST', `orders/${order.id}/payments/`, payment);
  }

  const page = await signIn('finance', '/reports');
  await openTab(page, '应收款');
  // Nothing is due while the order has not all shipped.
  await expect(row(page, '九州城投').getByRole('cell')).toContainText([
    '九州城投',
    /^-$/,
    '6,666,666,666.69',
  ]);
  await expectSound(page);
  await row(page, '九州城投').getByRole('link', { name: '对账单' }).click();
  await button(page, '今年').click();
  await expect(page.getByRole('article', { name: '对账单' })).toContainText('/01/01 至');
  await expectSound(page);

  const { buffer } = await downloadFrom(button(page, '导出 Excel'));
  const rows = utils.sheet_to_json(Object.values(read(buffer).Sheets)[0], { range: 1 });
  expect(rows).toHaveLength(36);
  expect(rows.at(-1)).toMatchObject({ 类别: '未到期', 应收余额: 6666666666.69 });
  expect(rows.at(-3)).toMatchObject({
    合同金额: 9999999999.99,
    收款: 3333333333.3,
    应收余额: 6666666666.69,
  });

  const { size, pages } = await printOut(page, test.info().outputPath('statement.pdf'));
  expect(size).toBe('A4');
  expect(pages.length).toBeGreaterThan(1);
  expect(pages[0]).toContain('门框4樘');
  for (const text of ['应收余额', '贵方未付¥6,666,666,666.69', '客户盖章']) {
    expect(pages.at(-1)).toContain(text);
  }
  expect(pages.join() + JSON.stringify(rows)).not.toMatch(/内部备注|已导出/);

  await page.setViewportSize(PHONE.viewport);
  const closing = row(page, '期末余额').getByRole('cell').last();
  await expect
    .poll(() => closing.evaluate((cell) => cell.getBoundingClientRect().right))
    .toBeLessThan(PHONE.viewport.width);
});
