/** People also speak through marks, and a marked value may not be the one that they mean. */
import { cutText } from '@contract';
import { cellAddress } from '../addresses';
import { describeNote, describeNotice } from '../marks';
import { covers } from '../model';
import type { CellRange, Note, NoticeKind } from '../model';
import type { PlainSheet } from '../read/plain-cells';
import { SheetError } from '../refusals';
import { columnLetter, listed } from './wording';
import type { TableRow } from './table-rows';

/** The label of each column that is read, by its number. */
type Columns = Map<number, string>;

const UNREAD_MARKS = '文件中的删除线、批注等标记未能读取，请用 Excel 或 WPS 另存为 .xlsx';
const LONGEST_NOTE = 60;
const NOTES_LISTED = 5;

const BLOCKING: Partial<Record<NoticeKind, string>> = {
  conditionalStrike: '条件格式可能划掉了它，请清除条件格式，并删除不导入的内容',
  symbolFont: '用了符号字体，看到的与存的不是同一个字，请改用普通字体重新填写',
};

const describe = (note: Note, address: string) =>
  describeNote({ ...note, text: cutText(note.text, LONGEST_NOTE) }, address).trim();

export function refuseUnreadMarks({ notices }: PlainSheet): void {
  if (notices.some(({ kind }) => kind === 'unreadMarks')) throw new SheetError(UNREAD_MARKS);
}

/** Returns why a cell of the table cannot be taken at its word, if it cannot. */
export function markFinder({ notes, notices }: PlainSheet) {
  const noteAt = new Map(notes.map((note) => [`${note.row}:${note.column}`, note]));
  const blocking = notices.filter(({ kind }) => kind in BLOCKING);
  return ({ row, cells }: TableRow, column: number): string | undefined => {
    const cell = cells.get(column);
    const note = noteAt.get(`${row}:${column}`);
    const notice = blocking.find(({ places }) => places.some((at) => covers(at, row, column)));
    const isUnseen = cell?.text === '' && cell.number !== 0;
    const found = [
      cell?.struck === 'whole' && '有删除线：不要了请删除，仍然有效请去掉删除线',
      cell?.struck === 'part' && '部分文字有删除线，请删掉划去的文字，只留下正确的',
      note && `有${describe(note, '')}。请把正确的内容填在单元格里，再删除它`,
      cell && notice && BLOCKING[notice.kind],
      isUnseen && '其中的数被单元格格式隐藏了，请改为常规格式后核对',
    ];
    return found.filter(Boolean).join('；') || undefined;
  };
}

/** A colour that a whole column shares is decoration. */
function colouredRows(lines: TableRow[], columns: Columns): number[] {
  const varied = [...columns.keys()].filter((column) => {
    const cells = lines.flatMap((line) => line.cells.get(column) ?? []);
    return cells.length < 2 || new Set(cells.map(({ colors }) => colors)).size > 1;
  });
  return lines
    .filter(({ cells }) => varied.some((column) => cells.get(column)?.colors))
    .map(({ row }) => row);
}

const fromZero = ({ top, left, bottom, right }: CellRange): CellRange => ({
  top: top - 1,
  left: left - 1,
  bottom: bottom - 1,
  right: right - 1,
});

/** Marks that may mean "void" or just "urgent". Only a person can tell, and must before the import. */
export function doubtsAbout(sheet: PlainSheet, lines: TableRow[], columns: Columns): string[] {
  const { hiddenColumns, printArea } = sheet;
  const [rows, read] = [new Set(lines.map(({ row }) => row)), new Set(columns.keys())];
  const coloured = colouredRows(lines, columns);
  const unprinted = [...rows].filter(
    (row) => printArea && !printArea.some(({ top, bottom }) => row >= top && row <= bottom),
  );
  const hidden = [...columns]
    .filter(([at]) => hiddenColumns.includes(at) && lines.some(({ cells }) => cells.has(at)))
    .map(([at, label]) => `${columnLetter(at)} 列“${label}”`);
  const notes = sheet.notes.filter(({ row, column }) => !rows.has(row) || !read.has(column));
  return [
    coloured.length > 0 && `第 ${listed(coloured)} 行标了颜色`,
    unprinted.length > 0 && `第 ${listed(unprinted)} 行在打印区域以外`,
    hidden.length > 0 && `${listed(hidden)}被隐藏了，其中的内容也会导入`,
    ...notes
      .slice(0, NOTES_LISTED)
      .map((note) => describe(note, cellAddress(note.row - 1, note.column - 1))),
    notes.length > NOTES_LISTED && `另有 ${notes.length - NOTES_LISTED} 处批注、勾选项或文本框`,
    ...sheet.notices
      .filter(({ kind }) => kind !== 'formulaWithoutValue')
      .map((notice) => describeNotice({ ...notice, places: notice.places.map(fromZero) })),
  ].filter((doubt) => doubt !== false);
}
