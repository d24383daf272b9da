import * as xls from '../fixtures/build-xls';
import { buildCuttingSheet, buildXlsx, links, row, sheetData } from '../fixtures/build-xlsx';
import { texts } from '../fixtures/texts';
import { cellsOutsidePrintArea, describeHidden, describeNote } from '../marks';
import { describeNotice, strikeOf } from '../marks';
import { readWorkbook } from './read-workbook';

const read = async (file) => (await readWorkbook(Buffer.from(file))).sheets[0];
const cellsOf = ({ rows }) => rows.flatMap(({ cells }) => cells);
const struck = (sheet) =>
  cellsOf(sheet).flatMap((cell) => (strikeOf(cell) ? [`${cell.text} ${strikeOf(cell)}`] : []));
const said = (sheet) => [
  ...sheet.notes.map((note) => describeNote(note)),
  ...sheet.notices.map(describeNotice),
];

const xlsx = (xml, options) => buildXlsx({ sheets: { 下料: xml }, ...options });
const linked = (parts) => ({
  parts: {
    'xl/worksheets/_rels/sheet1.xml.rels': links(
      Object.keys(parts).map((kind) => [kind, `../${kind}.xml`]),
    ),
    ...Object.fromEntries(Object.entries(parts).map(([kind, xml]) => [`xl/${kind}.xml`, xml])),
  },
});
const inline = (content, style = 0) => `<c s="${style}" t="inlineStr"><is>${content}</is></c>`;
const xmlCell = (text, attributes = '', more = '') =>
  `<Cell ${attributes}><Data ss:Type="String">${text}</Data>${more}</Cell>`;
const xml2003 = (rows, { styles = '', more = '' } = {}) =>
  `<?xml version="1.0"?><Workbook><Styles>${styles}</Styles>
  <Worksheet ss:Name="下料"><Table>${rows}</Table>${more}</Worksheet></Workbook>`;
const html = (rows, head = '', foot = '') =>
  `<html><head>${head}</head><table>${rows}</table>${foot}`;
const excelBlock = (xml) =>
  `<!--[if gte mso 9]><xml><x:ExcelWorkbook>${xml}</x:ExcelWorkbook></xml><![endif]-->`;

const DOORS = [
  ['门号', '宽', '状态'],
  ['FM1', '900', '生产'],
  ['FM2', '950', '作废'],
];
const doors = {
  xlsx: (hidden) => sheetData(...DOORS.map((line, at) => row(line, `hidden="${at === hidden}"`))),
  xls: DOORS.flatMap((line, top) => line.map((text, left) => xls.cell(top, left, text))),
  xml: (hidden) =>
    DOORS.map(
      (line, at) =>
        `<Row ss:Hidden="${Number(at === hidden)}">${line.map((text) => xmlCell(text)).join('')}</Row>`,
    ).join(''),
  html: DOORS.map((line) => `<tr><td>${line.join('<td>')}`).join(''),
};
const inEach = (files) => test.each(Object.entries(files));

inEach({
  xlsx: buildCuttingSheet('一号楼', 3),
  'xlsx with idle arrows and rules': xlsx(
    `${doors.xlsx()}<autoFilter ref="A1:C3"/>
    <conditionalFormatting sqref="A1:A1048576"><cfRule type="duplicateValues" dxfId="0"/></conditionalFormatting>
    <conditionalFormatting sqref="F1:F9"><cfRule type="top10" dxfId="0"/></conditionalFormatting>`,
    { styles: '<dxfs><dxf><font><strike/></font></dxf></dxfs>' },
  ),
  'xls with a filter’s arrow': xls.buildXls([
    ...doors.xls,
    xls.drawnObject({ type: 20, flags: 0x2101 }),
  ]),
  xml: xml2003(doors.xml()),
  html: html(doors.html, '<style>a:hover{color:red} .unused{text-decoration:line-through}</style>'),
  text: DOORS.join('\n'),
})('an ordinary sheet gets no notice: %s', async (_, file) => {
  const sheet = await read(file);
  expect([...said(sheet), ...struck(sheet), ...cellsOutsidePrintArea(sheet)]).toEqual([]);
  expect(describeHidden(sheet)).toBe('');
});

inEach({
  xlsx: xlsx(
    sheetData(
      row([
        inline('<t>FM2</t>', 1),
        inline('<r><rPr><strike/></rPr><t>900</t></r><r><t>950</t></r>'),
      ]),
    ),
    {
      styles: `<fonts><font/><font><b/><strike/><color rgb="FFFF0000"/></font></fonts>
        <fills><fill/><fill><patternFill patternType="solid"><fgColor rgb="FFFFFF00"/></patternFill></fill></fills>
        <borders><border/><border diagonalDown="1"><diagonal style="thin"/></border></borders>
        <cellXfs><xf/><xf fontId="1" fillId="1" borderId="1"><alignment horizontal="right"/></xf></cellXfs>`,
    },
  ),
  xls: xls.buildXls(
    [xls.cell(0, 0, 'FM2', 1), xls.sharedCell(0, 1, 0)],
    [
      ...[xls.font(), xls.font(), xls.font(), xls.font({ strike: true, bold: true, color: 8 })],
      xls.style({ font: 5, fill: 13, horizontal: 3, diagonal: true }),
      xls.record(0x0092, xls.words(1), [255, 0, 0, 0]),
      xls.sharedStrings(xls.sharedString('900950', [0, 5], [3, 0])),
    ],
  ),
  xml: xml2003(
    `<Row>${xmlCell('FM2', 'ss:StyleID="b"')}${xmlCell('<S>900</S><Font>950</Font>')}</Row>`,
    {
      styles: `<Style ss:ID="a"><Font ss:StrikeThrough="1" ss:Bold="1" ss:Color="#FF0000"/></Style>
      <Style ss:ID="b" ss:Parent="a"><Alignment ss:Horizontal="Right"/><Interior ss:Color="#FFFF00" ss:Pattern="Solid"/>
      <Borders><Border ss:Position="DiagonalLeft" ss:LineStyle="Continuous" ss:Weight="1"/></Borders></Style>`,
    },
  ),
  html: html(
    '<tr class=old bgcolor=yellow><td class=xl65 align=right><b>FM2</b><td> <del>900</del>950 ',
    `<style><!-- tr.old .xl65 {color:rgb(255,0,0); text-decoration:line-through; mso-diagonal-down:.5pt solid}
      td {color:black} --></style>`,
  ),
})('strike-through, colours, bold, alignment and a diagonal: %s', async (_, file) => {
  const sheet = await read(file);
  const [door, width] = cellsOf(sheet);
  expect(struck(sheet)).toEqual(['FM2 whole', '900950 part']);
  expect(width.value).toBe('900950');
  expect(width.runs.filter(({ font }) => font?.strike).map(({ text }) => text)).toEqual(['900']);
  expect(door.style).toMatchObject({
    font: { bold: true, color: 'FF0000' },
    fill: { pattern: 'solid', color: 'FFFF00' },
    alignment: { horizontal: 'right' },
    borders: { diagonalDown: true, diagonal: { style: 'thin' } },
  });
  expect(said(sheet)).toEqual([]);
});

test('.xls: a struck part is found after a text that is stored in two pieces', async () => {
  const strings = [
    xls.record(0x00fc, xls.doubleWords(2, 2), xls.words(4), [0, 70, 77]),
    xls.record(0x003c, xls.wide('甲级'), xls.sharedString('2018', [0, 1], [2, 0])),
  ];
  const cells = [xls.sharedCell(0, 0, 0), xls.sharedCell(0, 1, 1)];
  const sheet = await read(xls.buildXls(cells, [xls.font({ strike: true }), ...strings]));
  expect(texts(sheet)).toEqual([['FM甲级', '2018']]);
  expect(struck(sheet)).toEqual(['2018 part']);
});

const withRule = {
  xlsx: (formula) =>
    xlsx(
      `${doors.xlsx()}<conditionalFormatting sqref="A2:C3">
      <cfRule type="expression" dxfId="0"><formula>${formula}</formula></cfRule></conditionalFormatting>`,
      { styles: '<dxfs><dxf><font><strike/></font></dxf></dxfs>' },
    ),
  xls: (...tokens) =>
    xls.buildXls([...doors.xls, xls.strikeRule([0x4c, 0, 0, 2, 0x80, ...tokens])]),
  xml: (formula) =>
    xml2003(doors.xml(), {
      more: `<ConditionalFormatting><Range>R2C1:R3C3</Range><Condition><Value1>${formula}</Value1>
        <Format Style="text-line-through:single"/></Condition></ConditionalFormatting>`,
    }),
  html: (formula) =>
    html(
      doors.html,
      excelBlock(`<x:ConditionalFormatting><x:Range>A2:C3</x:Range><x:Condition><x:Value1>${formula}</x:Value1>
        <x:Format Style="text-line-through:single"/></x:Condition></x:ConditionalFormatting>`),
    ),
};

inEach({
  xlsx: withRule.xlsx('$C2="作废"'),
  xls: withRule.xls(0x17, 2, ...xls.wide('作废'), 0x0b),
  xml: withRule.xml('RC3="作废"'),
  html: withRule.html('$C2="作废"'),
})('a conditional format that is one comparison is drawn: %s', async (_, file) => {
  const sheet = await read(file);
  expect(struck(sheet)).toEqual(['FM2 whole', '950 whole', '作废 whole']);
  expect(said(sheet)).toEqual([]);
});

inEach({
  xlsx: withRule.xlsx('AND($C2="作废",$B2>0)'),
  xls: withRule.xls(0x41, 127, 0),
  xml: withRule.xml('ISTEXT(RC3)'),
  html: withRule.html('$C2="作"&amp;"废"'),
})('any other conditional format gets a notice: %s', async (_, file) => {
  const sheet = await read(file);
  expect(struck(sheet)).toEqual([]);
  expect(said(sheet)).toEqual(['条件格式可能划掉了部分内容（A2:C3），删除线未显示']);
});

test.each([
  ['type="cellIs" operator="greaterThan"><formula>900</formula>', ['950', '950', '作废']],
  ['type="cellIs" operator="between"><formula>920</formula><formula>$A$1</formula>', ['900']],
  ['type="containsText" text="废">', ['作废']],
  ['type="duplicateValues">', ['950', '950']],
])('the rule %s colours its cells', async (rule, expected) => {
  const file = xlsx(
    `${sheetData(row([900, 950, 950, '作废']))}<conditionalFormatting sqref="A1:B1 C1:D1">
    <cfRule dxfId="0" ${rule}</cfRule></conditionalFormatting>`,
    {
      styles:
        '<dxfs><dxf><fill><patternFill><bgColor rgb="FFFFC7CE"/></patternFill></fill></dxf></dxfs>',
    },
  );
  const coloured = cellsOf(await read(file)).filter(({ style }) => style.fill?.color === 'FFC7CE');
  expect(coloured.map(({ text }) => text)).toEqual(expected);
});

test('the rule of higher priority wins, and a colour scale gets a notice', async () => {
  const rule = (dxf, priority) =>
    `<cfRule type="uniqueValues" dxfId="${dxf}" priority="${priority}"/>`;
  const colour = (rgb) => `<dxf><font><color rgb="${rgb}"/></font></dxf>`;
  const sheet = await read(
    xlsx(
      `${sheetData(row([1]))}<conditionalFormatting sqref="A1">${rule(0, 2)}${rule(1, 1)}
      <cfRule type="colorScale" priority="3"><colorScale/></cfRule></conditionalFormatting>`,
      { styles: `<dxfs>${colour('0000FF')}${colour('FF0000')}</dxfs>` },
    ),
  );
  expect(cellsOf(sheet)[0].style.font.color).toBe('FF0000');
  expect(said(sheet)).toEqual(['条件格式可能标出了部分内容（A1），其颜色和样式未显示']);
});

const plainComment = (text) =>
  `<comments><comment ref="B2"><text>${text}</text></comment></comments>`;
const commented = (marker) => doors.html.replace('900', `900${marker}`);

inEach({
  xlsx: xlsx(doors.xlsx(), linked({ comments: plainComment('<t>改为 980</t>') })),
  'xlsx, a thread': xlsx(
    doors.xlsx(),
    linked({
      comments: plainComment('<t>[Threaded comment]</t>'),
      threadedComment: '<threadedComment ref="B2"><text>改为 980</text></threadedComment>',
    }),
  ),
  xls: xls.buildXls([...doors.xls, xls.comment(1, 1, '改为 980')]),
  xml: xml2003(
    doors.xml().replace('900</Data>', '$&<Comment><ss:Data><B>改为</B> 980</ss:Data></Comment>'),
  ),
  'html of LibreOffice': html(commented('<comment>改为 980</comment>')),
  'html of Excel': html(
    commented('<a class=msocomanch href="#_msocom_1">[1]</a>'),
    '',
    '<div id="_com_1" class=msocomtxt><a class=msocomanch href="#_msoanchor_1">[1]</a><font>改为 980</font></div>',
  ),
})('a comment stays with its cell, and out of its value: %s', async (_, file) => {
  const sheet = await read(file);
  expect(said(sheet)).toEqual(['B2 批注：改为 980']);
  expect(texts(sheet)).toEqual(DOORS);
});

test('struck words in a comment are named as such', async () => {
  const comments = plainComment('<r><rPr><strike/></rPr><t>950</t></r><r><t>980</t></r>');
  expect(said(await read(xlsx(doors.xlsx(), linked({ comments }))))).toEqual([
    'B2 批注：［已划掉：950］980',
  ]);
});

/** It starts a little above row 2, as one placed by hand does. */
const control = (
  type,
  column,
  label,
  more = '',
) => `<v:shape><v:textbox><div>${label}<br></div></v:textbox>
  <x:ClientData ObjectType="${type}"><x:Anchor>${column}, 2, 0, 18, ${column + 1}, 0, 2, 1</x:Anchor>${more}</x:ClientData></v:shape>`;

inEach({
  xlsx: xlsx(
    doors.xlsx(),
    linked({
      vmlDrawing: `<xml>${control('Checkbox', 1, '左开')}${control('Checkbox', 2, '右开', '<x:Checked>1</x:Checked>')}
        ${control('Drop', 0, '')}</xml>`,
      drawing:
        '<wsDr><twoCellAnchor><sp><nvSpPr><cNvPr hidden="1"/></nvSpPr></sp></twoCellAnchor></wsDr>',
    }),
  ),
  xls: xls.buildXls([
    ...doors.xls,
    xls.drawnObject({ type: 11, row: 1, column: 1, fields: [[18, 0]], text: '左开' }),
    xls.drawnObject({ type: 11, row: 1, column: 2, fields: [[18, 1]], text: '右开' }),
    xls.drawnObject({ type: 20, row: 1 }),
  ]),
})('tick boxes are read, and other controls noticed: %s', async (_, file) => {
  expect(said(await read(file))).toEqual([
    'B2 勾选项：☐左开',
    'C2 勾选项：☑右开',
    '含有下拉框等控件（A2），未显示',
  ]);
});

test('LibreOffice’s ticks are found in the settings, and its twins are no text boxes', async () => {
  const twin = '<twoCellAnchor><sp><txBody><p><r><t>左开</t></r></p></txBody></sp></twoCellAnchor>';
  const parts = linked({
    vmlDrawing: control('Checkbox', 1, '左开') + control('Checkbox', 2, '右开'),
    ctrlProp:
      '<formControlPr objectType="CheckBox"/><formControlPr objectType="CheckBox" checked="Checked"/>',
    drawing: `<wsDr><AlternateContent><Choice Requires="a14">${twin}</Choice></AlternateContent></wsDr>`,
  });
  expect(said(await read(xlsx(doors.xlsx(), parts)))).toEqual([
    'B2 勾选项：☐左开',
    'C2 勾选项：☑右开',
  ]);
});

test('the controls of a web page show their state', async () => {
  const cells = `<td><input type=checkbox>左开 <input type=checkbox checked>右开
    <td><select><option>甲级<option selected>乙级</select><td><input value=900><input type=hidden value=7>`;
  expect(texts(await read(html(`<tr>${cells}`)))).toEqual([['☐左开 ☑右开', '乙级', '900']]);
});

const anchored = (column, object) =>
  `<twoCellAnchor><from><col>${column}</col><row>1</row></from>${object}</twoCellAnchor>`;

inEach({
  xlsx: xlsx(
    doors.xlsx(),
    linked({
      oleObject: '',
      drawing: `<wsDr>${anchored(0, '<pic/>')}
        ${anchored(1, '<grpSp><sp><txBody><p><r><t>此门取消</t></r></p></txBody></sp></grpSp>')}</wsDr>`,
    }),
  ),
  xls: xls.buildXls([
    ...doors.xls,
    xls.drawnObject({ type: 8, fields: [[9, 0]] }),
    xls.drawnObject({ type: 8, row: 1 }),
    xls.drawnObject({ type: 6, row: 1, column: 1, text: '此门取消' }),
  ]),
})('objects, pictures and shapes are named, and a text box is read: %s', async (_, file) => {
  expect(said(await read(file))).toEqual([
    'B2 文本框：此门取消',
    expect.stringContaining('含有嵌入的文件或图纸'),
    '含有图片或图形（A2），未显示',
    '含有线条、形状或文本框（B2），未画出',
  ]);
});

const symbolRun = (name, text) => `<r><rPr><rFont val="${name}"/></rPr><t>${text}</t></r>`;

inEach({
  xlsx: xlsx(
    sheetData(
      row([inline(symbolRun('Wingdings 2', '£左开 ') + symbolRun('Wingdings', '\uf0fe右开'))]),
    ),
  ),
  xls: xls.buildXls(
    [xls.cell(0, 0, '£左开 R右开', 1)],
    [xls.font({ name: 'Wingdings 2' }), xls.style({ font: 1 })],
  ),
  xml: xml2003(`<Row>${xmlCell('<Font html:Face="Wingdings 2">£左开 R</Font>右开')}</Row>`),
  html: html(
    `<tr><td><font face="Wingdings 2">£</font>左开 <span style='font-family:"Wingdings 2"'>R</span>右开`,
  ),
})('symbol fonts become the characters that they draw: %s', async (_, file) => {
  const sheet = await read(file);
  expect(cellsOf(sheet)).toMatchObject([{ value: '☐左开 ☑右开', text: '☐左开 ☑右开' }]);
  expect(JSON.stringify(sheet)).not.toMatch(/wingdings/i);
  expect(said(sheet)).toEqual([]);
});

inEach({
  'a font with no table': xlsx(sheetData(row([inline(symbolRun('SJQY', 'C12'))]))),
  'a text file, which has lost the font': '\uf052右开,900',
})('symbols that cannot be translated get a notice: %s', async (_, file) => {
  expect(said(await read(file))).toEqual(['含有无法识别的符号字体（A1），显示的字符可能不对']);
});

test('a number format may draw a tick, or hide a value', async () => {
  const styles = `<numFmts><numFmt numFmtId="164" formatCode='"þ";;"o"'/><numFmt numFmtId="165" formatCode=";;;"/></numFmts>
    <fonts><font/><font><name val="Wingdings"/></font></fonts>
    <cellXfs><xf numFmtId="164" fontId="1"/><xf numFmtId="165"/></cellXfs>`;
  const hidden = (value) => `<c s="1"><v>${value}</v></c>`;
  const sheet = await read(xlsx(sheetData(row([1, 0, hidden(900), hidden(0)])), { styles }));
  expect(texts(sheet)).toEqual([['☑', '☐', '', '']]);
  expect(said(sheet)).toEqual(['有内容被单元格格式隐藏（C1），未显示']);
});

const FILTER = '<autoFilter ref="A1:C3"><filterColumn colId="2"/></autoFilter>';

test.each([
  ['xlsx', xlsx(doors.xlsx(2) + FILTER), '筛选掉了 1 行'],
  [
    'xlsx, a table',
    xlsx(doors.xlsx(2), linked({ table: `<table>${FILTER}</table>` })),
    '筛选掉了 1 行',
  ],
  ['xlsx, by hand', xlsx(`${doors.xlsx(2)}<autoFilter ref="A1:C3"/>`), '隐藏了 1 行'],
  [
    'xls',
    xls.buildXls(
      [xls.record(0x009b), xls.hiddenRow(2), ...doors.xls],
      [xls.builtInName(13, 0, 2, 2)],
    ),
    '筛选掉了 1 行',
  ],
  ['xls, by hand', xls.buildXls([xls.hiddenRow(2), ...doors.xls]), '隐藏了 1 行'],
  [
    'xml',
    xml2003(doors.xml(2), {
      more: '<AutoFilter x:Range="R1C1:R3C3"><AutoFilterColumn/></AutoFilter>',
    }),
    '筛选掉了 1 行',
  ],
  [
    'html',
    html(
      '<col hidden><tr><td>1<td>2<td class=off>3<tr class=off><td>4',
      '<style>.off{display:none}</style>',
    ),
    '隐藏了 1 行、2 列',
  ],
])('filtered and hidden lines are told apart: %s', async (_, file, expected) => {
  expect(describeHidden(await read(file))).toBe(expected);
});

inEach({
  xlsx: xlsx(doors.xlsx(), {
    names: `<definedName name="_xlnm.Print_Area" localSheetId="0">'下,料 (1)'!$A$2:$B$2</definedName>
      <definedName name="_xlnm.Print_Titles" localSheetId="0">下料!$A:$A,下料!$1:$1</definedName>
      <definedName name="_xlnm.Print_Area" localSheetId="1">别的!$A$1</definedName>`,
  }),
  xls: xls.buildXls(doors.xls, [xls.builtInName(6, 1, 1, 1), xls.builtInName(7, 0, 0, 255)]),
  xml: xml2003(doors.xml(), {
    more: `<Names><NamedRange ss:Name="Print_Area" ss:RefersTo="=下料!R2C1:R2C2"/>
      <NamedRange ss:Name="Print_Titles" ss:RefersTo="=下料!R1"/></Names>`,
  }),
  html: html(
    doors.html,
    excelBlock(`<x:ExcelName><x:Name>Print_Area</x:Name><x:Formula>=下料!$A$2:$B$2</x:Formula></x:ExcelName>
      <x:ExcelName><x:Name>Print_Titles</x:Name><x:Formula>=下料!$1:$1</x:Formula></x:ExcelName>`),
  ),
})('the print area and print titles: %s', async (_, file) => {
  const sheet = await read(file);
  expect(sheet.printTitles).toEqual({ top: 0, bottom: 0 });
  const outside = cellsOutsidePrintArea(sheet).map(({ top, left }) => DOORS[top][left]);
  expect(outside).toEqual(['状态', '生产', 'FM2', '950', '作废']);
});

test.each(['#REF!', '下料!#REF!', 'OFFSET(下料!$A$1,0,0,2,2)'])(
  'a print area of %s hides nothing',
  async (formula) => {
    const names = `<definedName name="_xlnm.Print_Area" localSheetId="0">${formula}</definedName>`;
    const sheet = await read(xlsx(doors.xlsx(), { names }));
    expect(sheet.printArea).toBeUndefined();
    expect(said(sheet).join().includes('打印区域由公式给出')).toBe(formula.startsWith('OFFSET'));
  },
);

inEach({
  xlsx: xlsx(doors.xlsx(), linked({ comments: '<comments><comment ref="B2"><text>' })),
  xls: xls.buildXls([...doors.xls, xls.record(0x01b1, [2, 0])]),
  html: html(doors.html, '<style>tr[data-old] td {text-decoration: line-through}</style>'),
})('marks that cannot be read cost a notice, and not the values: %s', async (_, file) => {
  const sheet = await read(file);
  expect(texts(sheet)).toEqual(DOORS);
  expect(said(sheet)).toEqual(['有删除线、批注等标记未能读取']);
});

const VOID = '&L&D&C&"宋体,加粗"&14&KFF0000本单作废';
const PAGES = '&C第 &P 页，共 &N 页&RPage &P of &N';
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
const xlsText = (text) => [xls.words(text.length), xls.wide(text)];

inEach({
  xlsx: xlsx(`${doors.xlsx()}<headerFooter><oddHeader>${escaped(VOID)}</oddHeader>
    <oddFooter>${escaped(PAGES)}</oddFooter><firstHeader>不再使用</firstHeader></headerFooter>`),
  'xlsx, on the first page': xlsx(
    `${doors.xlsx()}<headerFooter differentFirst="1"><firstFooter>本单作废</firstFooter></headerFooter>`,
  ),
  xls: xls.buildXls([...doors.xls, xls.record(0x14, ...xlsText(VOID)), xls.record(0x15)]),
  'xls, on the first page': xls.buildXls([
    ...doors.xls,
    xls.record(
      0x089c,
      xls.words(0x089c),
      new Uint8Array(26),
      xls.words(2, 4, 0, 4, 0),
      ...xlsText('不再使用'),
      ...xlsText('本单作废'),
    ),
  ]),
  xml: xml2003(doors.xml(), {
    more: `<WorksheetOptions><PageSetup><Header x:Data="${escaped(VOID)}"/></PageSetup></WorksheetOptions>`,
  }),
  html: html(
    doors.html,
    String.raw`<style>@page {mso-header-data:"&C&\0022Arial\,Bold\0022\672C\5355作废"; mso-footer-data:"&P/&N"}</style>`,
  ),
})('a page header is told, without its codes and page numbers: %s', async (_, file) => {
  expect(said(await read(file))).toEqual(['原表的页眉或页脚写着“本单作废”']);
});

test('a picture in a page header, such as a stamp, gets a notice', async () => {
  const header = '<headerFooter><oddHeader>&amp;C&amp;G</oddHeader></headerFooter>';
  expect(said(await read(xlsx(doors.xlsx() + header)))).toEqual(['含有图片或图形，未显示']);
});

inEach({
  xlsx: xlsx(
    sheetData(row(DOORS[0]), row(DOORS[1], 'ht="1" customHeight="1"'), row(DOORS[2], 'ht="8"')),
  ),
  xls: xls.buildXls([xls.record(0x0208, xls.words(1, 0, 3, 20, 0, 0, 0x140, 0)), ...doors.xls]),
  xml: xml2003(doors.xml(1).replace('ss:Hidden="1"', 'ss:Height="1"')),
  html: html(
    doors.html.replace('<tr><td>FM1', '<tr style="mso-height-source:userset;height:1.0pt"><td>FM1'),
  ),
})('a row of one point is hidden: %s', async (_, file) => {
  const { rows } = await read(file);
  expect(rows.map(({ hidden }) => Boolean(hidden))).toEqual([false, true, false]);
});

test('a column dragged nearly shut is hidden', async () => {
  const columns = '<cols><col min="2" max="2" width="0.2"/></cols>';
  expect(describeHidden(await read(xlsx(columns + doors.xlsx())))).toBe('隐藏了 1 列');
});
