import { expect, PHONE, test } from './support/fixtures';
import { makeOld } from './support/old-browser';
import { hasPoppler, printOut } from './support/paper';
import { exportReport } from './support/reports';
import { button, dialog, section } from './support/screen';
import { expectSound } from './support/soundness';
import { visit } from './support/visit';

test('a cell of the plan opens its orders, and the export and the paper agree with it', async ({
  signIn,
}, testInfo) => {
  const page = await signIn('warehouse_clerk', '/reports');
  await page.getByRole('tab', { name: '排产' }).click();
  const cell = page.getByRole('button', { name: /^全部 门框 \d+$/ });
  const frames = Number(await cell.innerText());
  await expectSound(page);

  const { rows, totals } = await exportReport(page);
  expect(totals.at(-1)).toMatchObject({ 交期: '全部', 门框: frames });
  expect(rows.reduce((sum, row) => sum + row['门框'], 0)).toBe(frames);
  const orders = rows.filter((row) => row['门框'] > 0);
  if (hasPoppler) {
    const { pages } = await printOut(page, testInfo.outputPath('plan.pdf'));
    expect(pages.join()).toContain(orders[0]['订单号']);
  }

  await page.getByRole('button', { name: `全部 订单数 ${rows.length}` }).click();
  await expect(dialog(page, '全部 订单数')).toContainText(`${rows.length} 个订单`);
  await button(page, '关闭').click();
  const unstarted = rows.filter((row) => !/生产中|入库/.test(row['状态']));
  const pieces = unstarted.reduce((sum, row) => sum + row['合计（件）'], 0);
  await page.getByRole('button', { name: `全部 其中未开工 ${pieces}` }).click();
  await expect(dialog(page, '全部 其中未开工').getByRole('link')).toHaveText(
    unstarted.map((row) => row['订单号']),
  );
  await button(page, '关闭').click();

  await cell.click();
  const list = dialog(page, '全部 门框');
  await expect(list).toContainText(`${orders.length} 个订单，待生产门框 ${frames} 樘`);
  await list.getByRole('link', { name: orders[0]['订单号'] }).click();
  await expect(page).toHaveURL(/\/orders\/\d+$/);
});

test('the monthly report reads on an old phone, explains itself, and hides money from a technician', async ({
  signIn,
}) => {
  const page = await signIn('finance', '/console', PHONE);
  await makeOld(page);
  await page.getByRole('link', { name: /^经营月报/ }).click();
  await expect(section(page, '合同金额与收款').getByRole('figure')).toContainText('收款（万元）');
  const thisMonth = /(\d+) 月/.exec(await page.getByText(/月，截至/).innerText())[1];
  const labels = section(page, '近十二个月（樘）')
    .getByRole('figure')
    .getByText(/^\d+月$/);
  await expect(labels.filter({ visible: true }).last()).toHaveText(`${thisMonth}月`);
  await expectSound(page);

  await button(section(page, '当月概况'), '怎么算的').click();
  await expect(page.getByRole('note')).toContainText('承诺交期是下单审核通过或导入时的交货日期');
  const trend = section(page, '近十二个月（樘）');
  await trend.getByRole('combobox', { name: '产品类型' }).selectOption({ label: '门框' });
  await button(trend, '看表格').click();
  const before = (await trend.getByRole('row').nth(11).innerText()).trim().split(/\s+/);
  await button(page, '上个月').click();
  await expect(page).toHaveURL(new RegExp(`month=${before[0]}$`));
  const ordered = page.getByRole('group', { name: '接单（樘）' });
  await button(ordered, `${before[0]} 接单：门框 ${before[1]}`).click();
  await expect(dialog(page, '接单：门框')).toContainText(`合计：门框 ${before[1]} 樘`);
  await expectSound(page);

  const technician = await signIn('technician');
  await visit(technician, '/reports/monthly');
  await expect(section(technician, '各环节用时')).toBeVisible();
  await expect(section(technician, '合同金额与收款')).toHaveCount(0);
});
