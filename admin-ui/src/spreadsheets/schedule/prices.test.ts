import { readPasted as read } from '../fixtures/door-tables';

const chosen = (column, field) => new Map([[column, { field }]]);

test.each([
  [
    'a unit in the heading, and a 合计 of money',
    5,
    3700,
    ['型号|规格|数量(套)|单价(元)|合计', 'FM1|1000*2100|3|700|2100', 'FM2|1200*2100|2|800|1600'],
  ],
  [
    'a plain 数量, and a 合计 of money',
    5,
    3700,
    ['型号|规格|数量|单价|合计', 'FM1|1000*2100|3|700|2100', 'FM2|1200*2100|2|800|1600'],
  ],
  ['the price before the count', 3, 2100, ['型号|单价|数量|小计', 'FM1|700|3|2100']],
  [
    'units in a row of their own',
    3,
    2100,
    ['型号|数量|数量|单价|合计', '|(㎡)|(樘)|(元)|(元)', 'FM1|6|3|700|2100'],
  ],
  ['amounts in 万元', 30, 21_000, ['型号|樘数|金额(万元)', 'FM1|30|2.1']],
  [
    'amounts before and after tax',
    3,
    2373,
    ['型号|数量|金额|税额|价税合计', 'FM1|3|2100|273|2373'],
  ],
  [
    'a 樘数 beside a 数量 in the row’s unit',
    3,
    2400,
    ['型号|樘数|单位|数量|单价|金额', 'FM1|3|㎡|6|400|2400'],
  ],
  [
    'prices by area',
    10,
    8870.4,
    [
      '报价单',
      '序号|门编号|洞口尺寸|樘数|单樘面积(㎡)|总面积(㎡)|单价(元/㎡)|金额(元)',
      '1|FM甲1021|1000*2100|6|2.1|12.6|400|5040',
      '2|FM乙1221|1200*2100|4|2.52|10.08|380|3830.4',
      '合计|||10||22.68||8870.4',
    ],
  ],
  [
    'buildings, their total, and a 小计 of money',
    15,
    13_000,
    [
      '门编号|洞口尺寸|1#楼|2#楼|合计|单价|小计',
      'FM1|1000*2100|4|6|10|850|8500',
      'FM2|1200*2100|2|3|5|900|4500',
    ],
  ],
  [
    'a count and an amount under each building',
    15,
    13_000,
    [
      '门编号|单价|1号楼||2号楼|',
      '||数量|金额|数量|金额',
      'FM1|850|4|3400|6|5100',
      'FM2|900|2|1800|3|2700',
    ],
  ],
  [
    'units in the cells',
    10,
    8700,
    [
      '产品型号|规格(mm)|订购数量|含税单价|价税合计',
      'FM甲1021|1000×2100|6套|¥850.00|¥5,100.00',
      'FM乙1221|1200×2100|4套|¥900.00|¥3,600.00',
    ],
  ],
  [
    'only the money split by building',
    15,
    13_000,
    [
      '门编号|尺寸|套数|金额|',
      '|||1号楼|2号楼',
      'FM1|1000*2100|10|3400|5100',
      'FM2|1200*2100|5|1800|2700',
    ],
  ],
  [
    'a bill of quantities',
    10,
    8700,
    [
      '序号|编号|洞口尺寸|计量单位|工程量|综合单价|总计',
      '1|FM甲1021|1000*2100|樘|6|850|5100',
      '2|FM乙1221|1200*2100|樘|4|900|3600',
    ],
  ],
])('reads the doors and the amount of a table with %s', async (_, count, yuan, rows) => {
  const reading = await read(rows);
  expect(reading).toMatchObject({ faults: [], doubts: [], count, yuan: [yuan] });
  expect(reading.lines.map(({ remarks }) => remarks).join('')).toBe('');
});

const WITH_FEES = [
  '型号|规格|数量|单价|金额',
  'FM甲1021|1000*2100|6|850|5100',
  'FM乙1221|1200*2100|4|900|3600',
  '闭门器||10|60|600',
  '安装费||10|80|800',
  '合计||||10100',
];

test.each([
  ['C 列“合计”也可能是金额或面积', ['门编号|洞口尺寸|合计', 'FM1|1000*2100|5']],
  ['请指定哪一列是“樘数”', ['型号|件|单价|合计', 'FM1|3|700|2100']],
  ['请指定哪一列是“樘数”', ['型号|工程量|单价|合计', 'FM1|6|400|2400']],
  [
    'C 列“数量(㎡)”是面积',
    ['型号|规格|数量(㎡)|单价|合计', 'FM1020|1000*2000|12|400|4800', 'FM1520|1500*2000|9|400|3600'],
  ],
  [
    'C2 单位不是樘或套',
    [
      '型号|规格|单位|数量|单价|金额',
      'FM1020|1000*2000|㎡|12|400|4800',
      'FM1520|1500*2000|樘|3|1200|3600',
    ],
  ],
  ['B2 这是面积或金额', ['型号|数量', 'FM1|12㎡']],
  ['第 4 行“闭门器”、第 5 行“安装费”像是配件或费用', WITH_FEES],
  ['第 3 行“运费”像是配件或费用', ['型号|数量', 'FM1|3', '运费|1']],
  [
    'D 列“数量”可能是面积',
    [
      '型号|宽|高|数量|单价(元/平方)|总价',
      'FM1020|1000|2000|12|400|4800',
      'FM1520|1500|2000|9|400|3600',
      '合计人民币（大写）：捌仟肆佰元整|||||8400',
    ],
  ],
  ['C 列“层数”像是与樘数有关', ['型号|单价|层数|数量|合计', 'FM1|850|16|2|32']],
  ['C 列“变更后数量”像是与樘数有关', ['门编号|合同数量|变更后数量', 'FM1|6|8']],
  ['请指定哪一列是“樘数”', ['型号|件数|单价|总数', 'FM1|6|800|4800']],
  ['C 列“数量”可能是面积', ['型号|面积|数量|单价(元/㎡)|金额', 'FM1|2|12|400|4800']],
  [
    '第 3 行“BL1”像是配件',
    ['名称|型号|规格|数量', '防火门(含五金)|FM1|1000*2100|6', '观察窗玻璃|BL1|200*600|6'],
  ],
])('asks: %s', async (question, rows) => {
  const { faults, doubts } = await read(rows);
  expect([...faults, ...doubts]).toEqual([expect.stringContaining(question)]);
});

test('a bare 合计 counts doors once the clerk says so', async () => {
  const reading = await read(['门编号|合计', 'FM1|5'], {}, chosen(2, 'quantity'));
  expect(reading).toMatchObject({ faults: [], count: 5, yuan: [] });
});

test('with fittings and fees skipped, the table’s own total is offered too', async () => {
  const { unlikeDoors } = await read(WITH_FEES);
  expect(await read(WITH_FEES, { skipped: unlikeDoors })).toMatchObject({
    doubts: [],
    count: 10,
    yuan: [8700, 10_100],
  });
});

test.each(['', '1.600', '另议', '#REF!'])(
  'an amount of “%s” blocks nothing, and no sum is offered',
  async (amount) => {
    const reading = await read(['型号|数量|金额', 'FM1|3|2100', `FM2|2|${amount}`]);
    expect(reading).toMatchObject({ faults: [], count: 5, yuan: [] });
  },
);

test('a building’s name may have its amount beside it', async () => {
  const rows = [
    '序号|型号|数量|金额',
    '1号楼|||2100',
    '1|FM1|3|2100',
    '2号楼|||800',
    '2|FM1|1|800',
  ];
  expect(await read(rows)).toMatchObject({
    doors: ['1号楼 FM1 3 樘', '2号楼 FM1 1 樘'],
    yuan: [2900],
  });
});

test.each([3, 4])('the money in column %i cannot be read as remarks', async (column) => {
  const reading = await read(
    ['型号|数量|单价|合计', 'FM1|3|700|2100'],
    {},
    chosen(column, 'remarks'),
  );
  expect(reading).toMatchObject({ lines: [], faults: [expect.stringContaining('像是价格')] });
});

test.each([
  ['带闭门器加50元，灰色', '带闭门器加（价格略），灰色'],
  ['单价：1,200.50 含锁', '单价（价格略）含锁'],
  ['￥８５０/樘', '（价格略）/樘'],
  ['2单元，玻璃2块，墙厚240', '2单元，玻璃2块，墙厚240'],
])('the remark %s is stored as %s', async (typed, stored) => {
  const { lines, notices } = await read(['型号|数量|备注', `FM1|3|${typed}`]);
  expect(lines[0].remarks).toBe(stored);
  expect(notices).toHaveLength(typed === stored ? 0 : 1);
});
