import { cells, pastedSheet, readPasted as read } from '../fixtures/door-tables';
import { withNarrowCellsFrom } from './narrow-cells';

const ONE = ['FM1 1000×2100 5 樘'];

test.each([
  ['one size column', ['门编号|洞口尺寸|樘数', 'FM1|1000×2100|5'], ONE],
  ['units and wide digits', ['门号|尺寸（mm）|数量（樘）', 'FM1|１０００＊２１００mm|５樘'], ONE],
  ['two size columns', ['设计编号|宽|高|数量', 'FM1|1,000|2100|5'], ONE],
  ['sizes without marks', ['序号|宽|高|数量', '1|900|2100|2', '合计|||2'], ['900×2100 2 樘']],
  ['height first', ['编号|洞口尺寸(高×宽)|数量', 'FM1|2100x1000|5'], ONE],
  ['sides that name themselves', ['编号|尺寸|数量', 'FM1|2100H*1000W|5'], ONE],
  ['only a total that says it counts', ['门编号|洞口尺寸|合计(樘)', 'FM1|1000*2100|5'], ONE],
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
  ['||5', 'A3 请填写门编号，或者宽和高'],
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
  [['楼栋|宽|数量', '1号楼|1000|2'], '或者哪些列是宽和高'],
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

test('a row without a mark among marked rows is read by its size, and questioned', async () => {
  expect(await read(['门编号|洞口尺寸|樘数', 'FM1|1000*2100|5', '|900*2100|2'])).toMatchObject({
    faults: [],
    doors: [...ONE, '900×2100 2 樘'],
    doubts: ['第 3 行没有门编号，只按尺寸读入'],
  });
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
    'C 列“商业”像是与樘数有关，但没有读入',
  ]);
});

test('reads rows with no header, once the columns are named', async () => {
  const uses = new Map(['mark', 'size', 'quantity'].map((field, at) => [at + 1, { field }]));
  expect((await read(['FM1|1000*2100|5'], { uses })).doors).toEqual(ONE);
});

test.each([
  ['小计', '小计', '合计'],
  ['合计', '合计', '合计'],
])('a wrong total under subtotals is compared with all the rows: %s %s %s', async (a, b, c) => {
  const rows = (second, whole) => [
    '门编号|樘数',
    'FM1|10',
    `${a}|10`,
    'FM2|5',
    `${b}|${second}`,
    `${c}|${whole}`,
  ];
  expect((await read(rows(5, 16))).doubts).toEqual(['第 6 行 B 列的合计是 16，上面各行相加是 15']);
  expect((await read(rows(14, 15))).doubts).toEqual(['第 5 行 B 列的合计是 14，上面各行相加是 5']);
});

test('a total above the rows is compared with them', async () => {
  const rows = (total) => ['门编号|樘数', `合计|${total}`, 'FM1|10', 'FM2|5'];
  expect((await read(rows(15))).doubts).toEqual([]);
  expect((await read(rows(16))).doubts).toEqual(['第 2 行 B 列的合计是 16，下面各行相加是 15']);
});

describe('a column for each floor', () => {
  const byFloor = (...rows) => ['设计编号|数量||||', '|地下室|1F|2-11F|屋顶|合计', ...rows];

  test('is read from the total, however a range of floors is counted', async () => {
    const reading = await read(byFloor('FM1|1|2|3X10=30|1|34', 'FM2||1|2||21', 'FM3|||20||20'));
    expect(reading).toMatchObject({
      faults: [],
      doubts: [],
      doors: ['FM1 34 樘', 'FM2 21 樘', 'FM3 20 樘'],
    });
  });

  test('is doubted where the floors do not add up to the total', async () => {
    const { doubts } = await read(byFloor('FM1|1|2|3X10=30|1|33'));
    expect(doubts).toEqual([expect.stringContaining('第 3 行各层相加与 F 列不符')]);
  });

  test('is read from the subtotal of each building', async () => {
    const rows = [
      '门编号|1号楼|||2号楼|||总计',
      '|1层|2层|小计|1层|2层|小计',
      'FM1|1|2|3|4|5|9|12',
    ];
    expect(await read(rows)).toMatchObject({
      faults: [],
      doubts: [],
      doors: ['1号楼 FM1 3 樘', '2号楼 FM1 9 樘'],
    });
  });

  test('is asked about when nothing adds it up', async () => {
    const { faults } = await read(['门编号|1号楼|机房层', 'FM1|4|1']);
    expect(faults).toEqual([expect.stringContaining('C 列按楼层计数')]);
  });
});

describe('what Excel copies', () => {
  test('ditto marks swallow no row, and are asked about', async () => {
    const rows = ['门编号|备注|樘数', 'FM1|常开|1', 'FM2|"|2', 'FM3|"|4', 'FM4||8'];
    expect((await read(rows)).problems.map(({ id }) => id)).toEqual(['B3', 'B4']);
    const uses = new Map([
      [1, { field: 'mark' }],
      [3, { field: 'quantity' }],
    ]);
    expect(await read(rows, { uses })).toMatchObject({ faults: [], count: 15 });
  });

  test('a typed quote is text, and only a cell of two lines is quoted', async () => {
    const remarks = ['"常开"另配', '"未配对', '宽 36"', '"两行\n""灰"""'];
    const { lines } = await read(['门编号|樘数|备注', ...remarks.map((text) => `FM1|1|${text}`)]);
    expect(lines.map((line) => line.remarks)).toEqual([...remarks.slice(0, 3), '两行 "灰"']);
  });

  test('text that runs over an empty cell is no merge', async () => {
    const rows = (style) => [
      cells('门编号|尺寸|开向|樘数'),
      `<td>FM1<td colspan=2 style='${style}'>1000×2100<td>5`,
    ];
    expect(await read(rows('mso-ignore:colspan'))).toMatchObject({ faults: [], doors: ONE });
    expect((await read(rows(''))).faults).toEqual([expect.stringContaining('请取消合并')]);
  });

  test('the stored number outranks what a cell shows', async () => {
    const rows = (count) => [
      cells('门编号|宽|高|樘数'),
      `<td>FM1<td x:num>1000<td x:num="2100">###${count}`,
    ];
    expect(await read(rows('<td x:num="5">5.0'))).toMatchObject({ faults: [], doors: ONE });
    expect((await read(rows('<td x:num="4.5">5'))).faults).toEqual([
      expect.stringContaining('D2 樘数必须是'),
    ]);
    expect((await read(rows('<td x:num="5">5.00㎡'))).faults).toEqual([
      expect.stringContaining('D2 这是面积'),
    ]);
  });

  test('a narrow column is filled from the text of the same row, or else named as the cause', async () => {
    const rows = ['门编号|高|樘数', 'FM1|###|1', 'FM2|###|2'];
    const text = await pastedSheet(['门编号|高|樘数', 'FM1|2100|1', 'FM9|1800|2']);
    const filled = withNarrowCellsFrom(await pastedSheet(rows.map(cells)), text);
    expect(filled.rows.map((row) => row.cells[1].text)).toEqual(['高', '2100', '###']);
    expect((await read(rows)).faults[0]).toContain('B2 列太窄');
  });
});
