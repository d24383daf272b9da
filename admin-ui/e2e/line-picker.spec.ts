import { confirmWith, expectEffect } from './support/corrections';
import {
  firstLines,
  group,
  openBuilding,
  orderWithDoors,
  scheduleOf,
  stockOf,
} from './support/doors';
import { pdf } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { openSection } from './support/order-page';
import { button, chooseAction, dialog, field, row, section } from './support/screen';
import { expectSound } from './support/soundness';

test('2,000 lines are received, reversed in part and recounted on a phone', async ({
  api,
  signIn,
}) => {
  test.slow();
  const order = await orderWithDoors(api, '两千行花园', scheduleOf(2000, 4, 2));
  const page = await signIn('warehouse_clerk', `/orders/${order.id}`, PHONE);
  await button(section(page, '下一步'), '入库').tap();
  const inbound = dialog(page, '分批入库');

  await button(inbound, '1号楼全部门框').tap();
  await expect(field(inbound, '门框入库数量')).toHaveValue('1000');
  await field(inbound, '门扇入库数量').fill('4001');
  await button(inbound, '添加入库批次').tap();
  await expect(inbound).toContainText('门扇：入库数量不能超过该产品类型的剩余数量 4000 樘');
  await field(inbound, '门扇入库数量').fill('5');
  await expect(inbound).toContainText('门扇的总数按顺序填到了 1号楼 FM101 左开 2 樘、');
  await openBuilding(inbound, '1号楼');
  await expect(group(inbound, '1号楼').getByRole('listitem')).toHaveCount(30);
  await expect(field(inbound, '1号楼 FM103 左开 门扇')).toHaveValue('1');
  await field(inbound, '1号楼 FM102 右开 门扇').fill('1');
  await expect(field(inbound, '门扇入库数量')).toHaveValue('4');
  await button(inbound, '添加入库批次').tap();
  await expect(inbound).toContainText('请核对总数填到的各行');
  await button(inbound, '与实物相符').tap();
  await button(inbound, '添加入库批次').tap();
  const receipt = row(section(inbound, '入库记录'), '入库001');
  await expect(receipt).toContainText('门框 1000 樘、门扇 4 樘');
  // The next batch's form comes once its lines are read, and moves the receipt down.
  await expect(button(inbound, '1号楼全部门扇')).toHaveText('门扇 0/996');

  await button(receipt, '红冲').tap();
  const reversal = dialog(page, '红冲入库批次');
  await expectEffect(reversal, '门框', ['1000 → 0', '3000 → 4000', '1000 → 0']);
  await button(reversal, '1号楼全部门框').tap();
  await field(reversal, '门扇红冲数量').fill('1');
  await button(reversal, '与实物相符').tap();
  await expectEffect(reversal, '门框', ['1000', '3000', '1000']);
  await expectSound(page);
  await confirmWith(reversal, '多数了一扇', '确认红冲');
  await expect(receipt).toContainText(/部分红冲.*红冲 门扇 1 樘：多数了一扇/);
  await button(inbound, '关闭').tap();
  await expect(await openSection(page, '时间线')).toContainText('多数了一扇');
  await expect(section(page, '时间线')).not.toContainText('已红冲');

  await chooseAction(page, '盘点明细');
  const recount = dialog(page, '盘点明细');
  await openBuilding(recount, '1号楼');
  await field(recount, '1号楼 FM101 左开 门扇已入库').fill('0');
  await expect(recount.getByRole('status')).toHaveText('门扇已入库比账面少 1 樘');
  await button(recount, '保存盘点').tap();
  await expect(recount).toContainText('合计必须保持不变');
  await field(recount, '1号楼 FM102 右开 门扇已入库').fill('2');
  await confirmWith(recount, '左右开记反了', '保存盘点');
  expect(await stockOf(api, order, 'door_leaf', 3)).toEqual([
    [0, 0, 0],
    [2, 0, 0],
    [1, 0, 0],
  ]);
});

test('a rejected batch keeps its lines, and ruined doors come back as scrap', async ({
  api,
  signIn,
}) => {
  const order = await orderWithDoors(api, '退回报废苑', scheduleOf(2, 2, 5));
  await api.receive(order, { door_frame: 10 });
  const { batch } = await api.call('order_clerk', 'POST', `orders/${order.id}/outbound-batches/`, {
    batch_number: '第一车',
    doors: await firstLines(api, order, [{ door_frame: 5 }, { door_frame: 1 }]),
    outbound_file: pdf('出库单.pdf'),
  });
  await api.decide(batch, 'rejected', '2号楼先发');

  const page = await signIn('admin', `/orders/${order.id}`);
  const shipment = row(await openSection(page, '出库信息'), batch.batch_number);
  await button(shipment, '重新提交').click();
  const resubmit = dialog(page, '重新提交出库批次');
  await expect(field(resubmit, '2号楼 FM102 右开 门框')).toHaveValue('1');
  await field(resubmit, '1号楼 FM101 左开 门框').fill('1');
  await button(resubmit, '2号楼 FM102 右开 门框 全部 5 樘').click();
  await expectSound(page);
  await button(resubmit, '重新提交').click();
  await expect(shipment).toContainText('待审批');
  await api.decide(batch, 'approved');

  await page.reload();
  await button(shipment, '登记退货').click();
  const form = dialog(page, '登记退货');
  await field(form, '2号楼 FM102 右开 门框').fill('2');
  await form.getByLabel('已损坏，退回后直接报废').check();
  await expectEffect(form, '门框', ['6 → 4', '10 → 8', '0 → 2']);
  await confirmWith(form, '卸车摔坏', '确认退货');
  await expect(shipment).toContainText('退货并报废 门框 2 樘：卸车摔坏');
  await button(shipment, '查看明细').click();
  await expect(group(shipment, '2号楼')).toContainText('门框 5 樘（已退货门框 2 樘）');
  expect(await stockOf(api, order, 'door_frame', 2)).toEqual([
    [5, 0, 1],
    [3, 0, 3],
  ]);
});

test('without a schedule, a receipt is reversed around what has shipped, and stock is scrapped', async ({
  api,
  signIn,
}) => {
  const items = { door_frame: 120 };
  const order = await api.createOrder('多录小区', { status: 'in_production', items });
  const receipt = await api.receive(order, { door_frame: 100 });
  await api.decide(await api.askToShip(order, { door_frame: 6 }), 'approved');

  const page = await signIn('warehouse_clerk', `/orders/${order.id}`);
  await button(row(await openSection(page, '入库信息'), receipt.batch_number), '红冲').click();
  await button(dialog(page, '不能整批红冲'), '红冲未被占用的部分（门框 94 樘）').click();
  const reversal = dialog(page, '红冲入库批次');
  await field(reversal, '门框红冲数量').fill('90');
  await expectEffect(reversal, '门框', ['100 → 10', '20 → 110', '94 → 4']);
  await confirmWith(reversal, '多按了一个 0', '确认红冲');
  await expect(section(page, '入库信息')).toContainText('红冲 门框 90 樘');

  await chooseAction(page, '报废');
  const scrap = dialog(page, '报废');
  await field(scrap, '门框报废数量').fill('3');
  await expectEffect(scrap, '门框', ['10 → 7', '110 → 113', '4 → 1']);
  await confirmWith(scrap, '叉车撞坏', '确认报废');
  expect((await api.order(order.id)).total_inbound_quantity).toBe(7);
});
