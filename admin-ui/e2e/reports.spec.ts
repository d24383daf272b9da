import { expect, PHONE, test } from './support/fixtures';
import { exportLedger, exportReport } from './support/reports';
import { button, dialog, openFromMenu, row } from './support/screen';
import { expectSound } from './support/soundness';

/** All 10 frames have left; of 10 leaves 6 are in, and a request for 2 was rejected. */
async function halfShipped(api, project) {
  const order = await api.createOrder(project, { status: 'in_production' });
  await api.receive(order, { door_frame: 10, door_leaf: 6 });
  await api.decide(await api.askToShip(order, { door_frame: 10 }), 'approved');
  await api.decide(await api.askToShip(order, { door_leaf: 2 }), 'rejected', '尾款未到');
  return order;
}

async function search(page, text, count) {
  await page.getByRole('searchbox').fill(text);
  await expect(page).toHaveURL(/q=/);
  await expect(page.getByText(`共 ${count} 条`)).toBeVisible();
}

const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });

test('the ledger is filtered, opened onto its movements and exported', async ({ api, signIn }) => {
  const order = await halfShipped(api, '月结甲');
  const deleted = await api.createOrder('月结乙', { status: 'in_production' });
  await api.receive(deleted, { door_leaf: 3 });
  await api.call('admin', 'DELETE', `orders/${deleted.id}/delete/`);

  const page = await signIn('finance');
  await openFromMenu(page, '报表');
  await search(page, '月结', 3);
  await expect(row(page, '月结乙')).toContainText('已删除');
  await expect(row(page, '月结乙').getByRole('link')).toHaveCount(0);
  await expect(page.getByRole('group', { name: '门扇合计' }).getByRole('definition')).toHaveText([
    '0',
    '9',
    '0',
    '-3',
    '6',
  ]);
  await expectSound(page);

  const ledger = await exportLedger(page);
  expect(ledger.name).toMatch(/^收发存_\d{4}-\d\d-01至\d{4}-\d\d-\d\d\.xlsx$/);
  expect(ledger.of(order)).toEqual({
    门框: { 期初: 0, 入库: 10, 出库: 10, 调整: 0, 期末: 0 },
    门扇: { 期初: 0, 入库: 6, 出库: 0, 调整: 0, 期末: 6 },
  });
  expect(ledger.rows.at(-1)).toMatchObject({ 项目名称: '月结乙', 调整: -3, 备注: '已删除' });
  expect(ledger.totals.门扇).toEqual({ 期初: 0, 入库: 9, 出库: 0, 调整: -3, 期末: 6 });

  await choose(page, '产品类型', '门框');
  await page.reload();
  await button(page, '明细').click();
  await expect(row(dialog(page, '出入库明细'), /[+-]10/)).toHaveText([/入库\+10/, /出库-10/]);
  await button(page, '关闭').click();

  await button(page, '上月').click();
  await expect(page.getByText('这段时间没有符合条件的库存或出入库记录')).toBeVisible();
});

test('on a phone, what is owed and what was decided are filtered and exported', async ({
  api,
  signIn,
}) => {
  const order = await halfShipped(api, '欠货丙');
  const page = await signIn('warehouse_clerk', '/reports/stock-on-hand', PHONE);
  await search(page, '欠货丙', 1);
  await expectSound(page);
  expect((await exportReport(page)).rows).toEqual([
    {
      订单号: order.order_number,
      项目名称: '欠货丙',
      产品类型: '门扇',
      订单数量: 10,
      已出库: 0,
      欠货: 10,
      在库: 6,
      待审批: 0,
      '库龄（天）': 0,
      '距上次发货（天）': 0,
    },
  ]);
  await choose(page, '停滞天数', '30 天及以上');
  await expect(page.getByText('没有符合条件的库存或欠货')).toBeVisible();

  await page.getByRole('tab', { name: '审批记录' }).click();
  await expect(page.getByRole('heading', { name: '审批记录' })).toBeVisible();
  await search(page, '欠货丙', 2);
  await page.getByRole('combobox', { name: '审批结果' }).selectOption('rejected');
  await expect(page.getByText('共 1 条')).toBeVisible();
  await expectSound(page);
  expect((await exportReport(page)).rows).toMatchObject([
    { 订单号: order.order_number, 产品类型: '门扇 2 樘', 数量: 2, 审批意见: '尾款未到' },
  ]);
});
