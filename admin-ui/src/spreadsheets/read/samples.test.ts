import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Papa from 'papaparse';
import { isFilled } from '../model';
import { layOutSheet, placeCells } from '../preview/layout';
import { REFUSALS } from '../refusals';
import { writeMerged } from '../write/merged-workbook';
import { readWorkbook } from './read-workbook';

// Files saved by Excel, WPS and other programs, each beside a NAME.expected.csv from LibreOffice.
const folder = resolve(process.env.TEST_SHEETS_DIR ?? '../shared/sheets');
const isPresent = existsSync(folder);
const REFUSED = { 'password.xlsx': REFUSALS.encrypted, 'empty.xlsx': REFUSALS.empty };
const names = isPresent ? readdirSync(folder) : ['(no samples).xlsx'];
const readable = names.filter((name) => /\.xlsx?$/.test(name) && !(name in REFUSED));

const read = (name) => readWorkbook(readFileSync(join(folder, name)));
const evenDates = (text) => text.replace(/^(\d{4})-(\d\d?)-(\d\d?)\b/, '$1/$2/$3');

(isPresent ? describe : describe.skip)('files from other programs', () => {
  test.each(readable)('%s shows as expected', async (name) => {
    const csv = readFileSync(join(folder, name.replace(/\.xlsx?$/, '.expected.csv')), 'utf8');
    const expected = Papa.parse(csv.replace(/\n$/, ''), { delimiter: ',' }).data;
    const [sheet] = (await read(name)).sheets;
    const { columns, bands } = layOutSheet(sheet, true);
    const width = columns.at(-1).index + 1;
    const shown = Array.from({ length: sheet.rows.at(-1).index + 1 }, () => Array(width).fill(''));
    for (const { row, cells } of bands.flatMap((band) => placeCells(band, columns))) {
      for (const { column, cell } of cells) shown[row.index][column] = cell?.text ?? '';
    }

    if (name.startsWith('wps-chinese-date-formats')) {
      // Column A: programs differ, so either LibreOffice's text or the file's own (B, C) will do.
      expected.forEach((row, at) => {
        const [date] = shown[at].splice(0, 1);
        const accepted = [row.shift(), row[0], row[1]].map(evenDates);
        expect(at === 26 ? [...accepted, '上午一时一分'] : accepted).toContain(date);
      });
    }
    expect(shown.map((row) => row.map(evenDates))).toEqual(
      expected.map((row) => row.map(evenDates)),
    );
  });

  test.each(readable)('%s keeps every value through a merge', async (name) => {
    const { sheets, hasStyles } = await read(name);
    const sheet = { ...sheets[0], notes: [], printArea: undefined };
    const blocks = [{ name: 'FD1', heading: 'FD1', sheet, hasStyles, cautions: [] }];
    const merged = await readWorkbook(writeMerged({ blocks, layout: 'sheetPerOrder' }).workbook);
    const values = (rows) =>
      rows.map(({ cells }) => cells.filter(isFilled).map((c) => [c.column, c.value, c.text]));
    expect(values(merged.sheets[0].rows.slice(-sheet.rows.length))).toEqual(values(sheets[0].rows));
  });

  for (const name of names.filter((each) => each in REFUSED)) {
    test(`${name} is refused`, () => expect(read(name)).rejects.toThrow(REFUSED[name]));
  }
});
