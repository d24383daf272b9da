import { CFB, read, set_cptable, SSF } from 'xlsx';
import type { CellObject, WorkSheet } from 'xlsx';
import { cellRange } from '../addresses';
import { CHINESE_BUILT_IN_FORMATS } from '../format/built-in-formats';
import { from1904 } from '../format/display';
import { memoize } from '../memoize';
import { NO_STYLE } from '../model';
import type { CellValue, Style } from '../model';
import { REFUSALS, SheetError } from '../refusals';
import { a1Ranges } from './ranges';
import { Budget, hasBorders, SheetBuilder } from './sheet-builder';
import type { ReadSheets } from './sheet-builder';
import { CODE_PAGES } from './xls-code-pages';
import { markReader } from './xls-marks';
import type { Marks } from './xls-marks';
import { XlsStream } from './xls-records';

// SheetJS ships these two untyped.
const containers = CFB as {
  read(bytes: Uint8Array, options: { type: 'buffer' }): object;
  find(container: object, name: string): { content: ArrayLike<number> } | null;
};
const formatTable = SSF as { load(format: string, id: number): void };

const ERRORS: Record<number, string> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
};

function workbookStream(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0xd0) return Uint8Array.from(bytes);
  const container = containers.read(bytes, { type: 'buffer' });
  const find = (name: string) => containers.find(container, `/${name}`);
  if (find('EncryptedPackage')) throw new SheetError(REFUSALS.encrypted);
  if (find('WordDocument')) throw new SheetError(REFUSALS.word);
  const stream = find('Workbook') ?? find('Book');
  if (!stream) throw new SheetError(REFUSALS.otherFormat);
  return Uint8Array.from(stream.content);
}

function valueOf({ t: type, v: value }: CellObject): CellValue | undefined {
  if (type === 'e') return ERRORS[Number(value)] ?? '#N/A';
  if (typeof value === 'string') return value.replace(/\r\n?/g, '\n');
  return value instanceof Date ? undefined : value;
}

function copyCells(source: WorkSheet, sheet: SheetBuilder, marks: Marks, uses1904: boolean) {
  const styleFor = memoize((look: Style) => memoize((format: string) => ({ ...look, format })));
  (source['!data'] as (CellObject | undefined)[][] | undefined)?.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      if (!cell || cell.t === 'z') return;
      const { style: look = NO_STYLE, fontChanges } = marks.looks[row]?.[column] ?? {};
      const style = styleFor(look)(typeof cell.z === 'string' ? cell.z : 'General');
      const value = valueOf(cell);
      if (typeof value === 'string' && value.startsWith('=DISPIMG(')) {
        sheet.report('picture', cellRange(row, column));
        return sheet.put(row, column, '[图片]', style);
      }
      const isShifted = uses1904 && typeof value === 'number';
      const runs = fontChanges && marks.book.runsOf(String(cell.v), fontChanges);
      sheet.put(row, column, isShifted ? from1904(value, style.format) : value, style, runs);
    }),
  );
}

function copyLayout(source: WorkSheet, sheet: SheetBuilder) {
  source['!rows']?.forEach(({ hpt, hidden }, row) =>
    sheet.describeRow(row, { height: hpt || undefined, hidden: hidden === true || hpt === 0 }),
  );
  source['!cols']?.forEach(({ width, hidden }, column) =>
    sheet.describeColumns(column, column, { width, hidden: hidden === true || width === 0 }),
  );
  for (const { s: start, e: end } of source['!merges'] ?? []) {
    sheet.merges.push({ top: start.r, left: start.c, bottom: end.r, right: end.c });
  }
}

/** The binary format of Excel 2003 and earlier. Only this reader needs SheetJS. */
export function readXls(bytes: Uint8Array): ReadSheets {
  const stream = workbookStream(bytes);
  const readMarks = markReader(new XlsStream(stream));
  set_cptable(CODE_PAGES);
  for (const [id, format] of Object.entries(CHINESE_BUILT_IN_FORMATS)) {
    formatTable.load(format, Number(id));
  }
  const book = read(stream, {
    type: 'array',
    dense: true,
    cellNF: true,
    cellStyles: true,
    cellText: false,
    cellFormula: false,
  });

  const budget = new Budget();
  const found: Required<ReadSheets> = { sheets: [], hiddenSheetNames: [], hasStyles: false };
  book.SheetNames.forEach((name, index) => {
    const hidden = book.Workbook?.Sheets?.[index]?.Hidden;
    if (hidden === 1) found.hiddenSheetNames.push(name);
    if (hidden) return;
    const source = book.Sheets[name];
    if (!source) throw new Error(`Unread sheet: ${name}`);
    const sheet = new SheetBuilder(name, budget);
    const marks = readMarks(index, sheet);
    copyCells(source, sheet, marks, Boolean(book.Workbook?.WBProps?.date1904));
    copyLayout(source, sheet);
    for (const { Name, Ref, Sheet } of book.Workbook?.Names ?? []) {
      if (Sheet !== index) continue;
      sheet.addName(Name, Ref, a1Ranges);
      if (marks.isFiltered && Name.endsWith('_FilterDatabase'))
        sheet.filters.push(...a1Ranges(Ref));
    }
    found.sheets.push(sheet.finish());
  });
  return { ...found, hasStyles: hasBorders(found.sheets) };
}
