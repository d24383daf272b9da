import { orderWithDoors, scheduleOf } from './support/doors';
import { expect, PHONE, test } from './support/fixtures';
import { exportLedger, exportReport } from './support/reports';
import { button, chooseAction, dialog, findInQueue, openFromMenu, row } from './support/screen';
import { expectSound } from './support/soundness';
import { visit } from './support/visit';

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

const totalsOf = (page, type) =>
  page.getByRole('group', { name: `${type}合计` }).getByRole('definition');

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
  await expect(totalsOf(page, '门扇')).toHaveText(['0', '9', '0', '-3', '6']);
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
  await expect(totalsOf(page, '门扇')).toHaveText(['10', '0', '10', '6', '0']);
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
  await button(page, '筛选').tap();
  await choose(page, '停滞天数', '30 天及以上');
  await expect(page.getByText('没有符合条件的库存或欠货')).toBeVisible();

  await page.getByRole('tab', { name: '审批记录' }).click();
  await expect(page.getByRole('heading', { name: '审批记录' })).toBeVisible();
  await search(page, '欠货丙', 2);
  await expect(totalsOf(page, '门框')).toHaveText(['10', '0']);
  await button(page, '筛选').tap();
  await page.getByRole('combobox', { name: '审批结果' }).selectOption('rejected');
  await expect(page.getByText('共 1 条')).toBeVisible();
  await expectSound(page);
  const { rows, totals } = await exportReport(page);
  expect(totals).toMatchObject([{ 产品类型: '门扇', '数量（件）': 2, 审批结果: '已拒绝' }]);
  expect(rows).toMatchObject([
    { 订单号: order.order_number, 产品类型: '门扇 2 樘', '数量（件）': 2, 审批意见: '尾款未到' },
  ]);
});

test('reports stay true of a merged customer, a deleted order and a search that finds nothing', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('旧链接花园', {
    status: 'in_production',
    customer: '旧名公司',
  });
  const { customer_id: into_id } = await api.createOrder('另一单', { customer: '留存公司' });
  await api.receive(order, { door_frame: 1 });
  await api.decide(await api.askToShip(order, { door_frame: 1 }), 'approved');
  await api.call('admin', 'DELETE', `orders/${order.id}/delete/`);
  await api.call('admin', 'POST', `customers/${order.customer_id}/merge/`, { into_id });

  const page = await signIn(
    'finance',
    `/reports/outbound-decisions?customer_id=${order.customer_id}`,
  );
  await expect(page.getByRole('combobox', { name: '客户' })).toHaveValue('留存公司');
  await expect(page).toHaveURL(new RegExp(`customer_id=${into_id}$`));
  await expect(row(page, '旧链接花园')).toContainText(`${order.order_number} 已删除`);
  await expect(row(page, '旧链接花园').getByRole('link')).toHaveCount(0);

  await visit(page, `/customers/${into_id}/show`);
  await page.getByRole('link', { name: '欠货明细' }).click();
  await expect(row(page, '另一单')).toHaveText([/未开工/, /未开工/]);

  await visit(page, '/reports/balances?q=查无此人');
  await expect(page.getByText('没有找到符合条件的客户')).toBeVisible();
});

test("the parts of a schedule's doors add up as pieces, in a queue and before a deletion", async ({
  api,
  signIn,
}) => {
  const order = await orderWithDoors(api, '部件花园', scheduleOf(1, 1));
  const parts = { door_frame: 15, door_leaf: 15 };
  await api.receive(order, parts);
  await api.askToShip(order, parts);
  const page = await signIn('admin', '/admin/outbound-approval');
  await expect(await findInQueue(page, '部件花园')).toContainText('30 件');
  await visit(page, `/orders/${order.id}`);
  await chooseAction(page, '删除订单');
  await expect(dialog(page, '删除订单')).toContainText('仓库中的门框 15 樘、门扇 15 樘将被核销');
});
