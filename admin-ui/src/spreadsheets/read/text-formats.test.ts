import { encode } from 'iconv-lite';
import { encodeGbk, texts } from '../fixtures/texts';
import { REFUSALS } from '../refusals';
import { readWorkbook } from './read-workbook';

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'big-endian UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le').swap16(),
  GBK: encodeGbk,
};
const readSheet = async (text) => (await readWorkbook(Buffer.from(text))).sheets[0];

const TABLE = [
  ['下料单', '', ''],
  ['门号', '宽', '备注'],
  ['007', '900.50', '左开\n带锁'],
];
const delimited = (mark) =>
  ['下料单', `门号${mark}宽${mark}备注`, `007${mark}900.50${mark}"左开\r\n带锁"`, ''].join('\r\n');
const cell = (text, type = 'String') => `<Cell><Data ss:Type="${type}">${text}</Data></Cell>`;
const xml2003 = (rows) => `<?xml version="1.0"?><Workbook xmlns:ss="urn:x">
  <Styles><Style ss:ID="d"><NumberFormat ss:Format="Short Date"/></Style></Styles>
  <Worksheet ss:Name="一"><Table>${rows}</Table></Worksheet></Workbook>`;

const FORMS = {
  commas: delimited(','),
  semicolons: delimited(';'),
  tabs: delimited('\t'),
  'a declared delimiter': `sep=;\r\n${delimited(';')}`,
  HTML: `<html><head><meta charset="gb2312"><title>导出</title><style>td{}</style></head><body>
    <h1>下料单</h1><table><tr><td><TABLE><TR><TH>门号<TH>宽<TH>备注
    <tr><td>&nbsp;007</td><td><b>900</b>.50</td><td>左开<br>
    带锁</td></tr></TABLE></td></tr></table></body></html>`,
  'XML 2003': xml2003(`<Row>${cell('<B>下<Font>料</Font></B>单')}</Row>
    <Row>${['门号', '宽', '备注'].map((text) => cell(text)).join('')}</Row>
    <Row>${cell('007')}${cell('900.50')}${cell('左开&#10;带锁')}</Row>`),
};

describe.each(Object.entries(FORMS))('%s', (_, text) => {
  test.each(Object.entries(ENCODINGS))('in %s', async (_, encode) => {
    expect(texts((await readWorkbook(encode(text))).sheets[0])).toEqual(TABLE);
  });
});

test.each([
  ['big5', '門號,寬,高', 1],
  ['big5', '門號,寬,高', 900],
  ['gbk', '門號,寬,高', 1],
  ['gbk', '门号,宽,高', 1],
  ['gbk', '门号,宽,高', 900],
  ['utf8', 'BM1021,宽,高', 1],
])('%s is recognised from %s over %i rows of sizes', async (encoding, header, rows) => {
  const sheet = await readSheet(encode(`${header}\n${'FM1021,900,2100\n'.repeat(rows)}`, encoding));
  expect(texts(sheet)[0]).toEqual(header.split(','));
});

test('Chinese that first appears far down a file is read', async () => {
  const sheet = await readSheet(encodeGbk(`${`${'1'.repeat(99)}\n`.repeat(3000)}左开带锁`));
  expect(texts(sheet).at(-1)).toEqual(['左开带锁']);
});

test('only a plain number becomes one', async () => {
  const sheet = await readSheet('12;-1.50;007;110101199003070011;1,5;1-2;1e5;=1+1;="42"');
  expect(sheet.rows[0].cells.map(({ value }) => value)).toEqual([
    12,
    -1.5,
    '007',
    '110101199003070011',
    '1,5',
    '1-2',
    '1e5',
    '=1+1',
    '42',
  ]);
});

test('commas inside values do not hide semicolons', async () => {
  expect(texts(await readSheet('名称;宽\n甲,乙;1,5\n丙,丁;2,5'))[1]).toEqual(['甲,乙', '1,5']);
});

test('a space before a quoted value shifts nothing', async () => {
  expect(texts(await readSheet('1, "甲,乙","丙, ""丁""",2'))).toEqual([
    ['1', '甲,乙', '丙, "丁"', '2'],
  ]);
});

test('HTML cells step around merges from above', async () => {
  const sheet = await readSheet(`<table><tr><td rowspan=2>门号<td colspan=2>洞口
    <tr><td>宽<td>高<tr style="display: none"><td>甲<td>900<td>2100</table>`);
  expect(texts(sheet)).toEqual([
    ['门号', '洞口', ''],
    ['', '宽', '高'],
    ['甲', '900', '2100'],
  ]);
  expect(sheet.merges).toHaveLength(2);
  expect(sheet.rows[2].hidden).toBe(true);
});

test('XML 2003 keeps positions, merges and dates', async () => {
  const sheet = await readSheet(
    xml2003(`<Row ss:Index="3"><Cell ss:Index="2" ss:MergeAcross="1" ss:StyleID="d">
      <Data ss:Type="DateTime">2021-08-23T00:00:00.000</Data></Cell>${cell(5, 'Number')}</Row>`),
  );
  expect(texts(sheet)).toEqual([['2021/8/23', '', '5']]);
  expect(sheet.merges).toEqual([{ top: 2, left: 1, bottom: 2, right: 2 }]);
});

test.each([
  ['an open quote', 'a,b\n1,"2\n3,4', '第 2 行的双引号不成对'],
  ['two ditto marks', 'a,b\n1,"\n2,"\n3,4', '第 2 行有单独的双引号'],
  ['a page with no table', '<html><body>请登录</body></html>', REFUSALS.noTable],
  ['XML cut short', FORMS['XML 2003'].slice(0, -60), REFUSALS.damaged],
  [
    'half a character before a comma',
    [...encodeGbk('门号,宽\n左开'), 0xb4, 0x2c, 0x31],
    REFUSALS.encoding,
  ],
  ['GBK cut inside a character', encodeGbk('门号,宽\n左开').subarray(0, -1), REFUSALS.encoding],
])('%s is refused', async (_, text, message) => {
  await expect(readSheet(text)).rejects.toThrow(message);
});
