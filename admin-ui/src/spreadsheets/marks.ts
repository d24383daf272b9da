/** What a sheet says besides its values, in the words that the preview and the merge share. */
import { cellAddress, cellRange } from './addresses';
import { covers, isFilled } from './model';
import type { Cell, CellRange, Note, Notice, NoticeKind, Sheet } from './model';

const PLACES_NAMED = 3;

export const NOTE_NAMES: Record<Note['kind'], string> = {
  comment: '批注',
  tickBox: '勾选项',
  shapeText: '文本框',
};

const NOTICE_TEXTS: Record<NoticeKind, (where: string, notice: Notice) => string> = {
  picture: (where) => `含有图片或图形${where}，未显示`,
  shape: (where) => `含有线条、形状或文本框${where}，未画出`,
  embeddedObject: (where) => `含有嵌入的文件或图纸${where}，未显示`,
  control: (where) => `含有下拉框等控件${where}，未显示`,
  conditionalStrike: (where) => `条件格式可能划掉了部分内容${where}，删除线未显示`,
  conditionalFormat: (where) => `条件格式可能标出了部分内容${where}，其颜色和样式未显示`,
  symbolFont: (where) => `含有无法识别的符号字体${where}，显示的字符可能不对`,
  hiddenValue: (where) => `有内容被单元格格式隐藏${where}，未显示`,
  pageHeader: (_, { words = [] }) =>
    `原表的页眉或页脚写着${words.map((text) => `“${text}”`).join('、')}`,
  unreadPrintArea: () => '打印区域由公式给出，未能读取，这里可能多出原表不打印的内容',
  unreadMarks: (where) => `有删除线、批注等标记未能读取${where}`,
  formulaWithoutValue: (where, { count }) =>
    `有 ${count} 个公式没有保存计算结果${where}，已标为“#未计算”`,
};

function placeName({ top, left, bottom, right }: CellRange): string {
  const corner = cellAddress(top, left);
  return top === bottom && left === right ? corner : `${corner}:${cellAddress(bottom, right)}`;
}

/** `（B2、C3:C9 等）`, or nothing. */
export function describePlaces(places: CellRange[]): string {
  const names = [...new Set(places.map(placeName))];
  const more = names.length > PLACES_NAMED ? ' 等' : '';
  return names.length > 0 ? `（${names.slice(0, PLACES_NAMED).join('、')}${more}）` : '';
}

export const describeNotice = (notice: Notice): string =>
  NOTICE_TEXTS[notice.kind](describePlaces(notice.places), notice);

/** `C3 批注：宽改为 950`. A merged sheet moves the rows, and passes the address there. */
export const describeNote = (note: Note, address = cellAddress(note.row, note.column)): string =>
  `${address} ${NOTE_NAMES[note.kind]}：${note.text}`;

/** A run without a font of its own takes the cell's. Struck spaces mean nothing. */
export function strikeOf(cell: Cell): 'whole' | 'part' | undefined {
  if (!cell.runs) return cell.style.font?.strike && isFilled(cell) ? 'whole' : undefined;
  const runs = cell.runs.filter(({ text }) => text.trim() !== '');
  const struck = runs.filter(({ font = cell.style.font }) => font?.strike).length;
  if (struck === 0) return undefined;
  return struck === runs.length ? 'whole' : 'part';
}

/** Print titles are printed above the area, wherever they stand. */
export function isPrinted({ printArea, printTitles }: Sheet, row: number, column: number): boolean {
  const isTitle = printTitles && row >= printTitles.top && row <= printTitles.bottom;
  return printArea?.some((range) => covers(range, isTitle ? range.top : row, column)) ?? true;
}

/** The filled cells that show on screen and that Excel would leave off the paper. */
export function cellsOutsidePrintArea(sheet: Sheet): CellRange[] {
  if (!sheet.printArea) return [];
  return sheet.rows.flatMap(({ index, hidden, cells }) =>
    cells
      .filter((cell) => !hidden && !sheet.columns[cell.column]?.hidden && isFilled(cell))
      .filter(({ column }) => !isPrinted(sheet, index, column))
      .map(({ column }) => cellRange(index, column)),
  );
}

/** `筛选掉了 5 行，隐藏了 1 行、2 列`, or nothing. Lines without content do not count. */
export function describeHidden({ rows, columns }: Sheet): string {
  const hiddenRows = rows.filter(({ hidden, cells }) => hidden && cells.some(isFilled));
  const filtered = hiddenRows.filter((row) => row.filtered).length;
  const hiddenColumns = new Set<number>();
  for (const { cells } of rows) {
    for (const cell of cells) {
      if (columns[cell.column]?.hidden && isFilled(cell)) hiddenColumns.add(cell.column);
    }
  }
  const byHand = Object.entries({ 行: hiddenRows.length - filtered, 列: hiddenColumns.size })
    .flatMap(([unit, count]) => (count > 0 ? [`${count} ${unit}`] : []))
    .join('、');
  return [filtered > 0 && `筛选掉了 ${filtered} 行`, byHand && `隐藏了 ${byHand}`]
    .filter(Boolean)
    .join('，');
}
