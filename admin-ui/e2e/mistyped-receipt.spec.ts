import { confirmWith, expectEffect } from './support/corrections';
import { pdf } from './support/files';
import { expect, test } from './support/fixtures';
import { openSection } from './support/order-page';
import { exportLedger } from './support/reports';
import { button, dialog, field, fileField, findInQueue, row, section } from './support/screen';
import { expectSound } from './support/soundness';
import { visit } from './support/visit';

test("a receipt of 100 that should be 10 is put right, and the month's ledger adds up", async ({
  api,
  signIn,
}) => {
  test.slow();
  const project = '错录家园';
  const order = await api.createOrder(project, {
    status: 'in_production',
    items: { door_frame: 120 },
  });
  const warehouse = await signIn('warehouse_clerk', `/orders/${order.id}?tab=batches`);
  const inbound = dialog(warehouse, '分批入库');
  const receive = async (quantity) => {
    await field(inbound, '入库数量').fill(quantity);
    await button(inbound, '添加入库批次').click();
    await expect(row(inbound, `门框 ${quantity} 樘`)).toBeVisible();
  };

  // The warehouse mistypes, and a shipment reserves doors that do not exist.
  await button(section(warehouse, '下一步'), '入库').click();
  await receive('100');
  const tooMany = await api.askToShip(order, { door_frame: 40 });
  await expect(warehouse.getByText(tooMany.batch_number).first()).toBeAttached();

  await button(row(inbound, '门框入库001'), '红冲').click();
  const blocked = dialog(warehouse, '不能整批红冲');
  await expect(blocked.getByRole('alert')).toContainText(`${tooMany.batch_number}（待审批）`);
  await expect(button(blocked, '撤回')).toHaveCount(0);
  await expectSound(warehouse);

  // The clerk withdraws it.
  const clerk = await signIn('order_clerk', '/outbound?batches=mine');
  const mine = dialog(clerk, '我的批次');
  await button(await findInQueue(mine, project), '撤回').click();
  const withdrawal = dialog(clerk, '撤回出库申请');
  await expectEffect(withdrawal, '门框', ['100', '40 → 0', '60 → 100']);
  await expectSound(clerk);
  await confirmWith(withdrawal, '仓库数量有误', '确认撤回');
  await expect(row(mine, project)).toContainText('已撤回');
  await button(mine, '关闭').click();
  await expect(mine).toBeHidden();
  await expect(await findInQueue(clerk, project)).toContainText('无出库批次');

  // The warehouse's dialog, still open, now offers the reversal.
  const reversal = dialog(warehouse, '红冲入库批次');
  await expectEffect(reversal, '门框', ['100 → 0', '20 → 120', '100 → 0']);
  await expect(reversal).toContainText('部分入库 → 生产中');
  await button(reversal, '确认红冲').click();
  await expect(reversal).toContainText('请填写原因');
  await expectSound(warehouse);
  await confirmWith(reversal, '多按了一个 0', '确认红冲');
  const original = row(inbound, '门框入库001');
  await expect(original.getByRole('deletion')).toHaveText('门框 100 樘');
  await expect(original).toContainText('红冲：多按了一个 0');
  await expect(button(original, '红冲')).toHaveCount(0);
  await receive('10');

  // Six of the ten leave.
  await visit(clerk, `/orders/${order.id}`);
  await expect(row(await openSection(clerk, '出库信息'), tooMany.batch_number)).toContainText(
    '撤回：仓库数量有误',
  );
  await button(clerk, '分批出库').click();
  await field(clerk, '出库数量').fill('6');
  await fileField(clerk, '出库单').setInputFiles(pdf());
  await button(clerk, '提交出库审批').click();
  await expect(row(dialog(clerk, '分批出库'), '门框 6 樘')).toContainText('待审批');
  const finance = await signIn('finance', '/admin/outbound-approval');
  await button(await findInQueue(finance, project), '通过').click();
  await button(finance, '确认通过').click();
  await expect(finance.getByRole('dialog')).toBeHidden();

  // The ledger counts the receipt as corrected, and closes on what is really there.
  await visit(finance, '/reports/stock-ledger');
  await expect(finance.getByRole('table', { name: '收发存' })).toBeVisible();
  const ledger = await exportLedger(finance);
  expect(ledger.of(order)).toEqual({ 门框: { 期初: 0, 入库: 10, 出库: 6, 调整: 0, 期末: 4 } });
  for (const { 期初, 入库, 出库, 调整, 期末 } of ledger.rows) {
    expect(期初 + 入库 - 出库 + 调整).toBe(期末);
  }
  const frames = ledger.rows.filter((line) => line['产品类型'] === '门框');
  expect(ledger.totals['门框']['期末']).toBe(frames.reduce((sum, line) => sum + line['期末'], 0));
});
