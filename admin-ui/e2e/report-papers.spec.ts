import { read, utils } from 'xlsx';
import { downloadFrom } from './support/files';
import { expect, test } from './support/fixtures';
import { hasPoppler, printOut } from './support/paper';
import { button, dialog, section } from './support/screen';

test.skip(!hasPoppler, 'Needs pdftoppm, from poppler-utils');

const REASON = '机密欠款未清';

const printed = async (page) =>
  (await printOut(page, test.info().outputPath('page.pdf'))).pages.join('');

/** The text of every export that the page offers. */
async function exported(page) {
  const texts = [];
  for (const control of await button(page, '导出 Excel').all()) {
    const { buffer } = await downloadFrom(control);
    texts.push(...Object.values(read(buffer).Sheets).map((sheet) => utils.sheet_to_csv(sheet)));
  }
  return texts.join();
}

const importOrders = (api, count, fields) =>
  api.call('admin', 'POST', 'orders/import/', {
    rows: Array.from({ length: count }, (_, index) => ({
      legacy_number: `${fields.project_name}${index}`,
      ordered_by: '孙浩',
      product_type_name: '门框',
      quantity: 2,
      ...fields,
    })),
  });

test('a chart of two doors has whole numbers on its scale, and its bars open their orders', async ({
  api,
  signIn,
}) => {
  await api.call('admin', 'POST', 'resources/product-types', {
    name: 'rare',
    display_name: '卷帘',
  });
  await api.createOrder('两樘', { items: { rare: 2 }, status: 'order_placement_pending' });
  const page = await signIn('finance', '/reports/monthly');
  const trend = section(page, '近十二个月（樘）');
  await trend.getByRole('combobox', { name: '产品类型' }).selectOption({ label: '卷帘' });
  const ticks = trend.getByRole('figure').getByText(/^[\d.,]+$/);
  await expect(ticks).toHaveText(['0', '1', '2']);

  await trend.locator('.MuiBarChart-element').filter({ visible: true }).click();
  await expect(dialog(page, '接单：卷帘')).toContainText('1 个订单，合计：卷帘 2 樘');
  await button(page, '关闭').click();
  await section(page, '各环节用时')
    .getByRole('figure')
    .click({ position: { x: 200, y: 20 } });
  await expect(dialog(page, '技术审核用时')).toBeVisible();
});

test('the printed monthly report has every late order, and does not deny held ones', async ({
  api,
  signIn,
}) => {
  const { late_orders, held_late_orders } = await api.call('admin', 'GET', 'reports/monthly/');
  const { id } = await api.createOrder('迟到花园', { due_date: '2020-01-01' });
  for (const order of [{ id }, ...late_orders]) {
    await api.call('admin', 'POST', `orders/${order.id}/hold/`, { scope: 'all', reason: REASON });
  }
  const held = late_orders.length + held_late_orders.length + 1;
  const page = await signIn('finance', '/reports/monthly');
  await expect(page.getByText(`共 ${held} 个订单逾期，都在暂停中`)).toBeVisible();
  expect(await printed(page)).not.toContain('没有逾期');

  await importOrders(api, 74, { project_name: '逾期小区', due_date: '2020-02-01' });
  await page.reload();
  await expect(page.getByText(`共 ${held + 74} 个订单逾期，其中 ${held} 个在暂停中`)).toBeVisible();
  const paper = await printed(page);
  expect(paper.match(/逾期小区/g)).toHaveLength(74);
  expect(paper).not.toContain('共74条');
});

test("no report, paper or export gives a hold's reason", async ({ api, signIn }) => {
  test.slow();
  const details = { customer: '欠款公司', due_date: '2020-01-01', status: 'in_production' };
  const order = await api.createOrder('暂停花园', details);
  const route = `orders/${order.id}`;
  await api.call('finance', 'PUT', `${route}/amount/`, { amount: 1000 });
  await api.call('finance', 'POST', `${route}/payments/`, { amount: 100 });
  await api.receive(order, { door_frame: 4 });
  const batch = await api.askToShip(order, { door_frame: 2 });
  await api.decide(batch, 'approved');
  const ranges = [{ first: 'XF900001', last: 'XF900002' }];
  await api.call('admin', 'PUT', `orders/outbound-batches/${batch.id}/labels/`, { ranges });
  await api.call('finance', 'POST', `${route}/hold/`, { scope: 'all', reason: REASON });
  await api.call('finance', 'POST', `customers/${order.customer_id}/hold/`, { reason: REASON });

  const page = await signIn('admin', '/reports');
  const tabs = page.getByRole('tablist', { name: '报表' }).getByRole('tab');
  await expect(tabs.filter({ hasText: '应收款' })).toBeVisible();
  // Taken from the tabs, so that a new report is covered too.
  const reports = await tabs.evaluateAll((links) => links.map((link) => link.pathname));
  const papers = [
    `/${route}/print`,
    `/outbound-batches/${batch.id}/print`,
    `/customers/${order.customer_id}/statement`,
  ];
  const found = {};
  for (const path of [...reports, ...papers]) {
    await page.goto(`${path}?customer_id=${order.customer_id}`);
    await expect(page.getByText(/欠款公司|已逾期/).first()).toBeAttached();
    found[path] = [await printed(page), await exported(page)];
    expect(found[path][0], path).toMatch(/暂停花园|欠款公司/);
    expect(found[path].join(), path).not.toContain('机密');
  }
  for (const text of [...found['/reports/production-plan'], ...found['/reports/monthly']]) {
    expect(text).toContain('该订单已全部暂停');
  }
});
