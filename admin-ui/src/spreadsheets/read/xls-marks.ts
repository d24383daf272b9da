import type { SheetBuilder } from './sheet-builder';
import { XlsBook } from './xls-book';
import { cellHandlers } from './xls-cells';
import type { CellLook } from './xls-cells';
import { conditionHandlers } from './xls-conditions';
import { readXlsOverlays } from './xls-overlays';
import { bits } from './xls-records';
import type { RecordHandlers, XlsRecord, XlsStream } from './xls-records';

const FILTER_IN_USE = 0x009b;
const [HEADER, FOOTER, OTHER_PAGES] = [0x0014, 0x0015, 0x089c];
/** In bytes. */
const OTHER_PAGES_WITHOUT_TEXT = 38;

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

function pageHeaderHandlers(book: XlsBook, sheet: SheetBuilder): RecordHandlers {
  const onHeader = (record: XlsRecord) => {
    if (record.isAtEnd) return;
    const length = book.isExcel95 ? record.u8() : record.u16();
    if (length > 0) sheet.addPageHeader(book.text(record, length));
  };
  /** The header and footer of even pages, then those of the first. A flag says if each pair is used. */
  const onOtherPages = (record: XlsRecord) => {
    if ((record.pieces[0]?.length ?? 0) <= OTHER_PAGES_WITHOUT_TEXT) return;
    const flags = record.skip(28).u16();
    [record.u16(), record.u16(), record.u16(), record.u16()].forEach((length, position) => {
      const coded = length > 0 ? book.text(record, record.u16()) : '';
      if (bits(flags, Math.floor(position / 2))) sheet.addPageHeader(coded);
    });
  };
  return { [HEADER]: onHeader, [FOOTER]: onHeader, [OTHER_PAGES]: onOtherPages };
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
    sheet.readMarks(() => stream.scan(start, pageHeaderHandlers(book, sheet)));
    sheet.readMarks(() => readXlsOverlays(stream, start, book, sheet));
    return marks;
  };
}
