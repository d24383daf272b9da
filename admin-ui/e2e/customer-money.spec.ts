import { strFromU8, unzipSync } from 'fflate';
import { read, utils } from 'xlsx';
import { downloadFrom, photo } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { hasPoppler, printOut } from './support/paper';
import { exportReport } from './support/reports';
import { button, dialog, expectMessage, field, fileField, row, section } from './support/screen';
import { expectSound } from './support/soundness';
import { Taps } from './support/taps';

const moneyOf = (api, order) => api.call('finance', 'GET', `customers/${order.customer_id}/money/`);

const receive = (api, customerId, fields) =>
  api.call('finance', 'POST', `customers/${customerId}/receipts/`, fields);

const link = (scope, name) => scope.getByRole('link', { name, exact: true });

async function openBalances(page, taps) {
  await taps.click(link(page.getByRole('navigation', { name: '主导航' }), '报表'));
  await taps.click(page.getByRole('tab', { name: '应收款' }));
  await expect(page.getByRole('table', { name: '应收款' })).toBeVisible();
}

test('one transfer pays six orders in at most 6 taps, and is one line at the bank', async ({
  api,
  signIn,
}) => {
  const orders = [];
  for (const amount of [1000, 2000, 3000, 4000, 5000, 6000.5]) {
    orders.push(await api.createOrder(`鑫源 ${amount}`, { customer: '鑫源门窗', amount }));
  }
  const page = await signIn('finance', '/dashboard');
  const taps = new Taps();
  await openBalances(page, taps);
  await taps.fill(page.getByRole('searchbox', { name: '搜索客户' }), '鑫源');
  await expect(page.getByText('共 1 条')).toBeVisible();
  await taps.click(button(row(page, '鑫源门窗'), '登记收款'));
  const payment = dialog(page, '登记收款');
  await taps.fill(field(payment, '收款金额'), '2.1万');
  await expect(payment).toContainText('贰万壹仟元整');
  await expect(field(payment, `分配给 ${orders[5].order_number}`)).toHaveValue('6000.00');
  await expectSound(page);
  await taps.click(button(payment, '确认收款'));
  await expectMessage(page, '收款已登记');
  expect(taps.count, String(taps)).toBeLessThanOrEqual(6);
  expect(await moneyOf(api, orders[0])).toMatchObject({
    balance: '0.50',
    credit: '0.00',
    orders: [{ order_id: orders[5].id, outstanding: '0.50' }],
  });

  await page.goto(`/reports/receipts?customer_id=${orders[0].customer_id}`);
  await expect(row(page, '鑫源门窗')).toContainText(/21,000\.00.*分给 6 个订单/);
  await expectSound(page);
  expect((await exportReport(page)).rows).toMatchObject([
    { 客户: '鑫源门窗', 金额: 21000 },
    { 客户: '合计', 金额: 21000 },
  ]);

  await link(row(page, '鑫源门窗'), '鑫源门窗').click();
  await expect(row(page, '鑫源 6000.5')).toContainText('6,000.500.50');
  await button(page, '收款记录').click();
  await button(dialog(page, '收款记录'), '红冲').click();
  await field(page, '原因').fill('记错了客户');
  await button(page, '确认红冲').click();
  await expect(dialog(page, '收款记录')).toContainText('已红冲：记错了客户');
  expect((await moneyOf(api, orders[0])).orders).toHaveLength(6);
});

test('on a phone, a stale screen and a lost answer double nothing, and credit moves and is refunded', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('顺达一单', { customer: '顺达门业', amount: 8000 });
  const page = await signIn('finance', `/customers/${order.customer_id}/show`, PHONE);
  const balance = section(page, '应收款');
  await button(balance, '期初欠款').click();
  await field(page, '期初欠款').fill('1000');
  await button(page, '保存').click();
  await expect(balance).toContainText('期初欠款还差 ¥1,000.00');

  await button(balance, '登记收款').click();
  const payment = dialog(page, '登记收款');
  await field(payment, '收款金额').fill('3000');
  await expect(payment).toContainText('抵期初欠款 ¥1,000.00，分到订单 ¥2,000.00');
  await receive(api, order.customer_id, { amount: 3000, account: '工行 6688' });
  await button(payment, '确认收款').click();
  await expectMessage(payment, '刚有变动');
  await expect(payment).toContainText('未分配的预收款¥2,000.00');
  await button(payment, '确认收款').click();
  await expect(dialog(page, '请核对')).toContainText('请确认这是另一笔');
  await button(page, '返回修改').click();

  await field(payment, '收款金额').fill('4000');
  await field(payment, `分配给 ${order.order_number}`).fill('2500');
  await expect(payment).toContainText('分到订单 ¥2,500.00，留作预收款 ¥1,500.00');
  await payment.getByRole('combobox', { name: '收款账户' }).click();
  await page.getByRole('option', { name: '工行 6688' }).click();
  await fileField(payment, '收款凭证').setInputFiles(photo('回单.png'));
  await expectSound(page);
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await page.route('**/receipts/', loseAnswer, { times: 1 });
  await button(payment, '确认收款').click();
  await expect(payment).toBeHidden();
  const receipts = await api.call('finance', 'GET', `customers/${order.customer_id}/receipts/`);
  expect(receipts.results).toMatchObject([
    { amount: '4000.00', account: '工行 6688', slip_name: '回单.png' },
    { amount: '3000.00' },
  ]);

  await button(balance, '登记退款').click();
  await field(page, '退款金额').fill('500');
  await button(page, '确认退款').click();
  await expect(balance).toContainText('未分配的预收款¥3,000.00');
  await expectSound(page);
  await button(balance, '用预收款抵付').click();
  await button(page, '确认抵付').click();
  await expect(row(page, '顺达一单')).toContainText('未收2,500.00');

  await page.goto(`/orders/${order.id}?tab=money`);
  await button(page, '转为预收款').click();
  await expect(field(page, '转出金额')).toHaveValue('5500.00');
  await button(page, '确认转出').click();
  await expect(section(page, '金额与收款')).toContainText('未收¥8,000.00客户预收款¥5,500.00');
});

test('terms are copied in one tap, but no fixed date is, and a review applies credit', async ({
  api,
  signIn,
}) => {
  const details = { customer: '恒基建设', amount: 10000, status: 'order_placement_pending' };
  const first = await api.createOrder('恒基一期', details);
  const page = await signIn('finance', `/orders/${first.id}?tab=money`);
  await button(page, '付款条件').click();
  await field(page, '第 1 期比例 %').fill('95');
  await field(page, '第 2 期比例 %').fill('5');
  await page.getByRole('combobox', { name: '第 2 期到期条件' }).selectOption('固定日期');
  await page.getByLabel('第 2 期到期日期').fill('2020-06-30');
  await expectSound(page);
  const instalments = [{ name: '月结', percent: 100, after: 'last_shipment', days: 30 }];
  await api.call('admin', 'PUT', `orders/${first.id}/terms/`, { instalments });
  await button(page, '保存').click();
  await expect(dialog(page, '付款条件')).toContainText('现在的付款条件：月结 100%');
  await button(page, '已核对，继续').click();
  await button(page, '保存').click();
  await expect(row(page, '尾款 5%')).toContainText('¥500.002020/06/30 到期已到期');

  await page.goto('/dashboard');
  const todo = page.getByRole('group', { name: '款项到期未收的订单' });
  await todo.getByRole('link', { name: /恒基一期/ }).click();
  await expect(section(page, '金额与收款')).toContainText('其中已到期¥500.00');

  const second = await api.createOrder('恒基二期', details);
  await page.goto(`/orders/${second.id}?tab=money`);
  await button(page, '沿用付款条件').click();
  await button(page, '保存').click();
  await expectMessage(page, '第 2 期：请填写到期日期');
  await page.getByRole('combobox', { name: '第 2 期到期条件' }).selectOption('全部发完');
  await field(page, '第 2 期之后天数').fill('365');
  await button(page, '保存').click();
  await expect(row(page, '尾款 5%')).toContainText('全部发完后 365 天');

  await api.createOrder('恒基三期', details);
  await receive(api, first.customer_id, { amount: 3000 });
  const admin = await signIn('admin', '/admin/orders/admin-review');
  await button(row(admin, '恒基三期'), '通过').click();
  const money = section(admin, '金额与收款');
  await button(money, '沿用付款条件').click();
  await expect(money).toContainText('付款条件：定金 95%');
  await expect(money).toContainText('客户预收款¥3,000.00');
  await button(money, '用预收款抵付').click();
  await button(admin, '确认抵付').click();
  await expect(money).toContainText('已收¥3,000.00未收¥7,000.00');
  await button(admin, '确认通过').click();
  await expect(row(admin, '恒基三期')).toHaveCount(0);
});

test('thirty statements take at most 8 taps, and each has its own pages, file and picture', async ({
  api,
  signIn,
}) => {
  test.skip(!hasPoppler, 'Needs pdftoppm, from poppler-utils');
  const { from } = await api.call('finance', 'GET', 'reports/receipts/');
  const paid_on = new Date(Date.parse(from) - 86_400_000).toISOString().slice(0, 10);
  // They fill more than one page of the list.
  const names = Array.from({ length: 52 }, (_, index) => `经销商${index + 10}号`);
  for (const name of names) {
    const { id } = await api.call('admin', 'POST', 'resources/customers', { name });
    await api.call('finance', 'PUT', `customers/${id}/opening-balance/`, { amount: 5000 });
    for (let count = name === names[0] ? 45 : 0; count > 0; count--) {
      await receive(api, id, { amount: 10, paid_on });
    }
  }

  const page = await signIn('finance', '/dashboard', { overLan: true });
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  const taps = new Taps();
  await openBalances(page, taps);
  await taps.click(button(page, '全选，出对账单'));
  await taps.click(link(page, '生成对账单'));
  await taps.click(button(page, '打印'));
  expect(await page.evaluate(() => window.hasPrinted)).toBe(true);
  expect(taps.count, String(taps)).toBeLessThanOrEqual(8);

  const dealersIn = (text) => [...new Set(text.match(/经销商\d+号/g))];
  const { pages } = await printOut(page, test.info().outputPath('statements.pdf'));
  for (const name of names) {
    const own = pages.filter((text) => text.includes(name));
    expect(own.map(dealersIn)).toEqual(own.map(() => [name]));
    expect(own.map((text) => /第(\d+)页/.exec(text)[1])).toEqual(
      name === names[0] ? ['1', '2'] : ['1'],
    );
  }
  expect(pages.find((text) => text.includes(names[1]))).toContain(
    '其中已到期¥5,000.00，未到期¥0.00',
  );

  const { buffer } = await downloadFrom(button(page, '导出 Excel'));
  const files = Object.entries(unzipSync(buffer)).filter(([name]) => name.includes('经销商'));
  expect(files).toHaveLength(names.length);
  for (const [name, bytes] of files) {
    const text = Object.values(read(bytes).Sheets).map((sheet) => utils.sheet_to_csv(sheet));
    expect(dealersIn(text.join())).toEqual(dealersIn(name));
  }

  await button(page, `存为图片：${names[1]}`).click();
  const picture = page.getByRole('img', { name: new RegExp(`对账单_${names[1]}`) });
  const darkShare = await picture.evaluate(async (image) => {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    return data.filter((value) => value < 100).length / data.length;
  });
  expect(darkShare).toBeGreaterThan(0.005);
  expect(darkShare).toBeLessThan(0.2);
  const saved = await downloadFrom(link(page, '保存图片'));
  expect([saved.name.slice(-4), strFromU8(saved.buffer.subarray(1, 4))]).toEqual(['.png', 'PNG']);
});
