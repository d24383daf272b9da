import { confirmWith, expectEffect } from './support/corrections';
import { group, openBuilding, scheduleOf } from './support/doors';
import { workbook } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { openSection } from './support/order-page';
import { hasPoppler, printOut } from './support/paper';
import { pasteRows } from './support/schedule';
import { button, chooseAction, dialog, field, fileField, row, section } from './support/screen';
import { expectSound } from './support/soundness';
import { visit } from './support/visit';

/** Building 1 has 14 lines of 12 doors, and buildings 2 and 3 have 13. */
const DOORS = scheduleOf(40, 3, 12);
const SPOILED = '2号楼 FM115 左开 门扇';

const tableOf = (doors) => [
  ['楼栋', '门编号', '洞口尺寸', '耐火等级', '开向', '樘数'],
  ...doors.map(({ building, mark, width, height, rating, hand, quantity }) => [
    building,
    mark,
    `${width}×${height}`,
    rating,
    hand,
    quantity,
  ]),
];

test('a project of 40 lines goes from a pasted table to its delivery notes', async ({
  api,
  signIn,
}) => {
  test.slow();
  const clerk = await signIn('order_clerk', '/orders/new');
  await field(clerk, '项目名称').fill('三栋花园');
  await clerk.getByRole('radio', { name: '工程订单' }).check();
  await button(clerk, '录入门窗明细').click();
  await pasteRows(field(clerk, '粘贴表格'), tableOf(DOORS));
  await button(clerk, '读入').click();
  await button(dialog(clerk, '门窗明细'), '确定').click();
  await fileField(clerk, '普通下料单').setInputFiles(await workbook());
  await button(clerk, '提交订单').click();
  await expect(await openSection(clerk, '门窗明细')).toContainText('40 行，480 樘');
  const path = new URL(clerk.url()).pathname;
  const order = await api.advance({ id: path.split('/').at(-1) }, 'in_production');

  // Building 1's frames and building 2's leaves come in, with a tap each.
  const warehouse = await signIn('warehouse_clerk', path, PHONE);
  const receive = async (choose, number) => {
    await button(section(warehouse, '下一步'), '入库').tap();
    const inbound = dialog(warehouse, '分批入库');
    await choose(inbound);
    await button(inbound, '添加入库批次').tap();
    await expect(row(inbound, number)).toBeVisible();
    await button(inbound, '关闭').tap();
  };
  await receive(async (inbound) => {
    await button(inbound, '1号楼全部门框').tap();
    await button(inbound, '2号楼全部门扇').tap();
    await expectSound(warehouse);
  }, '入库001');

  const ship = async (choice, number) => {
    await clerk.reload();
    await button(clerk, '分批出库').click();
    await button(clerk, choice).click();
    await button(clerk, '提交出库审批').click();
    await expect(row(dialog(clerk, '分批出库'), number)).toContainText('待审批');
    return (await api.order(order.id)).outbound_batches.find((one) => one.batch_number === number);
  };
  const frames = await ship('1号楼全部门框', '出库001');

  // The approver sees the lines, and the document that was made from them.
  const admin = await signIn('admin', path);
  await button(row(await openSection(admin, '出库信息'), '出库001'), '通过').click();
  const approval = dialog(admin, '出库审批通过');
  await expect(group(approval, '1号楼')).toContainText(/门框 168 樘.*FM114 右开 1500×2100/);
  await button(approval, '预览').first().click();
  await expect(admin.getByRole('row', { name: /FM114/ })).toContainText(/1500×2100.*12/);
  await button(approval, '确认通过').click();
  await expect(approval).toBeHidden();

  // The customer widens twelve doors of building 3.
  await chooseAction(admin, '修改订单');
  const [amendment, editor] = [dialog(admin, '修改订单'), dialog(admin, '门窗明细')];
  await button(amendment, '修改门窗明细').click();
  const revised = DOORS.with(39, { ...DOORS[39], width: 1850 });
  await pasteRows(field(editor, '第 1 行楼栋'), tableOf(revised));
  await button(editor, '读入').click();
  await expect(editor).toContainText('修改 1 行');
  await button(editor, '采用新表').click();
  await button(editor, '确定').click();
  await confirmWith(amendment, '客户改洞口', '保存修改');

  // Five leaves are ruined, remade and shipped with the rest.
  await warehouse.reload();
  await chooseAction(warehouse, '报废');
  const scrap = dialog(warehouse, '报废');
  await openBuilding(scrap, '2号楼');
  await field(scrap, SPOILED).fill('5');
  await expectEffect(scrap, '门扇', ['156 → 151', '324 → 329', '156 → 151']);
  await confirmWith(scrap, '受潮变形', '确认报废');
  await receive(async (inbound) => {
    await inbound.getByRole('searchbox').fill('fm115');
    await button(inbound, `${SPOILED} 全部 5 樘`).tap();
  }, '入库002');
  await api.decide(await ship('2号楼全部门扇', '出库002'), 'approved');

  await clerk.reload();
  const owed = (part) =>
    clerk
      .getByRole('table', { name: '各楼栋进度' })
      .getByRole('rowgroup')
      .filter({ hasText: '2号楼' })
      .getByRole('row', { name: part })
      .getByRole('cell')
      .last();
  await expect(owed('门框')).toHaveText('156');
  await expect(owed('门扇')).toHaveText('0');

  if (!hasPoppler) return;
  const print = async (address, caption) => {
    await visit(clerk, address);
    await expect(clerk.getByRole('table', { name: caption })).toBeVisible();
    return (await printOut(clerk, test.info().outputPath(`${caption}.pdf`))).pages;
  };
  const note = (await print(`/outbound-batches/${frames.id}/print`, '送货明细')).join('');
  for (const { mark, width, rating, hand } of DOORS.slice(0, 14)) {
    expect(note).toContain(`1号楼${mark}${width}×2100${rating}${hand}12`);
  }
  expect(note).toMatch(/合计168.*客户签收/);
  expect(note).not.toContain('2号楼');
  const jobSheet = await print(`${path}/print`, '门窗明细');
  expect(jobSheet.map((page) => page.includes('序号楼栋门编号'))).toEqual([true, true]);
  expect(jobSheet[1]).toContain('樘数门扇待完成门框待完成');
  expect(jobSheet[1]).toMatch(/FM1401850×2100.*3号楼小计156156156合计480324312/);
});
