import type { SheetBuilder } from './sheet-builder';
import { XlsBook } from './xls-book';
import { cellHandlers } from './xls-cells';
import type { CellLook } from './xls-cells';
import { conditionHandlers } from './xls-conditions';
import { readXlsOverlays } from './xls-overlays';
import { bits } from './xls-records';
import type { XlsRecord, XlsStream } from './xls-records';

const FILTER_IN_USE = 0x009b;

export interface Marks {
  book: XlsBook;
  /** By row and column. */
  looks: CellLook[][];
  isFiltered: boolean;
}

/** Excel 4 and earlier lay their marks out otherwise. They are only noticed. */
function noticeAncientMarks(stream: XlsStream, sheet: SheetBuilder) {
  const onMark = () => sheet.report('unreadMarks');
  const onFont = (record: XlsRecord) => bits(record.skip(2).u16(), 3) && onMark();
  const [note, font, laterFont, object] = [0x001c, 0x0031, 0x0231, 0x005d];
  stream.scan(0, { [note]: onMark, [object]: onMark, [font]: onFont, [laterFont]: onFont });
}

/** Reads from the records what the free edition of SheetJS passes over. */
export function markReader(stream: XlsStream) {
  let shared: XlsBook | undefined;
  return (tab: number, sheet: SheetBuilder) => {
    const marks: Marks = { book: new XlsBook(), looks: [], isFiltered: false };
    const start = stream.sheetStarts[tab];
    if (start === undefined) {
      sheet.readMarks(() => noticeAncientMarks(stream, sheet));
      return marks;
    }
    sheet.readMarks(() => (marks.book = shared ??= marks.book.read(stream)));
    const { book, looks } = marks;
    const onFilter = () => (marks.isFiltered = true);
    sheet.readMarks(() =>
      stream.scan(start, { ...cellHandlers(book, sheet, looks), [FILTER_IN_USE]: onFilter }),
    );
    sheet.readMarks(() => stream.scan(start, conditionHandlers(book.palette, sheet)));
    sheet.readMarks(() => readXlsOverlays(stream, start, book, sheet));
    return marks;
  };
}
