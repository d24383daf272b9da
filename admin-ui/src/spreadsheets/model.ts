/** What every reader produces and the preview and the writer consume. Indexes count from 0. */

export interface Font {
  name?: string;
  size?: number;
  /** Six hex digits, as are all colours here. */
  color?: string;
  bold?: boolean;
  italic?: boolean;
  strike?: boolean;
  underline?: string;
  /** `superscript` or `subscript`, as on a tolerance. */
  position?: string;
}

export const BORDER_SIDES = ['left', 'right', 'top', 'bottom', 'diagonal'] as const;

export interface Borders extends Partial<
  Record<(typeof BORDER_SIDES)[number], { style: string; color?: string }>
> {
  diagonalUp?: boolean;
  diagonalDown?: boolean;
}

export interface Alignment {
  horizontal?: string;
  vertical?: string;
  wrapText?: boolean;
  shrinkToFit?: boolean;
  indent?: number;
  textRotation?: number;
}

/** Cells share style objects, so a style is never changed in place. */
export interface Style {
  /** An Excel number format; General when absent. */
  format?: string;
  font?: Font;
  fill?: { pattern: string; color?: string; background?: string };
  borders?: Borders;
  alignment?: Alignment;
}

/** Part of a cell's text with a font of its own, such as a struck-out size beside the new one. */
export interface TextRun {
  text: string;
  font?: Font;
}

export type CellValue = string | number | boolean;

export interface Cell {
  column: number;
  /** Absent in a cell that only has a style. Dates are serial numbers of the 1900 system. */
  value?: CellValue;
  /** As Chinese Excel displays it. */
  text: string;
  style: Style;
  runs?: TextRun[];
  /** A CSS colour that the number format lays over the font’s. */
  color?: string;
}

export interface Row {
  index: number;
  /** In points. */
  height?: number;
  hidden?: boolean;
  /** Hidden by a filter rather than by hand. */
  filtered?: boolean;
  /** In column order, with gaps. */
  cells: Cell[];
}

export interface Column {
  /** In characters. */
  width?: number;
  hidden?: boolean;
}

/** Inclusive. */
export interface CellRange {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface Grid {
  /** Consecutive, from the first row in use to the last. */
  rows: Row[];
  /** From column A to the last in use. */
  columns: Column[];
  merges: CellRange[];
}

/** Words that float over a cell. A tick box reads `☑右开`. The cell may lie outside the grid. */
export interface Note {
  kind: 'comment' | 'tickBox' | 'shapeText';
  row: number;
  column: number;
  text: string;
}

export type NoticeKind =
  | 'picture'
  | 'shape'
  | 'embeddedObject'
  | 'control'
  | 'conditionalStrike'
  | 'conditionalFormat'
  | 'symbolFont'
  | 'hiddenValue'
  | 'pageHeader'
  | 'unreadPrintArea'
  | 'unreadMarks'
  | 'formulaWithoutValue';

/** Something that a reader met and could not draw. `marks.ts` puts it into words. */
export interface Notice {
  kind: NoticeKind;
  count: number;
  /** Where, as far as the file tells. */
  places: CellRange[];
  /** What the page headers and footers say. */
  words?: string[];
}

export interface Sheet extends Grid {
  name: string;
  firstColumn: number;
  /** In reading order. */
  notes: Note[];
  /** At most one of each kind. */
  notices: Notice[];
  /** The ranges that Excel would print; absent when it prints everything. */
  printArea?: CellRange[];
  /** The rows that Excel repeats at the top of every page. */
  printTitles?: Pick<CellRange, 'top' | 'bottom'>;
  /** Whether a notice tells of a picture, a shape or an embedded object. */
  hasPictures: boolean;
  formulasWithoutValue: number;
}

export interface Workbook {
  /** The visible sheets that hold anything, in tab order. */
  sheets: [Sheet, ...Sheet[]];
  hiddenSheetNames: string[];
  /** False for text, HTML, and an older format with no borders: a print-out then adds its own. */
  hasStyles: boolean;
}

export const NO_STYLE: Style = {};

const THIN = { style: 'thin' };
export const PLAIN_BORDERS: Borders = { left: THIN, right: THIN, top: THIN, bottom: THIN };

export const isFilled = (cell: Cell | undefined): boolean =>
  cell?.value !== undefined && (typeof cell.value !== 'string' || cell.value.trim() !== '');

export const covers = (range: CellRange, row: number, column: number): boolean =>
  row >= range.top && row <= range.bottom && column >= range.left && column <= range.right;
