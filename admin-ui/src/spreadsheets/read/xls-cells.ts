import type { Style } from '../model';
import type { SheetBuilder } from './sheet-builder';
import { readFontChanges } from './xls-book';
import type { FontChange, XlsBook } from './xls-book';
import type { RecordHandlers, XlsRecord } from './xls-records';

const RECORD = {
  formula: 0x0006,
  numbers: 0x00bd,
  blanks: 0x00be,
  richText: 0x00d6,
  sharedText: 0x00fd,
  blank: 0x0201,
  number: 0x0203,
  text: 0x0204,
  booleanOrError: 0x0205,
  shortNumber: 0x027e,
};

export interface CellLook {
  style?: Style;
  fontChanges?: FontChange[];
}

/** Fills `looks` by row and column. Blank cells, which SheetJS drops, go straight to the sheet. */
export function cellHandlers(book: XlsBook, sheet: SheetBuilder, looks: CellLook[][]) {
  const one = (readChanges?: (record: XlsRecord) => FontChange[] | undefined) => {
    return (record: XlsRecord) => {
      const [row, column, style] = [record.u16(), record.u16(), book.styles[record.u16()]];
      if (record.type === RECORD.blank) sheet.put(row, column, undefined, style);
      else (looks[row] ??= [])[column] = { style, fontChanges: readChanges?.(record) };
    };
  };
  /** Neighbours in one row. The record ends with the number of its last column. */
  const several = (record: XlsRecord) => {
    const row = record.u16();
    let column = record.u16();
    for (let index = record.u16(); !record.isAtEnd; index = record.u16(), column++) {
      const style = book.styles[index];
      if (record.type === RECORD.blanks) {
        sheet.put(row, column, undefined, style);
      } else {
        (looks[row] ??= [])[column] = { style };
        record.skip(4);
      }
    }
  };
  const ownChanges = (record: XlsRecord) => {
    book.text(record, record.u16());
    const next = () => (book.isExcel95 ? record.u8() : record.u16());
    return readFontChanges(next(), next);
  };
  return {
    [RECORD.formula]: one(),
    [RECORD.blank]: one(),
    [RECORD.number]: one(),
    [RECORD.text]: one(),
    [RECORD.booleanOrError]: one(),
    [RECORD.shortNumber]: one(),
    [RECORD.sharedText]: one((record) => book.fontChanges.get(record.u32())),
    [RECORD.richText]: one(ownChanges),
    [RECORD.numbers]: several,
    [RECORD.blanks]: several,
  } satisfies RecordHandlers;
}
