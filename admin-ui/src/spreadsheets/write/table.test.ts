import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { read } from 'xlsx';
import { texts } from '../fixtures/texts';
import { readWorkbook } from '../read/read-workbook';
import { tableSheet } from './table';
import { writeXlsx } from './write-xlsx';

const write = (table) =>
  writeXlsx(tableSheet({ sheetName: '收发存 3/1', timeZone: 'Asia/Shanghai', ...table }));
const columns = [
  { header: '项目', type: 'text' },
  { header: '数量', type: 'number', format: '#,##0' },
  { header: '时间', type: 'datetime' },
  { header: '交期', type: 'date', width: 15 },
];
const LEDGER = {
  title: '三月',
  columns,
  rows: [
    ['=1+1', 1200, '2026-02-28T16:30:00.000Z', '2026-08-02'],
    [123, 0, null, '2026-02-28T16:30:00.000Z'],
  ],
  totals: [['合计', 1200]],
};

test('a table has its title, header, rows and totals, with times in the factory zone', async () => {
  const [sheet] = (await readWorkbook(write(LEDGER))).sheets;
  expect(texts(sheet)).toEqual([
    ['三月', '', '', ''],
    ['项目', '数量', '时间', '交期'],
    ['=1+1', '1,200', '2026-03-01 00:30', '2026-08-02'],
    ['123', '0', '', '2026-03-01'],
    ['合计', '1,200', '', ''],
  ]);
  expect(sheet.columns.map(({ width }) => width)).toEqual([10, 10, 18, 15]);
});

test('another reader finds real numbers and dates, no formula, and a frozen header', () => {
  const bytes = write(LEDGER);
  const cells = read(bytes).Sheets['收发存 3 1'];
  expect(cells).toMatchObject({
    A3: { t: 's', v: '=1+1' },
    A4: { t: 's', v: '123' },
    B3: { t: 'n', v: 1200 },
    D3: { t: 'n', v: 46236 },
    '!autofilter': { ref: 'A2:D4' },
  });
  expect(cells.A3.f).toBeUndefined();
  expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml'])).toMatch(
    /<pane ySplit="2" [^>]*state="frozen"/,
  );
});

test('any text comes back as it was written', async () => {
  const awkward = fc.constantFrom(
    '<',
    '&',
    '"',
    '_x000A_',
    '_',
    '\0',
    '\v',
    '\n',
    ' ',
    '𠮷',
    ']]>',
  );
  const unit = fc.oneof(awkward, fc.string({ unit: 'grapheme', maxLength: 2 }));
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (text) => {
      const [sheet] = (await readWorkbook(write({ columns, rows: [[`=${text}`]] }))).sheets;
      expect(sheet.rows[1].cells[0].value).toBe(`=${text}`);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('the filter has the hidden name that Excel needs to sort it', () => {
  expect(read(write(LEDGER)).Workbook.Names).toMatchObject([
    { Name: '_xlnm._FilterDatabase', Sheet: 0, Hidden: true, Ref: "'收发存 3 1'!$A$2:$D$4" },
    { Name: '_xlnm.Print_Titles', Ref: "'收发存 3 1'!$1:$2" },
  ]);
});

test('text past what a cell holds is cut between characters, and says so', () => {
  const rows = [['注'.repeat(32_767)], ['𠮷'.repeat(20_000)], [`a${'𠮷'.repeat(20_000)}`]];
  const { A2, A3, A4 } = read(write({ columns, rows })).Sheets['收发存 3 1'];
  expect(A2.v).toBe(rows[0][0]);
  for (const { v } of [A3, A4]) {
    expect(v.length).toBeLessThanOrEqual(32_767);
    expect(v.replace(/^a?(𠮷)+/, '')).toMatch(/^……（超出.*以下省略）$/);
  }
});
