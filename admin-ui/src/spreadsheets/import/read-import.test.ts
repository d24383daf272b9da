import { strFromU8, unzipSync } from 'fflate';
import { read as readWithSheetJs, write } from 'xlsx';
import {
  book,
  FACTORY,
  problemsIn,
  readAnswering,
  readBook as read,
  sheetOf,
} from '../fixtures/go-live';
import { encodeGbk } from '../fixtures/texts';
import { runTask } from '../worker/tasks';
import { importTemplate } from './template';

const SHEETS = importTemplate(FACTORY.types, FACTORY.roles).map((sheet) => ({
  ...sheet,
  timeZone: 'Asia/Shanghai',
}));
const TEMPLATE = SHEETS[2];
/** The columns of the first release's template. */
const HEADER = TEMPLATE.columns.map(({ header }) => header).slice(0, 11);
const [NUMBER, PROJECT, , KIND, , DUE, PRODUCT, ORDERED, RECEIVED, SHIPPED] = HEADER.keys();

const FIRST = ['00123', '滨江花园3号楼', '王丽', '工程订单', '滨江置业', '2026-03-01'];
const ROWS = [
  [...FIRST, '门框', 1200, 1200, 800, '甲级,带闭门器'],
  [...FIRST, '门扇', 1200, 30, 0, '甲级,带闭门器'],
  ['2025110300017', '市一医院', '李强', '客户订单', '', '2026-12-25', '门扇', 8, 0, 0, ''],
];

const first = {
  legacy_number: '00123',
  project_name: '滨江花园3号楼',
  ordered_by: '王丽',
  order_type: 'engineering',
  customer: '滨江置业',
  due_date: '2026-03-01',
  remarks: '甲级,带闭门器',
};
const line = (product_type_name, quantity, inbound_quantity, outbound_quantity) => ({
  product_type_name,
  quantity,
  inbound_quantity,
  outbound_quantity,
});
const EXPECTED = [
  { ...first, ...line('门框', 1200, 1200, 800) },
  { ...first, ...line('门扇', 1200, 30, 0) },
  {
    legacy_number: '2025110300017',
    project_name: '市一医院',
    ordered_by: '李强',
    order_type: 'customer',
    due_date: '2026-12-25',
    ...line('门扇', 8, 0, 0),
  },
];

const problemsOf = async (bytes) => problemsIn(await read(bytes));

const text = (grid, delimiter = ',') =>
  grid.map((row) => row.map((value) => `"${value}"`).join(delimiter)).join('\r\n');
const csv = (grid) => Buffer.from(text(grid));

const xlsx = (grid, options?) => book({ 订单: sheetOf(grid, options) });

const CLEAN = [HEADER, ...ROWS];
/** The clean grid with some columns rewritten. */
const reworked = (columns, rewrite) => [
  HEADER,
  ...ROWS.map((row, at) =>
    row.map((value, column) => (columns.includes(column) ? rewrite(value, at) : value)),
  ),
];
const withCell = (column, value, index = 2) =>
  reworked([column], (old, at) => (at === index ? value : old));

const QUANTITIES = [ORDERED, RECEIVED, SHIPPED];
const wide = (value) =>
  String(value).replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
const days = (form) => csv(reworked([DUE], (day) => form(...day.split('-').map(Number))));
const dateCell = (day) => ({ t: 'n', v: Date.parse(day) / 86_400_000 + 25_569, z: 'm/d/yy' });
const numberCell = (digits) => ({
  t: 'n',
  v: Number(digits),
  z: digits[0] === '0' ? '00000' : 'General',
});

test.each([
  ['the template, filled in', () => runTask('writeTable', { ...TEMPLATE, rows: ROWS })],
  ['.xls', () => book({ 订单: sheetOf(CLEAN) }, 'xls')],
  ['CSV with a byte-order mark', () => Buffer.from(`\ufeff${text(CLEAN)}`)],
  ['GBK with semicolons', () => encodeGbk(text(CLEAN, ';'))],
  ['UTF-16 with tabs', () => Buffer.from(`\ufeff${text(CLEAN, '\t')}`, 'utf16le')],
  ['a title', () => csv([['在制订单'], ['客户', '滨江置业', '项目名称', '全部'], [], ...CLEAN])],
  ['columns in another order', () => xlsx(CLEAN.map((row) => row.toReversed()))],
  ['blank rows and columns', () => csv(CLEAN.flatMap((row) => [['', ' '], ['', ...row], []]))],
  ['a numbering column', () => xlsx([...CLEAN, []].map((row, at) => [at || '序号', ...row]))],
  [
    'retyped headers',
    () => csv([HEADER.map((name) => ` ${name.replace('*', '\n（必填）')}`), ...ROWS]),
  ],
  ['the header over again', () => csv([...CLEAN.slice(0, 3), HEADER, ROWS[2]])],
  ['full-width digits', () => csv(reworked([NUMBER, DUE, ...QUANTITIES], wide))],
  ['a trailing 樘', () => csv(reworked(QUANTITIES, (count, at) => `${count}${' '.repeat(at)}樘`))],
  ['a trailing 套', () => csv(reworked(QUANTITIES, (count) => `${count}套`))],
  [
    'a web page whose narrow columns show ###',
    () => {
      const cell = (value) =>
        typeof value === 'number' ? `<td x:num="${value}">###` : `<td>${value}`;
      const page = CLEAN.map((row) => `<tr>${row.map(cell).join('')}`).join('');
      const formatted = page
        .replaceAll('>00123', ' x:num="123">00123')
        .replaceAll('>2026-03-01', ' x:num="46082">20260301')
        .replace('>2025110300017', ' x:num="2025110300017">2.02511E+12');
      return Buffer.from(`<table>${formatted}</table>`);
    },
  ],
  ['thousands separators', () => csv(reworked(QUANTITIES, (count) => count.toLocaleString('en')))],
  ['two decimals', () => csv(reworked(QUANTITIES, (count) => count.toFixed(2)))],
  ['a dash for none', () => csv(reworked(QUANTITIES, (count) => count || ' - '))],
  ['padded cells', () => csv(reworked([...HEADER.keys()], (value) => `\u3000${value}\u200b `))],
  ['short order types', () => csv(reworked([KIND], (kind) => kind.slice(0, 2)))],
  ['2026/3/1', () => days((y, m, d) => `${y}/${m}/${d}`)],
  ['2026.3.1', () => days((y, m, d) => `${y}.${m}.${d}`)],
  ['2026年3月1日', () => days((y, m, d) => `${y}年${m}月${d}日`)],
  ['2026/3/1 0:00', () => days((y, m, d) => `${y}/${m}/${d} 0:00`)],
  ['20260301', () => days((y, m, d) => y * 10_000 + m * 100 + d)],
  ['25/12/2026, which has one reading', () => csv(withCell(DUE, '25/12/2026'))],
  ['date cells', () => xlsx(reworked([DUE], dateCell))],
  ['old numbers in number cells', () => xlsx(reworked([NUMBER], numberCell))],
  [
    'cells merged down over an order',
    () => {
      const blanked = reworked([0, 1, 2, 3, 4, 5, 10], (value, at) => (at === 1 ? '' : value));
      return xlsx(blanked, { merges: [...'ABCDEFK'].map((name) => `${name}2:${name}3`) });
    },
  ],
  [
    'a totals row and a footnote',
    () => {
      const total = ['合 计', '', '', '', '', '', '', 2408, 1230, 800];
      return xlsx([...CLEAN, total, ['制表人：王丽']], { merges: ['A5:G5'] });
    },
  ],
  ['Excel’s subtotals', () => csv([...CLEAN, ['', '市一医院 汇总', '', '', '', '', '', 8, 0, 0]])],
  [
    'a sheet of notes and an unused template before it',
    () => book({ 说明: sheetOf([['请填写']]), 空表: sheetOf([HEADER]), 订单: sheetOf(CLEAN) }),
  ],
])('the same rows come from %s', async (_, file) => {
  const sheet = await read(await file());
  expect(sheet.problems).toEqual([]);
  expect(sheet.input.rows).toEqual(EXPECTED);
});

test.each(
  [
    ['F4', '3 月 4 日还是 4 月 3 日', withCell(DUE, '3/4/2026')],
    ['F4', '缺少年份', withCell(DUE, '3月4日')],
    ['F4', '年份不是四位数', withCell(DUE, '26/3/4')],
    ['F4', '数字而不是日期', withCell(DUE, 46082)],
    ['F4', '有效日期', withCell(DUE, '2026/2/30')],
    ['H4', '小数点还是千位分隔符', withCell(ORDERED, '1.200')],
    ['I4', '被千位分隔符拆开', withCell(RECEIVED, '000')],
    ['H4', '整数', withCell(ORDERED, '1,2')],
    ['H4', '整数', withCell(ORDERED, '10²')],
    ['H4', '整数', withCell(ORDERED, { t: 'n', v: 2.5, z: '0' })],
    ['H4', '整数', withCell(ORDERED, { t: 'n', v: 1, z: '0%' })],
    ['H4', '面积或金额', withCell(ORDERED, { t: 'n', v: 8, z: '0"㎡"' })],
    ['H4', '列太窄', withCell(ORDERED, '###')],
    ['H2', '整数', withCell(ORDERED, '', 0)],
    ['I2', '整数', withCell(RECEIVED, -1, 0)],
    ['I4', '不能大于订单数量', withCell(RECEIVED, 9)],
    ['J4', '不能大于已入库数量', withCell(SHIPPED, 1)],
    ['A2', '请填写原订单号', withCell(NUMBER, '', 0)],
    ['A3', '同上', withCell(NUMBER, '同上', 1)],
    ['A4', '科学计数法', withCell(NUMBER, '2.02511E+12')],
    ['A4', '前 15 位', withCell(NUMBER, 202511030001700000)],
    ['A4', '变成了日期', withCell(NUMBER, dateCell('2026-03-15'))],
    ['B4', '公式', withCell(PROJECT, '#N/A')],
    ['B4', '请填写项目名称', withCell(PROJECT, '')],
    ['B3', '不一致', withCell(PROJECT, '别的项目', 1)],
    ['D4', '客户订单或工程订单', withCell(KIND, '零售')],
    [
      'G4',
      '请填写产品类型',
      [HEADER, ROWS[0], ROWS[1], ROWS[2].with(PROJECT, '一期 汇总').with(PRODUCT, '')],
    ],
    ['G4', '不存在', withCell(PRODUCT, '门套')],
    ['G4', '已停用', withCell(PRODUCT, '防火窗')],
    ['G3', '重复', withCell(PRODUCT, '门框', 1)],
    ['H3', '每行的数量还是合计', withCell(ORDERED, '', 1), { merges: ['H2:H3'] }],
    ['H4', '属于哪一列', withCell(RECEIVED, ''), { merges: ['H4:I4'] }],
    ['A4', '隐藏', CLEAN, { '!rows': [{}, {}, {}, { hidden: true }] }],
  ].map(([address, cause, grid, options]) => ({ address, cause, grid, options })),
)('the one problem is at $address: $cause', async ({ address, cause, grid, options }) => {
  const file = xlsx(grid, options);
  expect(await problemsOf(file)).toEqual({ [address]: expect.stringContaining(cause) });
  expect((await read(file)).input).toBeUndefined();
});

test('every problem of a row is found in one pass, at its place in the sheet', async () => {
  const row = ['A-1', '项目', '王丽', '', '', '下周', '门套', '十', 5, 6];
  const file = csv([['标题'], [], ['', ...HEADER], [], ['', ...row]]);
  expect(Object.keys(await problemsOf(file))).toEqual(['G5', 'H5', 'I5', 'K5']);
});

test('a fault in the old number, or a hidden row, masks no other', async () => {
  const faulty = (number) => [number, '项目', '王丽', '', '', '', '门套', 5, 6, 7];
  const hidden = { '!rows': [{}, {}, { hidden: true }] };
  const problems = await problemsOf(xlsx([HEADER, faulty(''), faulty('同上')], hidden));
  expect(Object.keys(problems)).toEqual(['A2', 'G2', 'I2', 'J2', 'A3', 'G3', 'I3', 'J3']);
  expect(problems.A3).toMatch(/同上.*隐藏/);
});

const many = (count) => Array.from({ length: count }, (_, at) => ROWS[2].with(NUMBER, `A${at}`));

test.each([
  ['没有内容', () => runTask('writeTable', SHEETS)],
  ['无法解析', () => csv(withCell(PROJECT, '市一\0医院'))],
  ['没有找到表头', () => csv(ROWS)],
  ['第 1 行像是订单，却在表头上方', () => csv([ROWS[2], HEADER, ROWS[0]])],
  ['共有 5,001 行，一次最多导入 5,000 行', () => csv([HEADER, ...many(5001)])],
])('the file is refused: %s', async (cause, file) => {
  await expect(read(await file())).rejects.toThrow(cause);
});

test('5,000 rows are read', async () => {
  expect((await read(csv([HEADER, ...many(5000)]))).input.rows).toHaveLength(5000);
});

test('whatever is left out is named', async () => {
  const grid = [[...HEADER, '单价'], [...ROWS[0], 900], ['合计']];
  const Sheets = { 订单: sheetOf(grid), 续表: sheetOf(ROWS), 去年: sheetOf(CLEAN) };
  const Workbook = { Sheets: [{}, {}, { Hidden: 1 }] };
  const file = write({ SheetNames: Object.keys(Sheets), Sheets, Workbook }, { type: 'buffer' });
  expect((await read(file)).sheets.map(({ name, notices }) => [name, ...notices])).toEqual([
    ['订单', 'L 列“单价”不读入', '第 3 行是合计、说明或重复的表头，不读入'],
    ['续表', '没有认出表头，不读入'],
    ['去年', '被隐藏了，不读入'],
  ]);
});

test.each([
  ['a column that is there twice', csv(CLEAN.map((row) => [...row, row[ORDERED]])), ['H 列']],
  ['a column with another name', csv([HEADER.with(RECEIVED, '完工'), ...ROWS]), ['I 列']],
  [
    'two sheets of orders',
    book({ 今年: sheetOf(CLEAN), 去年: sheetOf(CLEAN) }),
    ['订单', '不导入'],
  ],
  ['a blank old number', csv(withCell(NUMBER, '', 1)), ['都属于']],
])('the admin is asked about %s', async (_, file, replies) => {
  expect((await readAnswering(file, ...replies)).input.rows).toEqual(EXPECTED);
});

test('a blank old number that is not the one above is a problem', async () => {
  const reading = await readAnswering(csv(withCell(NUMBER, '', 1)), '是漏填');
  expect(problemsIn(reading)).toEqual({ A3: '请填写原订单号' });
});

test('the template keeps numbers and phones as text, and lists the roles and types in use', async () => {
  const bytes = await runTask('writeTable', SHEETS);
  const { Sheets, SheetNames, Styles } = readWithSheetJs(bytes, { cellStyles: true });
  expect(SheetNames).toEqual(['员工', '客户', '订单', '门窗明细']);
  expect(Sheets['员工'].A1.v).toContain('角色填：下单员、销售员、财务部。');
  expect(Sheets['订单'].A1.v).toContain('产品类型填：门框、门扇。');
  const parts = unzipSync(bytes);
  for (const [sheet, column] of [
    [1, 1],
    [1, 4],
    [2, 2],
    [3, 1],
    [4, 1],
    [4, 3],
  ]) {
    const xml = strFromU8(parts[`xl/worksheets/sheet${sheet}.xml`]);
    const style = new RegExp(`<col min="${column}"[^>]* style="(\\d+)"`).exec(xml)[1];
    expect(Styles.NumberFmt[Styles.CellXf[style].numFmtId]).toBe('@');
  }
});

test('every sheet of the template is read with no question, and none of its examples', async () => {
  const rows = [
    [['0012', '王丽', '下单员、销售员', '057188886666', '销售部']],
    [['滨江置业', '陈经理', '滨江路', '王丽', -5000, '月结']],
    [[...ROWS[0], '', '', '0012', 9000.5, 100]],
    [['00123', '1号楼', 'FM1', 1000, 2100, '甲级', '左开', 1200, '门框', '', 1200, 800]],
  ];
  const filled = SHEETS.map((sheet, at) => ({ ...sheet, rows: rows[at] }));
  const { input, questions, doubts, sheets } = await read(await runTask('writeTable', filled));
  expect([questions, doubts, sheets.flatMap(({ notices }) => notices)]).toEqual([[], [], []]);
  expect(input).toMatchObject({
    users: [{ username: '0012', roles: ['order_clerk', 'salesman'], phone: '057188886666' }],
    customers: [{ name: '滨江置业', salesman: '王丽', opening_balance: '-5000.00' }],
    rows: [{ ...EXPECTED[0], owner: '0012', amount: '9000.50', paid: '100.00' }],
    doors: [
      {
        legacy_number: '00123',
        mark: 'FM1',
        parts: [
          { product_type_name: 'door_frame', inbound_quantity: 1200, outbound_quantity: 800 },
        ],
      },
    ],
  });
});

test('ditto marks in text with tabs swallow no order, and are refused', async () => {
  const rows = reworked([HEADER.length - 1], (remark, at) => (at > 0 ? '"' : remark));
  const problems = await problemsOf(Buffer.from(rows.map((row) => row.join('\t')).join('\n')));
  expect(problems).toEqual({
    K3: expect.stringContaining('同上'),
    K4: expect.stringContaining('同上'),
  });
});
