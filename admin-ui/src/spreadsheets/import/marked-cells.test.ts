import { parseRange } from '../addresses';
import * as xls from '../fixtures/build-xls';
import { buildXlsx, row, sheetData } from '../fixtures/build-xlsx';
import { FACTORY, problemsIn } from '../fixtures/go-live';
import { plainSheet } from '../read/plain-cells';
import { readWorkbook } from '../read/read-workbook';
import { readImport } from './read-import';

const CONTEXT = { ...FACTORY, answers: {} };
const HEADER = [
  '原订单号',
  '项目名称',
  '下单人',
  '产品类型',
  '订单数量',
  '已入库数量',
  '已出库数量',
];
const FIRST = ['A1', '云山小学', '孙浩', '门框', 10];
const SECOND = ['A2', '市一医院', '李强', '门框', 20];
const [STRUCK, RED, UNSEEN] = [1, 2, 3];
const styles = `<numFmts><numFmt numFmtId="164" formatCode=";;;"/></numFmts>
  <fonts><font/><font><strike/></font><font><color rgb="FFFF0000"/></font></fonts>
  <cellXfs><xf/><xf fontId="1"/><xf fontId="2"/><xf numFmtId="164"/></cellXfs>`;
const styled = (style, values) => row(values).replaceAll('<c', `<c s="${style}"`);

async function read(rows, marks = {}, before = '') {
  const file = buildXlsx({ styles, sheets: { 订单: before + sheetData(row(HEADER), ...rows) } });
  const [sheet] = (await readWorkbook(file)).sheets;
  const result = readImport([plainSheet({ ...sheet, ...marks })], CONTEXT);
  return { doubts: result.doubts, checked: result.input?.rows, problems: problemsIn(result) };
}

const CORRECTED =
  '<c t="inlineStr"><is><r><rPr><strike/></rPr><t>20</t></r><r><t>18</t></r></is></c>';
const comment = (row, column) => ({ notes: [{ kind: 'comment', row, column, text: '改为 18' }] });
const notice = (kind, range) => ({ notices: [{ kind, count: 1, places: [parseRange(range)] }] });

test.each([
  ['A3', '整行有删除线', styled(STRUCK, SECOND), {}],
  ['E3', '部分文字有删除线', row(SECOND.with(4, CORRECTED)), {}],
  ['E3', '有删除线', row(SECOND.with(4, `<c s="${STRUCK}"><v>20</v></c>`)), {}],
  ['E3', '被单元格格式隐藏', row(SECOND.with(4, `<c s="${UNSEEN}"><v>20</v></c>`)), {}],
  ['E3', '批注：改为 18', row(SECOND), comment(2, 4)],
  ['F3', '批注：改为 18', row(SECOND), comment(2, 5)],
  ['B3', '条件格式', row(SECOND), notice('conditionalStrike', 'B3')],
  ['C3', '符号字体', row(SECOND), notice('symbolFont', 'C3')],
])('%s blocks the import: %s', async (address, cause, second, marks) => {
  const { problems, checked } = await read([row(FIRST), second], marks);
  expect(problems).toEqual({ [address]: expect.stringContaining(cause) });
  expect(checked).toBeUndefined();
});

test.each([
  ['第 3 行标了颜色', styled(RED, SECOND), {}, ''],
  ['H3 批注：改为 18', row(SECOND), comment(2, 7), ''],
  ['（A3:E3），未画出', row(SECOND), notice('shape', 'A3:E3'), ''],
  ['第 3 行在打印区域以外', row(SECOND), { printArea: [parseRange('A1:G2')] }, ''],
  ['E 列“订单数量”被隐藏', row(SECOND), {}, '<cols><col min="5" max="5" hidden="1"/></cols>'],
])('a person is asked about: %s', async (doubt, second, marks, before) => {
  const { doubts, checked } = await read([row(FIRST), second], marks, before);
  expect(doubts).toEqual([expect.stringContaining(doubt)]);
  expect(checked).toHaveLength(2);
});

test('an .xls is blocked by the same marks', async () => {
  const cells = [HEADER, FIRST, SECOND].flatMap((values, at) =>
    values.map((value, column) => xls.cell(at, column, value, Number(at === 2))),
  );
  const file = xls.buildXls(
    [...cells, xls.comment(1, 4, '改为 18')],
    [xls.font({ strike: true }), xls.style({ font: 1 })],
  );
  const sheet = readImport((await readWorkbook(file)).sheets.map(plainSheet), CONTEXT);
  expect(Object.keys(problemsIn(sheet))).toEqual(['E2', 'A3']);
});

test('marks that could not be read refuse the file', async () => {
  await expect(read([row(FIRST)], notice('unreadMarks', 'A1'))).rejects.toThrow('未能读取');
});

test('a table that is plain, or all in one colour, raises no doubt', async () => {
  expect((await read([row(FIRST), row(SECOND)])).doubts).toEqual([]);
  expect((await read([styled(RED, FIRST), styled(RED, SECOND)])).doubts).toEqual([]);
});
