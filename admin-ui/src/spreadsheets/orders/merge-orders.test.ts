import { strFromU8, strToU8, unzipSync } from 'fflate';
import { rangeAddress } from '../addresses';
import {
  buildCuttingSheet,
  buildXlsx,
  builtInFormats,
  merges,
  row,
  sheetData,
} from '../fixtures/build-xlsx';
import { texts } from '../fixtures/texts';
import { PLAIN_BORDERS } from '../model';
import { readWorkbook } from '../read/read-workbook';
import { REFUSALS, SheetError } from '../refusals';
import { runTask } from '../worker/tasks';
import { mergeOrders } from './merge-orders';

const xlsx = (xml, options = {}) => buildXlsx({ sheets: { 下料: xml }, ...options });

async function merge(contents, signal = new AbortController().signal) {
  const files = Object.keys(contents).map((name, at) => ({
    orderNumber: `FD${at + 1}`,
    projectName: '=1+1',
    url: name,
    name,
  }));
  const fetchFile = async (url) => {
    signal.throwIfAborted();
    if (!contents[url]) throw new SheetError('文件加载失败');
    return contents[url];
  };
  const result = await mergeOrders(files, { run: runTask, fetchFile, signal, onProgress() {} });
  const sheet = result.workbook && (await readWorkbook(result.workbook)).sheets[0];
  const list = (remarks) => remarks.map(({ file, text }) => `${file.name} ${text}`);
  return { ...result, sheet, skipped: list(result.skipped), cautions: list(result.cautions) };
}

test('each order is a block under its heading, on its own page, with its merges', async () => {
  const titled = (title) => xlsx(sheetData(row([title]), row(['宽', 900])) + merges('A1:F1'));
  const { sheet, workbook } = await merge({ 'a.xlsx': titled('甲'), 'b.XLSX': titled('乙') });

  expect(sheet.name).toBe('合并技术下料单');
  expect(texts(sheet).map((cells) => cells.join(' ').trim())).toEqual([
    '订单号：FD1\u3000项目：=1+1',
    '甲',
    '宽 900',
    '',
    '订单号：FD2\u3000项目：=1+1',
    '乙',
    '宽 900',
  ]);
  expect(sheet.merges.map(rangeAddress)).toEqual(['A1:G1', 'A2:F2', 'A5:G5', 'A6:F6']);
  const xml = strFromU8(unzipSync(workbook)['xl/worksheets/sheet1.xml']);
  expect(xml.match(/<brk id="\d+"/g)).toEqual(['<brk id="4"']);
});

test('values, styles, heights and widths of an .xlsx come through unchanged', async () => {
  const bytes = buildCuttingSheet('一号楼', 5);
  const [source] = (await readWorkbook(bytes)).sheets;
  const { sheet } = await merge({ 'a.xlsx': bytes });
  source.rows.forEach(({ cells, height }, at) => {
    const copy = sheet.rows[at + 1];
    expect(copy.height).toBe(height);
    expect(copy.cells.map(({ text }) => text)).toEqual(cells.map(({ text }) => text));
    expect(copy.cells.map(({ style }) => style)).toMatchObject(
      cells.map(({ style }) => JSON.parse(JSON.stringify(style))),
    );
  });
  expect(sheet.rows[4].cells[2].value).toBe(910);
  expect(sheet.columns[9].width).toBe(20);
});

test('1904 and 1900 dates agree, long codes keep their digits and hidden rows stay hidden', async () => {
  const dated = (serial, uses1904) =>
    xlsx(sheetData(row([`<c s="1"><v>${serial}</v></c>`, 6901234567892], 'hidden="1"')), {
      styles: builtInFormats(14),
      uses1904,
    });
  const { sheet } = await merge({ 'a.xlsx': dated(42969, true), 'b.xlsx': dated(44431, false) });
  for (const copy of [sheet.rows[2], sheet.rows[6]]) {
    expect(copy).toMatchObject({
      hidden: true,
      cells: [
        { value: 44431, text: '2021/8/23' },
        { value: 6901234567892, style: { format: '0' } },
      ],
    });
  }
  expect(sheet.columns[1].width).toBeGreaterThan(13);
});

test('a source without styles gets plain borders, and a long note gets room', async () => {
  const html = `<table><tr><td colspan=2>一<br>二<br>三<tr><td>宽<td></table>`;
  const { sheet } = await merge({ 'a.xls': strToU8(html) });
  expect(sheet.rows[2].cells[1].style.borders).toMatchObject(PLAIN_BORDERS);
  expect(sheet.rows[1].cells[0].style.alignment.wrapText).toBe(true);
  expect(sheet.rows[1].height).toBeGreaterThan(40);
});

test('unlike sheets are narrowed to fit the page: text wraps and numbers keep their room', async () => {
  const wideAt = (column, cells) =>
    xlsx(`<cols><col min="${column}" max="${column}" width="150"/></cols>` + sheetData(row(cells)));
  const { sheet } = await merge({
    'a.xlsx': wideAt(1, ['注'.repeat(70), 1, 6901234567892]),
    'b.xlsx': wideAt(2, [1, 2, 3]),
  });
  expect(sheet.columns.map(({ width }) => width)).toEqual([75, 75, 14]);
  expect(sheet.rows[1].cells[0].style.alignment.wrapText).toBe(true);
  expect(sheet.rows[1].height).toBe(31);
});

test('a row with no height of its own is high enough for its font', async () => {
  const styles = '<fonts><font><sz val="20"/></font></fonts><cellXfs><xf/></cellXfs>';
  const { sheet } = await merge({ 'a.xlsx': xlsx(sheetData(row([900])), { styles }) });
  expect(sheet.rows[1].height).toBe(26);
});

test('hidden cells are not printed, even where another order needs their column', async () => {
  const hiding = xlsx('<cols><col min="2" max="2" hidden="1"/></cols>' + sheetData(row([1, 2, 3])));
  const alike = await merge({ 'a.xlsx': hiding, 'b.xlsx': hiding });
  expect(alike.sheet.columns[1].hidden).toBe(true);
  expect(alike.cautions[0]).toBe('a.xlsx 原表隐藏了 1 列，未打印');

  const mixed = await merge({ 'a.xlsx': hiding, 'b.xlsx': xlsx(sheetData(row([1, 2]))) });
  expect(mixed.sheet.columns[1].hidden).toBe(false);
  const printed = mixed.sheet.rows.map(({ cells }) => cells.map(({ text }) => text).join('|'));
  expect(printed).toEqual(expect.arrayContaining(['1||3', expect.stringMatching(/^1\|2/)]));
  expect(mixed.cautions).toEqual(['a.xlsx 原表隐藏了 1 列，未打印']);
});

test('the report names every skipped file and everything left out', async () => {
  const cells = sheetData(row(['<c><f>1+1</f></c>', '<c t="e" vm="1"><v>#VALUE!</v></c>']));
  const { mergedCount, skipped, cautions } = await merge({
    'a.pdf': strToU8('%PDF-'),
    'b.xls': strToU8('%PDF-'),
    'c.xlsx': undefined,
    'd.xlsx': buildXlsx({ sheets: { 门框: cells, 门扇: cells, Sheet3: '', '(旧)': cells } }),
  });
  expect(mergedCount).toBe(1);
  expect(skipped).toEqual([
    'a.pdf 不是 Excel 表格，请单独下载打印',
    `b.xls ${REFUSALS.pdf}`,
    'c.xlsx 文件加载失败',
  ]);
  expect(cautions[0].split('；')).toEqual([
    'd.xlsx 只合并了工作表“门框”，未合并“门扇”',
    '未合并隐藏的工作表“(旧)”',
    '有 1 个公式没有保存计算结果（A1），已标为“#未计算”',
    expect.stringContaining('含有图片'),
  ]);
});

test('a file that would pass the total limit is skipped', async () => {
  const wide = xlsx(sheetData(row([1]), row(['<c r="SF1200"><v>1</v></c>'])));
  const { mergedCount, skipped } = await merge({ 'a.xlsx': wide, 'b.xlsx': wide });
  expect([mergedCount, skipped]).toEqual([1, ['b.xlsx 合并后将超过 1,000,000 格，请分批合并']]);
});

test('nothing valid gives no workbook, and cancelling is not a skipped file', async () => {
  const contents = { 'a.xlsx': xlsx(sheetData()) };
  const { workbook, mergedCount } = await merge(contents);
  expect([workbook, mergedCount]).toEqual([undefined, 0]);
  await expect(merge(contents, AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
});
