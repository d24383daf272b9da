import { confirmWith } from './support/corrections';
import { downloadFrom, workbook } from './support/files';
import { expect, test } from './support/fixtures';
import { openSection } from './support/order-page';
import { button, chooseAction, dialog, field, fileField, row, section } from './support/screen';
import { expectSound } from './support/soundness';
import { pasteRows } from './support/schedule';

const TABLE = [
  ['滨江花园门窗表'],
  ['楼栋', '设计编号', '洞口尺寸', '', '数量', '', '类别'],
  ['', '', '宽', '高', '左开', '右开', ''],
  ['1号楼', 'FM甲1021', 1000, 2100, 10, 12, '甲级'],
  ['', 'FM乙1221', 1200, 2100, 8, '', '乙级'],
  ['2号楼', 'FM甲1021', 1000, 2100, 5, '若干', '甲级'],
  ['合计', '', '', '', 23, 12, ''],
];

const figuresOf = (scope, title, part) =>
  scope
    .getByRole('rowgroup')
    .filter({ hasText: title })
    .getByRole('row')
    .filter({ hasText: part })
    .getByRole('cell');

test('a pasted table becomes an order, is exported, and is copied', async ({ signIn }) => {
  const page = await signIn('order_clerk', '/orders/new');
  await field(page, '项目名称').fill('明细花园');
  await page.getByRole('radio', { name: '工程订单' }).check();
  await button(page, '录入门窗明细').click();
  const editor = dialog(page, '门窗明细');
  await pasteRows(field(editor, '粘贴表格'), TABLE);
  await expect(row(editor, '第 6 行 F 列')).toContainText('“若干”：樘数必须是');
  await expect(button(editor, '读入')).toBeDisabled();
  await expectSound(page);
  await button(editor, '跳过该行').click();
  await editor.getByLabel('G 列', { exact: true }).selectOption('耐火等级');
  await editor.getByLabel('空白的楼栋').selectOption('沿用上一行');
  await expect(editor).toContainText('第 7 行 E 列的合计是 23，上面各行相加是 18');
  await editor.getByLabel('我已核对').check();
  await expect(editor.getByRole('status')).toHaveText('读到 3 行，30 樘：1号楼 30 樘');
  await button(editor, '读入').click();

  // The skipped row is typed in, by keyboard alone.
  await expect(field(editor, '第 1 行楼栋')).toBeFocused();
  for (const key of ['Control+End', 'Enter', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.type('2号楼');
  for (const text of ['FM丙0818', '８００']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(text);
  }
  for (const key of ['Tab', 'Control+d']) await page.keyboard.press(key);
  await button(editor, '确定').click();
  await expect(field(editor, '第 4 行樘数')).toBeFocused();
  await expectSound(page);
  await page.keyboard.type('5');
  await button(editor, '确定').click();
  await expect(section(page, '产品类型和数量')).toContainText('合计 35 樘');
  await fileField(page, '普通下料单').setInputFiles(await workbook());
  await button(page, '提交订单').click();

  await expect(section(page, '基本信息')).toContainText('35 樘');
  const schedule = await openSection(page, '门窗明细');
  await schedule.getByRole('searchbox').fill('800*2100');
  await expect(schedule.getByRole('table', { name: '各行进度' }).getByRole('rowheader')).toHaveText(
    [/2号楼 FM丙0818/],
  );
  await schedule.getByRole('searchbox').fill('');
  await expect(schedule).toContainText('1200×2100 · 乙级');
  await expectSound(page);
  const exported = await downloadFrom(button(schedule, '导出 Excel'));

  await chooseAction(page, '复制订单');
  await fileField(page, '普通下料单').setInputFiles({
    ...exported,
    mimeType: 'application/octet-stream',
  });
  await button(page, '修改门窗明细').click();
  await button(editor, '粘贴或读取表格').click();
  await button(editor, `读取“${exported.name}”`).click();
  await button(editor, '读入').click();
  await expect(editor).toContainText('明细没有变化');
  await button(editor, '采用新表').click();
  await button(editor, '确定').click();
  await button(page, '提交订单').click();
  await expect(await openSection(page, '门窗明细')).toContainText('4 行，35 樘');
});

test('an order under way gets a schedule, and a revised table keeps its stock', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('在制公馆', { status: 'in_production' });
  await api.receive(order, { door_frame: 7 });
  const page = await signIn('admin', `/orders/${order.id}`);
  const [form, editor] = [dialog(page, '修改订单'), dialog(page, '门窗明细')];
  const header = ['楼栋', '门编号', '洞口尺寸', '开向', '樘数'];
  await chooseAction(page, '修改订单');
  await button(form, '录入门窗明细').click();
  await pasteRows(field(editor, '粘贴表格'), [
    header,
    ['1号楼', 'FM1', '1000*2100', '左开', 4],
    ['2号楼', 'FM1', '1000*2100', '左开', 4],
    ['2号楼', 'FM2', '900*2100', '', 2],
  ]);
  await button(editor, '读入').click();
  await button(editor, '确定').click();
  await confirmWith(form, '补录明细', '保存修改');
  const recount = dialog(page, '盘点明细');
  await button(recount, '关闭').click();
  const schedule = await openSection(page, '门窗明细');
  await expect(page.getByRole('note').filter({ hasText: '门窗明细是后补的' })).toBeVisible();
  await expect(schedule).toContainText('FM2');
  await expect(schedule.getByRole('columnheader', { name: '已入库' })).toHaveCount(0);

  await button(section(page, '下一步'), '盘点明细').click();
  await button(recount, '1号楼全部已入库').click();
  await button(recount, '2号楼全部门框已入库').click();
  await expect(recount.getByRole('status')).toHaveText('门框已入库比账面多 3 樘');
  await button(recount, '2号楼全部已入库').click();
  await field(recount, '2号楼 FM1 左开 门框已入库').fill('3');
  await expect(button(recount, '2号楼全部门框已入库')).toHaveText('门框 3/6');
  await expectSound(page);
  await button(recount, '保存盘点').click();
  await expect(page.getByRole('main')).not.toContainText('明细是后补的');

  await chooseAction(page, '修改订单');
  await button(form, '修改门窗明细').click();
  await pasteRows(field(editor, '第 1 行楼栋'), [
    header,
    ['3号楼', 'FM3', '800*1800', '', 6],
    ['1#', 'FM1', '1100*2100', '左开', 3],
    ['2号楼', 'FM1', '1000*2100', '右开', 4],
  ]);
  await button(editor, '读入').click();
  await expect(button(editor, '采用新表')).toBeDisabled();
  await row(editor, '2号楼 FM1 右开').getByLabel('这一行是').selectOption({ index: 1 });
  await expect(editor).toContainText('新增 1 行、修改 2 行、删除 1 行');
  await expectSound(page);
  await button(editor, '采用新表').click();
  await field(editor, '第 2 行楼栋').fill('1号楼');
  await button(editor, '确定').click();
  await row(editor, '1号楼 FM1').getByLabel('更正笔误').check();
  await expect(editor).toContainText('1号楼 FM1 左开 的门框已入库 4 樘，樘数不能少于这个数');
  await row(editor, '1号楼 FM1').getByLabel('需要重做').check();
  await expect(editor).toContainText('将报废库存：门框 4 樘');
  await expect(button(editor, '确定')).toBeDisabled();
  await row(editor, '2号楼 FM1').getByLabel('更正笔误').check();
  await expectSound(page);
  await button(editor, '确定').click();
  await confirmWith(form, '客户改图', '保存修改');

  await expect(section(page, '变更提醒')).toContainText(
    '1号楼 FM1 左开 1000×2100 需重做，库存已报废：门框 4 樘',
  );
  const lines = schedule.getByRole('table', { name: '各行进度' });
  await expect(figuresOf(lines, '2号楼 FM1 右开', '门框')).toHaveText([
    '门框',
    '4',
    '3',
    '0',
    '0',
    '4',
  ]);
  const entry = row(await openSection(page, '时间线'), '客户改图').filter({
    hasText: '门窗明细：',
  });
  await expect(entry).toContainText(/1号楼 FM1 左开：1000×2100.*→ 1100×2100/);
  await button(entry, '还有 1 行').click();
  await expect(entry).toContainText(/2号楼 FM2：900×2100.*→ 无/);
  await chooseAction(page, '复制进度');
  await expect(field(page, '发给客户的进度')).toHaveValue(
    /订单总数：13 樘[^]*2号楼（4 樘）[^]*门框：共 4 樘，已完工 3/,
  );
});
