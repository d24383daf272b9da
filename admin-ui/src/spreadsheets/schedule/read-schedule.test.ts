import { describeDoor } from '@contract';
import { plainSheet } from '../read/plain-cells';
import { readWorkbook } from '../read/read-workbook';
import { doorTableOf, guessLayout } from './layout';
import { readSchedule } from './read-schedule';

const TYPES = [
  { id: 1, name: 'door_frame', display_name: '门框', is_active: true },
  { id: 2, name: 'door_leaf', display_name: '门扇', is_active: true },
];

/** Rows of `a|b` become pasted text, and rows of `<td>` the HTML that Excel copies beside it. */
async function read(rows: string[], corrections = {}) {
  const text = rows[0].startsWith('<')
    ? `<table>${rows.map((row) => `<tr>${row}</tr>`).join('')}</table>`
    : rows.join('\r\n').replaceAll('|', '\t');
  const { sheets } = await readWorkbook(new TextEncoder().encode(`\ufeff${text}`));
  const table = doorTableOf(plainSheet(sheets[0]));
  const reading = readSchedule(table, { ...guessLayout(table), ...corrections }, TYPES);
  return {
    ...reading,
    doors: reading.lines.map((line) => describeDoor(line, String).replace('（）', '')),
    faults: [...reading.tableProblems, ...reading.problems.map((p) => `${p.id} ${p.message}`)],
  };
}

const cells = (row: string) =>
  row.replace(/[^|]*(\||$)/g, (cell) => `<td>${cell.replace('|', '')}</td>`);
const ONE = ['FM1 1000×2100 5 樘'];

test.each([
  ['one size column', ['门编号|洞口尺寸|樘数', 'FM1|1000×2100|5'], ONE],
  ['units and wide digits', ['门号|尺寸（mm）|数量（樘）', 'FM1|１０００＊２１００mm|５樘'], ONE],
  ['two size columns', ['设计编号|宽|高|数量', 'FM1|1,000|2100|5'], ONE],
  ['height first', ['编号|洞口尺寸(高×宽)|数量', 'FM1|2100x1000|5'], ONE],
  ['sides that name themselves', ['编号|尺寸|数量', 'FM1|2100H*1000W|5'], ONE],
  ['only a total column', ['门编号|洞口尺寸|合计', 'FM1|1000*2100|5'], ONE],
  [
    'a title, a total and a footnote',
    [
      '滨江花园门窗表',
      '',
      '序号|型号|门编号|洞口尺寸|樘数',
      '1|GFM|FM1|1000*2100|5',
      '2',
      '合计||||5',
      '制表人：王',
    ],
    ONE,
  ],
  [
    'a cutting sheet, whose frames have sizes too',
    ['门编号|门框尺寸||洞口尺寸||樘数', '|宽|高|宽|高|', 'FM1|980|2080|1000|2100|5'],
    ONE,
  ],
  [
    'a column for each building',
    ['门编号|数量||', '|1#楼|2#楼|合计', 'FM1|5|-|5', 'FM2|1|2|3', 'FM3|||0', '合计|6|2|8'],
    ['1#楼 FM1 5 樘', '1#楼 FM2 1 樘', '2#楼 FM2 2 樘'],
  ],
  [
    'a column for each hand, beside their sum',
    ['楼栋|门编号|左开|右开|数量', '1号楼|FM1|2|3|5'],
    ['1号楼 FM1 左开 2 樘', '1号楼 FM1 右开 3 樘'],
  ],
  [
    'hands under merged buildings',
    [
      '<td rowspan=2>门编号</td><td colspan=2>A栋</td><td colspan=2>地下室</td>',
      cells('左|右|左|右'),
      cells('FM1|1|||4'),
    ],
    ['A栋 FM1 左 1 樘', '地下室 FM1 右 4 樘'],
  ],
  [
    'merged buildings with subtotals',
    [
      cells('楼栋|门编号|樘数|部件'),
      '<td rowspan=3>1号楼</td>' + cells('FM1|1|门框'),
      cells('FM2|2'),
      cells('小计|3'),
      cells('2号楼|FM1|4'),
      '<td colspan=2>总计</td><td>7</td>',
    ],
    ['1号楼 FM1 1 樘（door_frame）', '1号楼 FM2 2 樘', '2号楼 FM1 4 樘'],
  ],
  [
    'a table under each building’s name',
    ['1号楼', '门编号|樘数', 'FM1|1', '2号楼', '门编号|樘数', 'FM1|2'],
    ['1号楼 FM1 1 樘', '2号楼 FM1 2 樘'],
  ],
])('reads %s', async (_, rows, doors) => {
  expect(await read(rows)).toMatchObject({ faults: [], doubts: [], doors });
});

test.each([
  ['FM2|1000*2100|', 'C3 请填写樘数'],
  ['FM2|1000*2100|2.5', 'C3 樘数必须是'],
  ['FM2|1000*2100|1.200', 'C3 分不清'],
  ['FM2|1.0*2.1|2', 'B3 尺寸像是米或厘米'],
  ['FM2|100*210|2', 'B3 尺寸像是米或厘米'],
  ['FM2|1021|2', 'B3 尺寸请按'],
  ['FM2|1000*2100*240|2', 'B3 尺寸请按'],
  ['同上|1000*2100|2', 'A3 请直接填写'],
  ['||5', 'A3 请填写门编号'],
  ['FM2|1000*2100|#REF!', 'C3 公式'],
])('names the cell at fault in %s, until its row is skipped', async (row, fault) => {
  const rows = ['门编号|洞口尺寸|樘数', 'FM1|1000*2100|5', row];
  expect((await read(rows)).faults).toEqual([expect.stringContaining(fault)]);
  expect(await read(rows, { skipped: [3] })).toMatchObject({ faults: [], doors: ONE });
});

test.each([
  [['门编号|数量|数量', 'FM1|1|2'], 'B 列和 C 列都是“樘数”'],
  [['门编号|数量|', '|门框|门扇', 'FM1|2|2'], 'C 列'],
  [['名称|尺寸|数量', 'FM1|1000*2100|2'], '请指定哪一列是“门编号”'],
  [['门编号|宽(cm)|高|数量', 'FM1|100|2100|2'], 'B 列的单位不是毫米'],
  [['门编号|1号楼|商业|合计', 'FM1|1|2|3'], 'D2 与各列樘数之和 1 不符'],
  [['FM0|3', '门编号|樘数', 'FM1|1'], 'A1 像是一行门'],
  [['序号|门编号|樘数', '1号楼', '1|FM1|1', '幼儿园', '2|FM2|1'], 'A4 分不清是楼栋还是说明'],
  [[cells('门编号|樘数'), cells('FM1|<s>20</s> 18')], 'B2 部分文字有删除线'],
  [[cells('门编号|樘数'), cells('<s>FM1</s>|<s>20</s>')], 'A2 整行有删除线'],
  [[cells('门编号|樘数'), '<td>FM1</td><td rowspan=2>9</td>', cells('FM2')], 'B3 与上一行合并'],
  [['门编号|樘数', ...Array(2001).fill('FM1|1')], '最多 2,000 行'],
])('does not guess at table %#', async (rows, fault) => {
  expect((await read(rows)).faults).toContainEqual(expect.stringContaining(fault));
});

test('asks what an empty building means', async () => {
  const rows = ['楼栋|门编号|樘数', '1号楼|FM1|1', '|FM2|2'];
  expect((await read(rows)).faults).toEqual([expect.stringContaining('第 3 行没有楼栋')]);
  expect((await read(rows, { blankBuilding: 'above' })).doors[1]).toBe('1号楼 FM2 2 樘');
  expect((await read(rows, { blankBuilding: 'none' })).doors[1]).toBe('FM2 2 樘');
});

test('a row that is skipped or has no doors still ends the building above it', async () => {
  const rows = [
    '楼栋|门编号|樘数',
    '1号楼|FM1|1',
    '2号楼|FM1|若干',
    '|FM2|2',
    '3号楼|FM1|0',
    '|FM2|3',
  ];
  const { doors } = await read(rows, { blankBuilding: 'above', skipped: [3] });
  expect(doors).toEqual(['1号楼 FM1 1 樘', '2号楼 FM2 2 樘', '3号楼 FM2 3 樘']);
  const sections = ['门编号|樘数', '1号楼', 'FM1|1', '2号楼', 'FM2|2'];
  expect((await read(sections, { skipped: [4] })).rowsWithoutBuilding).toEqual([5]);
});

test('a door whose parts have a row each is one line', async () => {
  const rows = ['部件|型号|数量', '门框|FM1|5', '门框|FM2|2', '门扇|FM1|5', '门扇|FM2|1'];
  expect((await read(rows)).doors).toEqual([
    'FM1 5 樘（door_frame、door_leaf）',
    'FM2 2 樘（door_frame）',
    'FM2 1 樘（door_leaf）',
  ]);
});

test('doubts a total that does not add up, and an unread column among the buildings', async () => {
  const { doubts } = await read(['门编号|1号楼|商业', 'FM1|1|2', '合计|4|2']);
  expect(doubts).toEqual([
    '第 3 行 B 列的合计是 4，上面各行相加是 1',
    'C 列“商业”也像是樘数，但没有读入',
  ]);
});

test('reads rows with no header, once the columns are named', async () => {
  const uses = new Map(['mark', 'size', 'quantity'].map((field, at) => [at + 1, { field }]));
  expect((await read(['FM1|1000*2100|5'], { uses })).doors).toEqual(ONE);
});
