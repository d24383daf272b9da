import { strFromU8, strToU8, unzipSync } from 'fflate';
import { read } from 'xlsx';
import { parseRange } from '../addresses';
import { buildCuttingSheet, buildXlsx, merges, row, sheetData } from '../fixtures/build-xlsx';
import { texts } from '../fixtures/texts';
import { strikeOf } from '../marks';
import { readWorkbook } from '../read/read-workbook';
import { writeMerged } from './merged-workbook';

const xlsx = (xml, options = {}) => buildXlsx({ sheets: { 下料: xml }, ...options });
const sheetOf = async (bytes, marks = {}) => ({
  ...(await readWorkbook(bytes)).sheets[0],
  ...marks,
});
const DOORS = sheetData(row(['门号', '宽', '成本']), row(['FM1', 900, 35]), row(['FM2', 950, 40]));

async function merge(sources, layout = 'oneSheet', hasStyles = true) {
  const blocks = sources.map((sheet, at) => {
    const name = `FD${at + 1}`;
    return { name, heading: `${name} A&B`, sheet, hasStyles, cautions: [] };
  });
  const { workbook, cautions } = writeMerged({ blocks, layout });
  const { sheets } = await readWorkbook(workbook);
  const xml = (number) => strFromU8(unzipSync(workbook)[`xl/worksheets/sheet${number}.xml`]);
  const lines = texts(sheets[0]).map((cells) => cells.join(' ').trim());
  const starts = [0, ...[...xml(1).matchAll(/<brk id="(\d+)"/g)].map(([, id]) => Number(id))];
  const pages = starts.map((start, at) => lines.slice(start, starts[at + 1]));
  return { workbook, cautions, sheets, xml, lines, pages };
}

describe('marks', () => {
  test('strikes, colours and alignment survive the borders that a plain source gets', async () => {
    const styles = `<fonts><font/><font><strike/><color rgb="FFFF0000"/></font></fonts>
      <cellXfs><xf/><xf fontId="1"><alignment horizontal="right"/></xf></cellXfs>`;
    const corrected = `<c s="1" t="inlineStr"><is><r><t>900</t></r><r><rPr><b/></rPr><t>950</t></r></is></c>`;
    const source = xlsx(sheetData(row(['<c s="1"><v>2</v></c>', corrected, '项目：   甲'])), {
      styles,
    });
    const { sheets, cautions } = await merge([await sheetOf(source)], 'oneSheet', false);
    const { cells } = sheets[0].rows[1];
    expect(cells.map(strikeOf)).toEqual(['whole', 'part', undefined]);
    expect(cells[0].style).toMatchObject({
      font: { color: 'FF0000' },
      alignment: { horizontal: 'right' },
    });
    expect(cells[2].style.alignment.horizontal).toBeUndefined();
    expect(cautions).toEqual([[]]);
  });

  test('a comment is flagged at its cell and printed under its block', async () => {
    const notes = [
      { kind: 'tickBox', row: 1, column: 3, text: '☐左开' },
      { kind: 'tickBox', row: 1, column: 3, text: '☑右开' },
      { kind: 'comment', row: 2, column: 1, text: '改为 980\n王工' },
    ];
    const source = sheetData(
      row(['门号', '宽', '高', '开向']),
      row(['FM1', 900, 5]),
      row(['FM2', 950, 5]),
    );
    const { pages, sheets } = await merge([
      await sheetOf(xlsx(source), { notes }),
      await sheetOf(xlsx(DOORS)),
    ]);
    expect(pages[0].slice(1)).toEqual([
      '注意：有 3 处批注、勾选项或文本框，已列在该单末尾',
      '门号 宽 高 开向',
      'FM1 900 5 ☐左开 ☑右开',
      'FM2 950※ 5',
      '※ 原表 D2（FM1 900 一行） 勾选项：☐左开',
      '※ 原表 D2（FM1 900 一行） 勾选项：☑右开',
      '※ 原表 B3（FM2 一行的“950”） 批注：改为 980',
      '王工',
      '',
    ]);
    expect(sheets[0].rows[4].cells[1].value).toBe(950);
  });

  test('filtered rows and every notice are named in the report and under the heading', async () => {
    const notices = [{ kind: 'conditionalStrike', count: 1, places: [parseRange('A2:C3')] }];
    const source = await sheetOf(xlsx(DOORS), { notices });
    Object.assign(source.rows[1], { hidden: true, filtered: true });
    const { lines, cautions, sheets } = await merge([source]);
    expect(cautions).toEqual([
      ['原表筛选掉了 1 行，未打印', expect.stringMatching(/条件格式.*A2:C3/)],
    ]);
    expect(lines[1]).toBe(`注意：${cautions[0].join('；')}`);
    expect(sheets[0].rows[3].hidden).toBe(true);
  });

  test('what lies outside the print area is kept but does not print', async () => {
    const source = await sheetOf(xlsx(DOORS), { printArea: [parseRange('A1:B2')] });
    const alone = await merge([source]);
    expect(alone.cautions).toEqual([['原表打印区域以外还有内容（C1、C2、A3 等），未打印']]);
    expect(alone.sheets[0].rows.map(({ hidden }) => Boolean(hidden)).slice(2)).toEqual([
      false,
      false,
      true,
    ]);
    expect(alone.sheets[0].columns[2].hidden).toBe(true);

    const { sheets } = await merge([source, await sheetOf(xlsx(DOORS))]);
    expect(sheets[0].rows[3].cells[2]).toMatchObject({ value: 35, text: '' });
  });

  test('a hidden cost is not printed in its cell, nor through a comment on it', async () => {
    const source =
      '<cols><col min="1" max="1" hidden="1"/></cols>' +
      sheetData(row(['一号楼', '']), row([35, 'FM1', 900]), row([40, 'FM2', 950], 'ht="1"')) +
      merges('A1:C1');
    const notes = [
      [1, 0, '进价'],
      [1, 2, '现场复尺'],
      [2, 2, '另一个进价'],
    ].map(([row, column, text]) => ({ kind: 'comment', row, column, text }));
    const { pages, sheets } = await merge([
      await sheetOf(xlsx(source), { notes }),
      await sheetOf(xlsx(DOORS)),
    ]);
    expect(pages[0].filter((_, at) => !sheets[0].rows[at].hidden).slice(1)).toEqual([
      '注意：原表隐藏了 1 行、1 列，未打印；有 1 处批注、勾选项或文本框，已列在该单末尾；原表不打印的单元格上有 2 处批注、勾选项或文本框，未打印',
      '一号楼',
      'FM1 900※',
      '※ 原表 C2（FM1 一行的“900”） 批注：现场复尺',
      '',
    ]);
  });

  test('the words of a page header are printed under the heading', async () => {
    const header = '<headerFooter><oddHeader>&amp;C本单作废</oddHeader></headerFooter>';
    const { lines } = await merge([await sheetOf(xlsx(DOORS + header))]);
    expect(lines[1]).toBe('注意：原表的页眉或页脚写着“本单作废”');
  });

  test('text that no cell can hold is cut with a caution', async () => {
    const { cautions, lines } = await merge([await sheetOf(strToU8(`甲,${'注'.repeat(40_000)}`))]);
    expect(cautions[0]).toEqual([expect.stringContaining('32,767 字上限')]);
    expect(lines.at(-1)).toMatch(/以下省略）$/);
  });
});

describe('pages', () => {
  const long = () =>
    sheetOf(buildCuttingSheet('一号楼', 120), { printTitles: { top: 1, bottom: 2 } });
  const wide = () => sheetOf(xlsx(sheetData(row(Array(30).fill(123_456)))));

  test('each names its order and repeats the print titles, and each door is on one', async () => {
    const { pages } = await merge([await long(), await sheetOf(xlsx(DOORS))]);
    expect(pages.map(([heading]) => heading)).toEqual([
      ...[1, 2, 3].map((page) => `FD1 A&B\u3000（本单第 ${page} 页，共 3 页）`),
      'FD2 A&B',
    ]);
    for (const page of pages.slice(1, 3)) expect(page.slice(1, 3)).toEqual(pages[0].slice(2, 4));
    expect(
      pages
        .flat()
        .join()
        .match(/FM1\d{3}/g),
    ).toEqual(Array.from({ length: 120 }, (_, at) => `FM${1001 + at}`));
  });

  test('a page ends before a merge, and one taller than a page says it is carried over', async () => {
    const rows = Array.from({ length: 160 }, (_, at) =>
      row([{ 39: '二层', 59: '三层' }[at] ?? '', at]),
    );
    const { pages } = await merge([
      await sheetOf(xlsx(sheetData(...rows) + merges('A40:A59', 'A60:A160'))),
    ]);
    expect(pages.map((page) => page[1].replace(/ \d+$/, ''))).toEqual([
      '0',
      '二层',
      '（接上页）三层',
      '（接上页）三层',
    ]);
  });

  test('a wide order moves to its own worksheet, and leaves the others as they were', async () => {
    const narrow = await sheetOf(buildCuttingSheet('一号楼', 3));
    const { sheets, pages, cautions, xml } = await merge([narrow, await wide()]);
    expect(sheets.map(({ name }) => name)).toEqual(['合并技术下料单', 'FD2']);
    expect(sheets[0].columns).toEqual((await merge([narrow])).sheets[0].columns);
    expect([1, 2].map((number) => /orientation="(\w+)"/.exec(xml(number))[1])).toEqual([
      'portrait',
      'landscape',
    ]);
    expect(pages[1]).toEqual(['FD2 A&B', `注意：${cautions[1][0]}`]);
    expect(cautions[1][0]).toContain('工作表“FD2”');
    expect((await merge([await wide(), await wide()])).sheets).toHaveLength(1);
  });

  test('on request each order has a worksheet, with its name and titles on every page', async () => {
    const { workbook, xml } = await merge([await wide(), await long()], 'sheetPerOrder');
    const { SheetNames, Workbook } = read(workbook);
    expect(SheetNames).toEqual(['FD1', 'FD2']);
    expect(Workbook.Names).toMatchObject([
      { Name: '_xlnm.Print_Titles', Sheet: 1, Ref: "'FD2'!$3:$4" },
    ]);
    expect(xml(2).replaceAll('&#38;', '&')).toContain('<oddHeader>&LFD2 A&&B</oddHeader>');
  });
});
