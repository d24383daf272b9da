import { read, utils } from 'xlsx';
import { scheduleOf } from './support/doors';
import { downloadFrom, pdf } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { hasPoppler, printOut } from './support/paper';
import { button, section } from './support/screen';
import { expectSound } from './support/soundness';

const AMOUNT = /7,?351,?862|2,?468,?135/;
/** Every reason and note that staff wrote for each other has this word. */
const INNER_WORDS = /机密/;

test("no sheet or export has a hold's reason, and only the statement has an amount", async ({
  api,
  signIn,
}) => {
  test.skip(!hasPoppler, 'Needs pdftotext, from poppler-utils');
  const order = await api.createOrder('临江壹号', {
    status: 'in_production',
    customer: '临江置业',
    amount: 7351862,
    order_items: undefined,
    doors: scheduleOf(1, 1, 4),
  });
  await api.receive(order, { door_frame: 4 });
  const batch = await api.askToShip(order, { door_frame: 4 });
  await api.decide(batch, 'approved', '机密意见');
  const asFinance = (path, fields) => api.call('finance', 'POST', path, fields);
  await asFinance(`orders/${order.id}/payments/`, { amount: 2468135, notes: '机密承兑' });
  await asFinance(`customers/${order.customer_id}/hold/`, { reason: '机密：客户欠款' });
  await asFinance(`orders/${order.id}/hold/`, { scope: 'all', reason: '机密：订单欠款' });

  // The admin may see everything, so whatever is missing was left off on purpose.
  const page = await signIn('admin', `/orders/${order.id}`);
  await expect(page.getByRole('main')).toContainText('机密：订单欠款');
  const exported = async () => {
    const { buffer } = await downloadFrom(button(page, '导出 Excel'));
    return Object.values(read(buffer).Sheets).map(utils.sheet_to_csv).join();
  };
  const printed = async () => {
    await expect(page.getByRole('article')).toBeVisible();
    return (await printOut(page, test.info().outputPath('sheet.pdf'))).pages.join();
  };
  const statement = `/customers/${order.customer_id}/statement`;
  for (const [path, take, proof] of [
    [`/orders/${order.id}?tab=doors`, exported, 'FM101'],
    ['/orders', exported, '临江壹号'],
    [`/orders/${order.id}/print`, printed, '已全部暂停'],
    [`/outbound-batches/${batch.id}/print`, printed, '临江置业'],
    [statement, printed, '7,351,862.00'],
    [statement, exported, '2,468,135.00'],
  ]) {
    await page.goto(path);
    const text = await take();
    expect(text).toContain(proof);
    expect(text).not.toMatch(INNER_WORDS);
    if (path !== statement) expect(text).not.toMatch(AMOUNT);
  }

  // The browser can also print any page as it stands, where a hold shows without its reason.
  for (const [path, name, proof] of [
    [`/orders/${order.id}?tab=history`, '时间线', '全部暂停'],
    [`/customers/${order.customer_id}/show`, '客户记录', '暂停发货'],
  ]) {
    await page.goto(path);
    await expect(section(page, name)).toContainText('欠款');
    const text = (await printOut(page, test.info().outputPath('page.pdf'))).pages.join();
    expect(text).toContain(proof);
    expect(text).not.toMatch(/客户欠款|订单欠款/);
  }
});

test('once an order has an amount, a technician is told why its sales file is closed', async ({
  api,
  signIn,
}) => {
  const details = { order_type: 'customer', sales_file: pdf('销售合同.pdf') };
  const order = await api.createOrder('望湖名邸', details);
  const page = await signIn('technician', `/orders/${order.id}?tab=files`, PHONE);
  await expect(section(page, '销售单').getByRole('link', { name: '下载' })).toBeVisible();

  await api.call('order_clerk', 'PUT', `orders/${order.id}/amount/`, { amount: 8000 });
  await page.reload();
  await expect(section(page, '销售单')).toContainText('只有能查看金额的人');
  await expect(section(page, '销售单').getByRole('link')).toHaveCount(0);
  await expectSound(page);

  await page.getByRole('button', { name: /通过/ }).click();
  await expect(page.getByRole('dialog')).toContainText('只有能查看金额的人');
});
