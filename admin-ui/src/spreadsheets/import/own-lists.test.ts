import { book, problemsIn, readAnswering, readBook, sheetOf } from '../fixtures/go-live';

const file = (grid, merges = [], type?) => book({ Sheet1: sheetOf(grid, { merges }) }, type);
const pick = (rows, ...fields) => rows.map((row) => fields.map((field) => row[field]));

describe('a list of staff', () => {
  const ROSTER = [
    ['员工花名册'],
    ['填表日期：2026年12月', '', '', '制表：李娜'],
    ['序号', '工号', '姓 名', '岗位', '手机号码', '状态'],
    [1, '001', '王  丽', '内勤', 13805710001, '在职'],
    [2, '002', '李强', '财务', { t: 'n', v: 13805710002, z: '0.00E+00' }, '在职'],
    [3, '003', '赵刚', '下单员', 13805710003, '离职'],
    [4, '004', '孙浩', '内勤兼销售员', '', '在职'],
    [5, '', '钱师傅', '焊工', '', '在职'],
    [6, '006', '周厂长', '管理员', '', '在职'],
    ['合计：6人'],
  ];

  test.each(['xlsx', 'xls'])('asks once for each title, as .%s', async (type) => {
    const roster = file(ROSTER, ['A1:F1'], type);
    const { input, questions } = await readAnswering(roster, '不导入', '下单员', '不用', '财务部');
    expect(pick(input.users, 'username', 'full_name', 'roles', 'phone')).toEqual([
      ['001', '王丽', ['order_clerk'], '13805710001'],
      ['002', '李强', ['finance'], '13805710002'],
      ['004', '孙浩', ['order_clerk', 'salesman'], undefined],
      ['006', '周厂长', ['finance'], undefined],
    ]);
    expect(questions.flatMap(({ choices }) => choices.map(({ value }) => value))).not.toContain(
      'admin',
    );
  });

  test.each([
    ['the phone', 13805710004, ['13805710001', '13805710004']],
    ['the name, if a phone is missing', '', ['王丽', '孙浩']],
  ])('proposes %s as the username', async (_, phone, usernames) => {
    const grid = [
      ['姓名', '职务', '手机'],
      ['王丽', '下单员', 13805710001],
      ['孙浩', '销售', phone],
    ];
    expect((await readBook(file(grid))).input.users.map(({ username }) => username)).toEqual(
      usernames,
    );
  });

  test('names a repeated username, and a number that has lost its area code’s zero', async () => {
    const grid = [
      ['用户名', '角色', '电话'],
      ['wl', '下单员', 57188886666],
      ['WL', '销售员'],
    ];
    expect(problemsIn(await readBook(file(grid)))).toEqual({
      C2: expect.stringContaining('区号'),
      A3: expect.stringContaining('重复'),
    });
  });

  test('gives a person’s own phone, as digits, and never a relative’s', async () => {
    const grid = [
      ['姓名', '岗位', '本人电话', '紧急联系人', '手机'],
      ['孙浩', '销售员', '138 0571 0001', '孙父', 13900000009],
    ];
    expect(pick((await readBook(file(grid))).input.users, 'username', 'phone')).toEqual([
      ['13805710001', '13805710001'],
    ]);
  });

  test('in two halves is refused', async () => {
    const grid = [
      ['姓名', '岗位', '姓名', '岗位'],
      ['孙浩', '销售员', '王丽', '下单员'],
    ];
    await expect(readBook(file(grid))).rejects.toThrow('A、C 列的表头相同');
  });

  test('that could be customers is asked about', async () => {
    const { input } = await readAnswering(
      file([
        ['姓名', '电话'],
        ['周老板', 13900000001],
      ]),
      '客户',
    );
    expect(input.customers).toEqual([{ name: '周老板', contact: '13900000001' }]);
  });
});

describe('a list of customers', () => {
  const shown = (v, z) => ({ t: 'n', v, z });
  const owing = (headings, values, above = []) =>
    file([...above, ['客户名称', ...headings], ['宏达门业', ...values], ['合计', 1]]);

  test.each(
    [
      ['123500.00', owing(['欠款（万元）'], [12.35])],
      ['12345.00', owing(['欠款（万元）'], ['1.2345'])],
      ['12000.00', owing(['欠款（万元）'], ['1.2万'])],
      ['123500.00', owing(['欠款'], [12.35], [['欠款表'], ['', '单位：万元']])],
      ['50000.00', owing(['欠款（万）'], [5])],
      ['50000.00', owing(['欠款'], [5], [['单位：万']])],
      ['5.00', owing(['欠款'], [5], [['单位：万科门业']])],
      ['12.35', owing(['欠款（元）'], [12.35], [['', '单位：万元']])],
      ['12000.00', owing(['欠款'], [shown(1.2, '0.0"万"')])],
      ['1234.57', owing(['欠款'], [shown(1234.5678, '#,##0.00')])],
      ['-500.00', owing(['欠款'], [shown(-500, '0.00;(0.00)')])],
      ['-500.00', owing(['欠款', '预收款'], ['-', '￥500'])],
      ['300.00', owing(['应收账款', '预收账款'], [800, 500])],
      ['-500.00', owing(['方向', '期末余额'], ['贷', 500])],
      ['-500.00', owing(['余额'], [500]), '客户预付'],
      ['4000.00', owing(['期初欠款', '期末欠款'], [1000, 4000]), 'C 列'],
      ['4000.00', owing(['上月欠款', '截至12月31日欠款'], [1000, 4000]), 'C 列'],
      ['500.00', owing(['电话', '金额'], ['', 500]), 'C 列', '客户欠'],
      ['-500.00', owing(['余额', '欠款/预付'], [500, '预付'])],
      ['50000.00', owing(['欠款', '单位：万元'], [5]), '万元'],
      ['50000.00', owing(['欠款'], [5], [['以下金额均以万元计']]), '万元'],
      ['5.00', owing(['欠款', '授信（万元）'], [5, 10]), '元'],
      ['5.00', owing(['欠款', '备注'], [5, '授信 10 万元'])],
      [
        '50000.00',
        file([
          ['客户名称', '欠款'],
          ['', '（万元）'],
          ['宏达门业', 5],
        ]),
      ],
    ].map(([debt, bytes, ...replies]) => ({ debt, bytes, replies })),
  )('opens with $debt (%#)', async ({ debt, bytes, replies }) => {
    const { input } = await readAnswering(bytes, ...replies);
    expect(input.customers).toMatchObject([{ name: '宏达门业', opening_balance: debt }]);
  });

  test.each([
    ['小数点还是千位分隔符', owing(['欠款'], ['1.200'])],
    ['请用数字', owing(['欠款'], ['预收500'])],
    ['请用数字', owing(['欠款'], ['12,5'])],
    ['不是人民币', owing(['欠款'], [shown(5, '"$"0')])],
    ['分不清负数', owing(['预收款'], [-500])],
  ])('refuses a figure: %s', async (cause, bytes) => {
    expect(problemsIn(await readBook(bytes))).toEqual({ B2: expect.stringContaining(cause) });
  });

  test('has a lone cell, and a row above the header, checked by a person', async () => {
    const grid = [['甲', 1], ['客户', '欠款'], ['华东区'], ['乙', 2], ['丙', 3]];
    expect((await readBook(file(grid))).doubts).toEqual([
      expect.stringContaining('第 1 行在表头上方'),
      expect.stringContaining('第 3 行只有一格'),
    ]);
  });

  test('that cannot be read blocks the file until it is left out', async () => {
    const bytes = book({
      员工: sheetOf([
        ['用户名', '角色'],
        ['wl', '下单员'],
      ]),
      欠款: sheetOf([['单位：千元'], ['客户', '欠款'], ['甲', 1]]),
    });
    expect(await readBook(bytes)).toMatchObject({
      failures: [expect.stringContaining('以千元为单位')],
      input: undefined,
    });
    expect((await readBook(bytes, { 'sheet/欠款': ['unread'] })).input.users).toHaveLength(1);
  });

  test('has a debt checked by a person if its row calls it prepaid', async () => {
    const doubtsOf = async (debt) =>
      (await readBook(owing(['欠款', '备注'], [debt, '预付款']))).doubts;
    expect(await doubtsOf(500)).toEqual([expect.stringContaining('C2 写着预付')]);
    expect(await doubtsOf(-500)).toEqual([]);
  });

  test('has its unread money checked by a person', async () => {
    const bytes = owing(['联系人', '欠款（千元）'], ['周老板', 5]);
    const { doubts } = await readAnswering(bytes, '不导入欠款');
    expect(doubts).toEqual([expect.stringContaining('C 列“欠款（千元）”')]);
    await expect(readAnswering(bytes, 'C 列')).rejects.toThrow('以千元为单位');
  });

  test.each([
    ['不含', '9000.00'],
    ['已含', '2000.00'],
  ])('does not count its orders twice: %s', async (reply, opening_balance) => {
    const bytes = book({
      甲: sheetOf([
        ['客户', '欠款'],
        ['宏达门业', 9000],
      ]),
      乙: sheetOf([
        ['单号', '客户', '工程名称', '业务员', '门框', '已入库', '已发货', '合同金额', '已收款'],
        ['A1', '宏达门业', '滨江花园', '孙浩', 10, 0, 0, 10000, 3000],
      ]),
    });
    expect((await readAnswering(bytes, reply)).input.customers).toMatchObject([
      { opening_balance },
    ]);
  });
});

describe('a ledger of orders', () => {
  const FIGURES = ['product_type_name', 'quantity', 'inbound_quantity', 'outbound_quantity'];

  test('may have columns for each product type, and say what is unpaid', async () => {
    const grid = [
      [
        '合同编号',
        '工程名称',
        '业务员',
        '门框',
        '',
        '',
        '门扇',
        '',
        '',
        '合同金额（万元）',
        '未收款',
      ],
      ['', '', '', '数量', '已入库', '已发货', '数量', '已入库', '已发货'],
      ['A1', '滨江花园', '孙浩', 100, 100, 90, 100, 40, 0, 12.5, 75000],
      ['A2', '云山小学', '孙浩', '', '', '', 30, 0, 0, 3, 30000],
      ['合计', '', '', 100, 100, 90, 130, 40, 0, 15.5, 105000],
    ];
    const merges = [...[...'ABCJK'].map((name) => `${name}1:${name}2`), 'D1:F1', 'G1:I1'];
    const { input } = await readAnswering(file(grid, merges), '元');
    expect(pick(input.rows, 'legacy_number', ...FIGURES, 'amount', 'paid')).toEqual([
      ['A1', '门框', 100, 100, 90, '125000.00', '50000.00'],
      ['A1', '门扇', 100, 40, 0, '125000.00', '50000.00'],
      ['A2', '门扇', 30, 0, 0, '30000.00', '0.00'],
    ]);
  });

  test('gives no row of a void order to the order above', async () => {
    const grid = [
      ['单号', '项目', '下单人', '品名', '数量', '入库', '出库', '状态'],
      ['A1', '滨江花园', '王丽', '门框', 10],
      ['A2', '云山小学', '王丽', '门框', 5, '', '', '作废'],
      ['', '', '', '门扇', 5],
    ];
    expect(problemsIn(await readAnswering(file(grid), '不导入'))).toEqual({ A4: '请填写原订单号' });
  });

  test('cannot share one 已入库 among several types', async () => {
    const grid = [
      ['单号', '项目', '下单人', '门框', '门扇', '已入库', '已出库'],
      ['A1', '滨江花园', '孙浩', 10, 10, 5, 0],
    ];
    expect(problemsIn(await readBook(file(grid)))).toEqual({
      F2: expect.stringContaining('哪种产品'),
    });
  });

  test.each([
    ['每一行', '4000.00'],
    ['整个订单', '2000.00'],
  ])('is asked what a plain 金额 is: %s', async (reply, amount) => {
    const grid = [
      ['单号', '项目', '下单人', '品名', '数量', '金额', '入库', '已发数量'],
      ['A1', '滨江花园', '王丽', '门框', 10, 2000, 10, 10],
      ['A1', '', '', '门扇', 10, 2000, 4, 4],
    ];
    expect(pick((await readAnswering(file(grid), reply)).input.rows, 'amount')).toEqual([
      [amount],
      [amount],
    ]);
  });

  test('that counts whole doors is asked for their parts', async () => {
    const grid = [
      ['订单号', '工程名称', '规格型号', '樘数', '下单人', '完成数', '发货数'],
      [26001, '滨江花园', '钢质甲级', 100, '王丽', 60, 20],
    ];
    const { input } = await readAnswering(file(grid), '没有', 'F 列', ['门框', '门扇']);
    expect(pick(input.rows, ...FIGURES)).toEqual([
      ['门框', 100, 60, 20],
      ['门扇', 100, 60, 20],
    ]);
  });
});

describe('a sheet of door lines', () => {
  const HEADER = ['订单号', '楼号', '门号', '洞口尺寸', '数量（樘）', '已入库'];
  const DOORS = [
    ['在制订单门窗表'],
    HEADER,
    ['A1', '1#', 'FM1', '1000*2100', 40, 40],
    ['', '', 'FM2', '1200*2100', 20],
    ['小计', '', '', '', 60],
    ['A2', '', 'FM3', '800*1800', 30],
  ];

  test.each([
    ['merged', ['A3:A4', 'B3:B4'], []],
    ['left blank', [], ['沿用', '都属于']],
  ])('takes numbers that are %s, and no building of another order', async (_, merges, replies) => {
    const { input } = await readAnswering(file(DOORS, merges), ...replies, '门扇');
    const parts = [{ product_type_name: 'door_leaf', inbound_quantity: 40 }];
    expect(pick(input.doors, 'legacy_number', 'building', 'width', 'quantity', 'parts')).toEqual([
      ['A1', '1#', 1000, 40, parts],
      ['A1', '1#', 1200, 20, undefined],
      ['A2', '', 800, 30, undefined],
    ]);
  });

  const withOrder = (...doors) =>
    book({
      订单: sheetOf([
        ['原订单号', '项目名称', '下单人', '门框', '门扇', '已入库', '已出库'],
        ['A1', '滨江花园', '王丽', 10, 10],
      ]),
      门窗明细: sheetOf([['原订单号', '门编号', '樘数', '部件'], ...doors]),
    });

  test.each([
    ['from its order', [['A1', 'FM1', 10]]],
    [
      'from a row for each',
      [
        ['A1', 'FM1', 10, '门框'],
        ['A1', 'FM1', 10, '门扇'],
      ],
    ],
  ])('takes a line’s parts %s', async (_, doors) => {
    expect((await readBook(withOrder(...doors))).input.doors).toMatchObject([
      { quantity: 10, product_type_names: ['door_frame', 'door_leaf'] },
    ]);
  });

  test.each([
    ['C2', '明细合计 9', [['A1', 'FM1', 9, '门框、门扇']]],
    [
      'C3',
      '小数点',
      [
        ['A1', 'FM1', 9, '门框、门扇'],
        ['A1', 'FM2', '1.000', '门框、门扇'],
      ],
    ],
    ['A2', '请填写原订单号', [['', 'FM1', 9, '门框、门扇']]],
  ])('has its one problem at %s: %s', async (address, cause, doors) => {
    const reading = await readBook(withOrder(...doors));
    expect(problemsIn(reading)).toEqual({ [address]: expect.stringContaining(cause) });
    expect(reading.problems[0].sheet).toBe('门窗明细');
  });
});

test.each([
  ['员工共有 501 行', '姓名,岗位', 501, (at) => `员工${at},下单员`],
  ['客户共有 5,001 行', '客户名称,欠款', 5001, (at) => `客户${at},1`],
  ['门窗明细共有 20,001 行', '订单号,门编号,樘数', 20_001, (at) => `A${at},FM1,1`],
])('a row past the limit is refused: %s', async (cause, header, length, rowAt) => {
  const text = [header, ...Array.from({ length }, (_, at) => rowAt(at))].join('\n');
  await expect(readBook(Buffer.from(`\ufeff${text}`))).rejects.toThrow(cause);
});
