import { confirmWith } from './support/corrections';
import { workbook } from './support/files';
import { expect, test } from './support/fixtures';
import { openSection } from './support/order-page';
import { pasteRows } from './support/schedule';
import { button, chooseAction, dialog, field, fileField, section } from './support/screen';
import { expectSound } from './support/soundness';

const PRICED = [
  ['型号', '宽', '高', '数量(套)', '单价(元)', '合计'],
  ['FM甲1021', 1000, 2100, 3, 700, 2100],
  ['FM乙1221', 1200, 2100, 2, 800, 1600],
  ['安装费', '', '', 5, 60, 300],
  ['合计', '', '', '', '', 4000],
];

test('a priced table gives its doors, and offers its sum as the amount', async ({ signIn }) => {
  const page = await signIn('order_clerk', '/orders/new');
  await field(page, '项目名称').fill('报价花园');
  await page.getByRole('radio', { name: '工程订单' }).check();
  await button(page, '录入门窗明细').click();
  const editor = dialog(page, '门窗明细');
  const narrow = PRICED.map((cells) => `<tr><td>${cells.join('<td>').replace('2100', '###')}`);
  await pasteRows(field(editor, '粘贴表格'), PRICED, `<table>${narrow.join('')}</table>`);
  await expect(button(editor, '读入')).toBeDisabled();
  await expectSound(page);
  await button(editor, '跳过像是配件或费用的 1 行').click();
  await expect(editor.getByRole('status')).toHaveText('读到 2 行，5 樘');
  await button(editor, '读入').click();
  await expect(field(editor, '第 1 行高')).toHaveValue('2100');

  await pasteRows(field(editor, '第 1 行备注'), [['"带锁\n灰色"']]);
  await expect(field(editor, '第 1 行备注')).toHaveValue('带锁 灰色');
  await button(editor, '确定').click();

  const offer = (yuan) => page.getByRole('note').filter({ hasText: yuan });
  await expect(offer('¥3,700.00')).toBeVisible();
  await expect(field(page, '合同金额（选填）')).toHaveValue('');
  await button(offer('¥4,000.00'), '填为合同金额').click();
  await expectSound(page);
  await fileField(page, '普通下料单').setInputFiles(await workbook());
  await button(page, '提交订单').click();
  await expect(await openSection(page, '门窗明细')).toContainText('2 行，5 樘');
  await expect(await openSection(page, '金额与收款')).toContainText('¥4,000.00');
});

test('a line with stock whose mark changed stays one line', async ({ api, signIn }) => {
  const order = await api.createOrder('改号公馆', { status: 'in_production' });
  await api.receive(order, { door_frame: 4 });
  const page = await signIn('admin', `/orders/${order.id}`);
  const [form, editor] = [dialog(page, '修改订单'), dialog(page, '门窗明细')];
  const table = (mark, size) => [
    ['门编号', '洞口尺寸', '樘数'],
    [mark, size, 6],
  ];
  await chooseAction(page, '修改订单');
  await button(form, '录入门窗明细').click();
  await pasteRows(field(editor, '粘贴表格'), table('FM乙1021', '1000*2100'));
  await button(editor, '读入').click();
  await button(editor, '确定').click();
  await confirmWith(form, '补录明细', '保存修改');
  await expect(await openSection(page, '门窗明细')).toContainText('1 行，6 樘');

  await chooseAction(page, '修改订单');
  await button(form, '修改门窗明细').click();
  await pasteRows(field(editor, '第 1 行楼栋'), table('FM乙1022', '1000*2200'));
  await button(editor, '读入').click();
  await expect(button(editor, '采用新表')).toBeDisabled();
  // She misses it here, and the grid asks once more.
  await editor.getByLabel('这一行是').selectOption('新增的一行');
  await button(editor, '采用新表').click();
  await expect(editor).toContainText('不能删除');
  await expectSound(page);
  await editor.getByLabel('FM乙1021 改成了').selectOption({ index: 1 });
  await button(editor, '确定').click();
  await editor.getByRole('radio', { name: '更正笔误' }).check();
  await button(editor, '确定').click();
  await confirmWith(form, '编号写错', '保存修改');
  const schedule = section(page, '门窗明细');
  await expect(schedule).toContainText('FM乙1022');
  await expect(schedule).toContainText('1 行，6 樘');
});
