import { strToU8, zipSync } from 'fflate';
import { buildXlsx, builtInFormats, links, merges, row, sheetData } from '../fixtures/build-xlsx';
import { texts } from '../fixtures/texts';
import { REFUSALS, SHEET_LIMITS } from '../refusals';
import { plainSheet } from './plain-cells';
import { readWorkbook } from './read-workbook';

const file = (xml, options = {}) => buildXlsx({ sheets: { 下料: xml }, ...options });
const readSheet = async (xml, options?) => (await readWorkbook(file(xml, options))).sheets[0];

test('the cells decide the size, not the declared range or formatted blanks', async () => {
  const sheet = await readSheet(
    '<dimension ref="A1:XFD1048576"/>' +
      sheetData(
        row(['<c r="C2"><v>1</v></c>', '宽'], 'r="2"'),
        row(['<c r="C4"><v>2</v></c>', '<c r="XFD4" s="1"/>'], 'r="4"'),
        row([' ', '<c s="1"/>'], 'r="1048576"'),
      ) +
      merges('D2:XFD2', 'D2:D3'),
  );
  expect(texts(sheet)).toEqual([
    ['1', '宽'],
    ['', ''],
    ['2', ''],
  ]);
});

test('hidden and empty sheets are passed over', async () => {
  const one = (text) => sheetData(row([text]));
  const book = await readWorkbook(
    buildXlsx({ sheets: { '(旧)': one('旧'), 空: sheetData(), 门框: one('框'), 门扇: one('扇') } }),
  );
  expect(book.sheets.map((sheet) => sheet.name)).toEqual(['门框', '门扇']);
  expect(book.hiddenSheetNames).toEqual(['(旧)']);
});

test('1904 dates move to the 1900 system, and times and numbers do not', async () => {
  const cells = ['<c s="1"><v>42969</v></c>', '<c s="2"><v>1.5</v></c>', 42969];
  const options = { styles: builtInFormats(14, 46), uses1904: true };
  const sheet = await readSheet(sheetData(row(cells)), options);
  expect(plainSheet(sheet).rows[0].cells).toEqual([
    { row: 1, column: 1, text: '2021/8/23', date: '2021-08-23T00:00:00' },
    { row: 1, column: 2, text: '36:00:00', number: 1.5 },
    { row: 1, column: 3, text: '42969', number: 42969 },
  ]);
});

test('formulas give their stored values, and one with none is marked', async () => {
  const sheet = await readSheet(
    sheetData(
      row([
        '<c><f>1+1</f><v>2</v></c>',
        '<c t="str"><f>""</f><v/></c>',
        '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>',
        '<c t="b"><v>0</v></c>',
        '<c><f>A1*2</f><v></v></c>',
      ]),
    ),
  );
  expect(texts(sheet)).toEqual([['2', '', '#DIV/0!', 'FALSE', '#未计算']]);
  expect(sheet.formulasWithoutValue).toBe(1);
});

test('rich text keeps its characters and its struck-out part, but not pinyin guides', async () => {
  const strings = `<si><r><rPr><strike/></rPr><t>900</t></r><r><t> 950_x000D_\n&lt;改&gt;</t></r>
    <rPh><t>gai</t></rPh></si>`;
  const [cell] = (await readSheet(sheetData(row(['<c t="s"><v>0</v></c>'])), { strings })).rows[0]
    .cells;
  expect(cell.text).toBe('900 950\n<改>');
  expect(cell.runs.map((run) => run.font?.strike)).toEqual([true, undefined]);
});

test('theme and palette colours become plain ones', async () => {
  const theme = '<a:clrScheme><a:accent1><a:srgbClr val="004080"/></a:accent1></a:clrScheme>';
  const styles = `<fonts><font><color indexed="10"/></font></fonts><fills><fill>
    <patternFill patternType="solid"><fgColor theme="4" tint="0.5"/></patternFill></fill></fills>
    <cellXfs><xf fillId="0"/></cellXfs>`;
  const sheet = await readSheet(sheetData(row([1])), { styles, parts: { 'xl/theme.xml': theme } });
  expect(sheet.rows[0].cells[0].style).toMatchObject({
    font: { color: 'FF0000' },
    fill: { color: '80A0C0' },
  });
});

const textBox = (text) => `<xdr:sp><xdr:spPr><a:noFill/><a:ln><a:noFill/></a:ln></xdr:spPr>
  <xdr:txBody><a:t>${text}</a:t></xdr:txBody></xdr:sp>`;

test.each([
  ['a picture', '<xdr:twoCellAnchor><xdr:pic/></xdr:twoCellAnchor>', 1, true],
  ['a text box', textBox('左开'), 1, true],
  ['a blank text box', textBox(''), 1, false],
  ['an emptied drawing', '', 1, false],
  ['a WPS cell picture', '', '<c t="str"><f>_xlfn.DISPIMG("ID_1",1)</f><v>x</v></c>', true],
])('pictures: %s', async (_, drawing, cell, expected) => {
  const parts = {
    'xl/worksheets/_rels/sheet1.xml.rels': links([['drawing', '../drawings/d.xml']]),
    'xl/drawings/d.xml': `<xdr:wsDr>${drawing}</xdr:wsDr>`,
  };
  expect((await readSheet(sheetData(row([cell])), { parts })).hasPictures).toBe(expected);
});

test('plain cells carry the row and column numbers that Excel shows', async () => {
  const sheet = await readSheet(
    '<cols><col min="3" max="3" hidden="1"/></cols>' +
      sheetData(row(['<c r="C5" s="1"><v>2.6</v></c>'], 'r="5" hidden="1"')) +
      merges('C5:D5'),
    { styles: builtInFormats(1) },
  );
  expect(plainSheet(sheet)).toEqual({
    name: '下料',
    rows: [{ row: 5, hidden: true, cells: [{ row: 5, column: 3, text: '3', number: 2.6 }] }],
    merges: [{ top: 5, left: 3, bottom: 5, right: 4 }],
    hiddenColumns: [3],
    notes: [],
    notices: [],
  });
});

describe('refusals', () => {
  const stored = () => Buffer.from(file(sheetData(row([900])), { level: 0 }));
  const declaring = (size) => {
    const bytes = Buffer.from(file(sheetData(row([900]))));
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  };
  const corners = (far) => file(sheetData(row([1]), row([`<c r="${far}"><v>1</v></c>`])));
  const full = () => file(sheetData(row(Array(100).fill(1)).repeat(5001)));

  test.each([
    ['no cells', () => file(sheetData()), REFUSALS.empty],
    ['no bytes', () => new Uint8Array(), REFUSALS.empty],
    ['only hidden sheets', () => buildXlsx({ sheets: { '(旧)': '' } }), REFUSALS.noSheet],
    ['a PDF', () => strToU8('%PDF-1.7\n'), REFUSALS.pdf],
    ['a Word file', () => zipSync({ 'word/document.xml': strToU8('<a/>') }), REFUSALS.word],
    ['noise', () => Uint8Array.from({ length: 999 }, (_, at) => at * 37), REFUSALS.unknown],
    ['half a file', () => stored().subarray(0, 900), REFUSALS.damaged],
    [
      'one changed digit',
      () => Buffer.from(stored().toString('latin1').replace('>900<', '>980<'), 'latin1'),
      REFUSALS.damaged,
    ],
    ['a missing string', () => file(sheetData(row(['<c t="s"><v>7</v></c>']))), REFUSALS.damaged],
    ['a huge part', () => declaring(SHEET_LIMITS.unpackedBytes + 1), REFUSALS.unpackedTooLarge],
    ['a part larger than it declares', () => declaring(10), REFUSALS.damaged],
    ['a far cell', () => corners('XFD9'), '工作表“下料”的 XFD9 有内容'],
    ['a vast range', () => corners('CV30000'), '表格范围（行数×列数）超过 2,000,000 格'],
    ['too many cells', full, REFUSALS.tooManyCells],
  ])('%s', async (_, build, message) => {
    await expect(readWorkbook(build())).rejects.toThrow(message);
  });
});
