import { read, utils, write } from 'xlsx';
import * as xls from '../src/spreadsheets/fixtures/build-xls';
import {
  buildCuttingSheet,
  buildXlsx,
  row as sheetRow,
  sheetData,
} from '../src/spreadsheets/fixtures/build-xlsx';
import { downloadFrom, pdf } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { button, dialog, expectMessage, section } from './support/screen';
import { violationsIn } from './support/soundness';

const file = (name, bytes) => ({ name, buffer: Buffer.from(bytes) });

const TWO_SHEETS = buildXlsx({
  sheets: {
    '(草稿)': sheetData(sheetRow(['草稿'])),
    门框:
      sheetData(sheetRow(['&lt;b>宽&lt;/b>', 900]), sheetRow(['作废'], 'ht="1"')) +
      '<headerFooter><oddHeader>&amp;C以新图为准</oddHeader></headerFooter>',
    门扇: sheetData(sheetRow(['高', 2060])),
  },
});

function oldExcelFile() {
  const book = utils.book_new(utils.aoa_to_sheet([['条码', 6901234567892]]), '旧表');
  return file('旧.xls', write(book, { type: 'buffer', bookType: 'biff8' }));
}

async function orderWithSheet(api, project, technical_cutting_sheet) {
  const order = await api.createOrder(project);
  const review = { status: 'technically_approved', technical_cutting_sheet };
  await api.call('technician', 'PUT', `orders/${order.id}/review/`, review);
  return order;
}

async function preview({ api, signIn }, sheet, device = {}) {
  const order = await orderWithSheet(api, '表格预览', sheet);
  const page = await signIn('warehouse_clerk', `/orders/${order.id}?tab=files`, device);
  const card = section(page, '技术下料单');
  await button(card, '预览').click();
  return { page, card, table: card.getByRole('table', { name: '表格预览' }) };
}

test('a preview opens on the first visible sheet and offers the rest', async ({ api, signIn }) => {
  const { page, card, table } = await preview({ api, signIn }, file('两张.xlsx', TWO_SHEETS));
  await expect(table.getByRole('cell')).toHaveText(['<b>宽</b>', '900']);
  await expect(card.getByRole('tab')).toHaveText(['门框', '门扇']);
  await expect(card).toContainText('原表隐藏了 1 行');
  await expect(card).toContainText('页眉或页脚写着“以新图为准”');
  expect(await violationsIn(page, 'main')).toEqual([]);

  await button(card, '显示隐藏内容').click();
  await expect(table).toContainText('作废');
  await card.getByRole('tab', { name: '门扇' }).click();
  await expect(table.getByRole('cell')).toHaveText(['高', '2060']);
  // The reader's worker has ended. The to-dos' clock runs on every page.
  await expect
    .poll(() => page.workers().map((worker) => worker.url()))
    .toEqual([expect.stringContaining('clock.worker')]);
});

test('an old .xls file shows its values and marks, and names the rest', async ({ api, signIn }) => {
  const marked = xls.buildXls(
    [
      ...[xls.cell(0, 0, '条码'), xls.cell(0, 1, 6901234567892)],
      ...[xls.cell(1, 0, 'FM2', 1), xls.sharedCell(1, 1, 0), xls.cell(2, 0, '成本')],
      xls.comment(1, 1, '<b>复测</b>'),
      xls.drawnObject({ type: 11, row: 2, column: 1, fields: [[18, 1]], text: '右开' }),
      xls.drawnObject({ type: 8 }),
    ],
    [
      xls.font({ strike: true }),
      xls.style({ font: 1, fill: 13, diagonal: true }),
      xls.sharedStrings(xls.sharedString('900950', [0, 1], [3, 0])),
      xls.builtInName(6, 0, 1, 1),
    ],
  );
  const { page, card, table } = await preview({ api, signIn }, file('旧.xls', marked));
  const cells = table.getByRole('cell');
  await expect(cells).toHaveText([
    '条码',
    '6901234567892',
    'FM2',
    '900950批注：<b>复测</b>',
    '成本',
    '☑右开',
  ]);
  await expect(table.locator('s')).toHaveText(['FM2', '900']);
  await expect(table.locator('s').last()).toHaveCSS('text-decoration-line', 'line-through');
  await expect(cells.nth(2)).toHaveCSS('background-color', 'rgb(255, 255, 0)');
  await expect(cells.nth(2)).toHaveCSS('background-image', /linear-gradient/);
  await expect(card.getByRole('list', { name: '表格提示' }).getByRole('listitem')).toHaveText([
    /^含有图片或图形（A1）/,
    /^有 1 条批注（B2）/,
    /^打印区域之外还有内容（A3）/,
  ]);
  expect(await violationsIn(page, 'main')).toEqual([]);
});

test('a long sheet scrolls to its end on a phone, drawing few rows', async ({ api, signIn }) => {
  const sheet = file('长表.xlsx', buildCuttingSheet('一号楼', 5000));
  const { page, card, table } = await preview({ api, signIn }, sheet, PHONE);
  await expect(table.getByRole('cell', { name: '一号楼' })).toHaveAttribute('colspan', '10');
  await expect(table.getByRole('row').filter({ hasText: 'FM1001' })).toContainText('2026/3/2');

  const scroller = card.getByRole('group', { name: '工作表 下料单' });
  await scroller.scrollIntoViewIfNeeded();
  await scroller.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(table.getByRole('cell', { name: 'FM6000' })).toBeVisible();
  expect(await table.getByRole('row').count()).toBeLessThan(200);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
});

test('a PDF named .xls is refused by name, with its download', async ({ api, signIn }) => {
  const disguised = pdf('图纸.xls');
  const { card } = await preview({ api, signIn }, disguised);
  await expectMessage(card, '这是 PDF 文件，不是 Excel 表格');
  const saved = await downloadFrom(card.getByRole('link', { name: '下载文件' }));
  expect(saved).toEqual({ name: disguised.name, buffer: disguised.buffer });
});

test('a merge stops at an order with no sheet, then reports what it left out', async ({
  api,
  signIn,
}) => {
  const sheets = [
    file('一号楼.xlsx', buildCuttingSheet('一号楼', 3)),
    file('两张.xlsx', TWO_SHEETS),
    oldExcelFile(),
    file('半个.xlsx', TWO_SHEETS.subarray(0, 500)),
  ];
  const orders = [];
  for (const sheet of sheets) orders.push(await orderWithSheet(api, '合并', sheet));
  const unreviewed = await api.createOrder('还没审核');

  const page = await signIn('technician', '/orders');
  const mergeButton = page.getByRole('button', { name: '合并技术下料单' });
  await mergeButton.click();
  await expectMessage(page, '请先选择要合并的订单');
  for (const { order_number } of [unreviewed, ...orders.toReversed()]) {
    await page.getByRole('checkbox', { name: `选择 ${order_number}` }).check();
  }
  await mergeButton.click();

  const form = dialog(page, '合并技术下料单');
  await expectMessage(form, new RegExp(`没有技术下料单.*${unreviewed.order_number}`));
  await expect(button(form, '确认合并')).toBeHidden();
  await button(form, '取消选择这些订单').click();
  const saved = await downloadFrom(button(form, '确认合并'));

  await expectMessage(form, '已合并 3 个订单');
  await expectMessage(form, new RegExp(`已跳过.*${orders[3].order_number} 半个.xlsx.*已损坏`));
  await expectMessage(form, /两张.xlsx：只合并了工作表“门框”，未合并“门扇”/);
  expect(saved.name).toMatch(/^合并技术下料单_3个订单_\d{4}-\d\d-\d\d\.xlsx$/);

  const merged = read(saved.buffer).Sheets['合并技术下料单'];
  const rows = utils.sheet_to_json(merged, { header: 1, blankrows: false });
  const heading = (at) => `订单号：${orders[at].order_number}\u3000项目：合并`;
  expect(rows.map(([first]) => first)).toEqual([
    ...[heading(0), '一号楼', '序号', undefined, 1, 2, 3],
    ...[heading(1), expect.stringMatching(/^注意：只合并了.*隐藏了 1 行/), '<b>宽</b>', '作废'],
    ...[heading(2), '条码'],
  ]);
  expect(rows.at(-1)).toEqual(['条码', 6901234567892]);
});
