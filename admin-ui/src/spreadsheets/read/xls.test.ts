import { CFB, utils, write } from 'xlsx';
import { record, words } from '../fixtures/build-xls';
import { encodeGbk, texts } from '../fixtures/texts';
import { REFUSALS } from '../refusals';
import { readWorkbook } from './read-workbook';

const contain = (name, content) => {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, name, content);
  return CFB.write(container, { type: 'buffer' });
};

const END = record(0x000a);

/** An Excel 95 stream in GBK, whose styles 1 and 2 have built-in formats 14 and 31. */
function excel95(cells, globals = []) {
  const begin = (kind) => record(0x0809, words(0x0500, kind, 0, 0));
  const head = (offset) =>
    Buffer.concat([
      begin(5),
      ...globals,
      record(0x0042, words(936)),
      ...[0, 14, 31].map((format) => record(0x00e0, words(0, format, 0, 0, 0, 0, 0, 0))),
      record(0x0085, words(offset, 0, 0), Buffer.of(1, 65)),
      END,
    ]);
  const extent = record(0x0200, words(0, 2, 0, 3, 0));
  return Buffer.concat([head(head(0).length), begin(16), extent, ...cells, END]);
}
const number = (column, style, value) =>
  record(0x0203, words(0, column, style), Buffer.from(Float64Array.of(value).buffer));

test('Excel 95: GBK text, Chinese built-in dates, a hidden row and a picture', async () => {
  const stream = excel95([
    record(0x0208, words(0, 0, 3, 600, 0, 0, 0x60, 0)),
    record(0x0204, words(0, 0, 0, 6), encodeGbk('防火门')),
    number(1, 1, 44431),
    number(2, 2, 44431),
    record(0x005d, words(1, 0, 8), Buffer.alloc(60)),
  ]);
  const [sheet] = (await readWorkbook(contain('Book', stream))).sheets;
  expect(texts(sheet)).toEqual([['防火门', '2021/8/23', '2021年8月23日']]);
  expect(sheet).toMatchObject({ hasPictures: true, rows: [{ hidden: true, height: 30 }] });
});

test('Excel 95: a struck part of a cell, and a comment', async () => {
  const font = (flags) =>
    record(0x0031, words(220, flags, 0, 400, 0, 0, 0), [4], encodeGbk('宋体'));
  const stream = excel95(
    [
      record(0x00d6, words(0, 0, 0, 6), encodeGbk('900950'), [2, 0, 1, 3, 0]),
      record(0x001c, words(0, 0, 4), encodeGbk('复测')),
    ],
    [font(0), font(8)],
  );
  const [sheet] = (await readWorkbook(contain('Book', stream))).sheets;
  expect(sheet.rows[0].cells[0].runs).toMatchObject([
    { text: '900', font: { name: '宋体', strike: true } },
    { text: '950', font: { strike: false } },
  ]);
  expect(sheet.notes).toEqual([{ kind: 'comment', row: 0, column: 0, text: '复测' }]);
});

test('Excel 97: the first visible sheet, merges, widths, long codes and 1904 dates', async () => {
  const book = utils.book_new();
  const date = { t: 'n', v: 42969, z: 'yyyy"年"m"月"d"日"' };
  const source = utils.aoa_to_sheet([['𠮷祥苑'], [6901234567892, date, { t: 'e', v: 7 }]]);
  source['!merges'] = [utils.decode_range('A1:C1')];
  source['!cols'] = [{ width: 20 }, { width: 9, hidden: true }];
  utils.book_append_sheet(book, utils.aoa_to_sheet([['旧']]), '旧');
  utils.book_append_sheet(book, source, '新');
  book.Workbook = { WBProps: { date1904: true }, Sheets: [{ Hidden: 1 }, { Hidden: 0 }] };

  const { sheets } = await readWorkbook(write(book, { type: 'buffer', bookType: 'biff8' }));
  expect(sheets.map(texts)).toEqual([
    [
      ['𠮷祥苑', '', ''],
      ['6901234567892', '2021年8月23日', '#DIV/0!'],
    ],
  ]);
  expect(sheets[0]).toMatchObject({
    hasPictures: false,
    merges: [{ top: 0, left: 0, bottom: 0, right: 2 }],
    columns: [{ width: 20 }, { hidden: true }, {}],
  });
});

test.each([
  ['an encrypted .xlsx', 'EncryptedPackage', Buffer.alloc(64), REFUSALS.encrypted],
  ['an encrypted .xls', 'Book', excel95([], [record(0x002f, words(1, 1))]), REFUSALS.encrypted],
  ['a Word file', 'WordDocument', Buffer.alloc(64), REFUSALS.word],
  ['a sheet cut short', 'Book', excel95([number(0, 0, 1)]).subarray(0, -4), REFUSALS.damaged],
])('%s is refused', async (_, stream, content, message) => {
  await expect(readWorkbook(contain(stream, content))).rejects.toThrow(message);
});
