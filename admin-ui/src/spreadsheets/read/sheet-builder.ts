import { cellAddress, cellRange } from '../addresses';
import { displayColor, displayText } from '../format/display';
import { DEFAULT_HEIGHT } from '../measure';
import { memoize } from '../memoize';
import { isFilled, NO_STYLE } from '../model';
import type { Cell, CellRange, CellValue, Column, Row, Sheet, Style, TextRun } from '../model';
import type { Note, Notice, NoticeKind } from '../model';
import { grouped, REFUSALS, SHEET_LIMITS, SheetError } from '../refusals';
import { applyConditionalFormats } from './conditional-formats';
import type { ConditionalFormat } from './conditional-formats';
import { readPageHeader } from './page-header';
import { mayHoldSymbols, textFont, translateSymbols } from './symbol-fonts';
import { trimGrid } from './trim-grid';

/** Shown where a formula has no stored result, so that nobody takes the gap for "nothing". */
const NO_RESULT = '#未计算';

/** A whole row of an .xls ends in column IV. */
const LAST_XLS_COLUMN = 255;
const LAST_XLS_ROW = 65_535;
/** No text can be read in a row of fewer points, or a column of fewer characters. */
const [LOWEST_ROW, NARROWEST_COLUMN] = [4, 0.5];
const DRAWINGS: NoticeKind[] = ['picture', 'shape', 'embeddedObject'];

/** What a file has used of its limits, over all its sheets. */
export class Budget {
  filledCells = 0;
  blankCells = 0;
  area = 0;
}

/** Collects one sheet from any reader, and stops it as soon as it passes a limit. */
export class SheetBuilder {
  readonly columns: Column[] = [];
  readonly merges: CellRange[] = [];
  /** By priority. */
  readonly conditionalFormats: ConditionalFormat[] = [];
  /** The ranges of the filters in use. */
  readonly filters: CellRange[] = [];
  private printArea?: Sheet['printArea'];
  private printTitles?: Sheet['printTitles'];
  private readonly inTextFont = memoize((style: Style) => ({
    ...style,
    format: undefined,
    font: textFont(style.font),
  }));
  private readonly notes: Note[] = [];
  private readonly notices = new Map<NoticeKind, Notice>();
  private readonly rows = new Map<number, Row>();

  constructor(
    private readonly name: string,
    private readonly budget: Budget,
  ) {}

  describeRow(index: number, look: Pick<Row, 'height' | 'hidden'>): void {
    if (index >= SHEET_LIMITS.rows) return;
    const isShut = (look.height ?? Infinity) < LOWEST_ROW;
    Object.assign(this.row(index), isShut ? { hidden: true } : look);
  }

  describeColumns(first: number, last: number, look: Column): void {
    const isShut = (look.width ?? Infinity) < NARROWEST_COLUMN;
    for (let index = first; index <= Math.min(last, SHEET_LIMITS.columns - 1); index++) {
      this.columns[index] = isShut ? { hidden: true } : look;
    }
  }

  put(row: number, column: number, value?: CellValue, style: Style = NO_STYLE, runs?: TextRun[]) {
    if (typeof value === 'number' && !Number.isFinite(value)) throw new Error('Not a number');
    const cell: Cell = { column, value, text: '', style };
    const isInside = row < SHEET_LIMITS.rows && column < SHEET_LIMITS.columns;
    if (!isFilled(cell)) {
      // People format whole columns; such cells count against no limit, and the surplus is dropped.
      if (isInside && this.budget.blankCells++ < SHEET_LIMITS.area) this.row(row).cells.push(cell);
      return;
    }
    if (!isInside) {
      throw new SheetError(
        `工作表“${this.name}”的 ${cellAddress(row, column)} 有内容，` +
          `超出 ${grouped(SHEET_LIMITS.rows)} 行、${SHEET_LIMITS.columns} 列的上限`,
      );
    }
    if (++this.budget.filledCells > SHEET_LIMITS.filledCells) {
      throw new SheetError(REFUSALS.tooManyCells);
    }
    if (runs) cell.runs = runs;
    cell.text = displayText(value ?? '', style.format);
    // Leaving zeros blank is ordinary, but a format such as `;;;` hides anything.
    if (value && cell.text.trim() === '') this.report('hiddenValue', cellRange(row, column));
    this.replaceSymbols(row, cell);
    const color = displayColor(value, style.format);
    if (color) cell.color = color;
    this.row(row).cells.push(cell);
  }

  putFormulaWithoutValue(row: number, column: number, style: Style): void {
    this.report('formulaWithoutValue', cellRange(row, column));
    this.put(row, column, NO_RESULT, style);
  }

  /** In points. */
  heightOf(row: number): number {
    return this.rows.get(row)?.height ?? DEFAULT_HEIGHT;
  }

  /** Takes any of the sheet's named ranges, and keeps those that Excel prints by. */
  addName(name: string, formula: string, parse: (formula: string) => CellRange[]): void {
    const ranges = parse(formula);
    if (name.endsWith('Print_Area')) {
      if (ranges.length > 0) this.printArea = ranges;
      else if (formula.includes('(')) this.report('unreadPrintArea');
    }
    if (!name.endsWith('Print_Titles')) return;
    const rows = ranges.find(
      ({ right, bottom }) => right >= LAST_XLS_COLUMN && bottom < LAST_XLS_ROW,
    );
    this.printTitles = rows && { top: rows.top, bottom: rows.bottom };
  }

  /** Marks that are stored in a way not understood cost a notice, and not the whole file. */
  readMarks(read: () => unknown): void {
    try {
      read();
    } catch (error) {
      if (error instanceof SheetError) throw error;
      this.report('unreadMarks');
    }
  }

  addNote(note: Note): void {
    const text = note.text.replace(/\r\n?/g, '\n').trim();
    if (text !== '') this.notes.push({ ...note, text });
  }

  /** Takes a page header or footer in Excel's codes, such as `&C&"宋体"本单作废`. */
  addPageHeader(coded: string): void {
    const { words, hasPicture } = readPageHeader(coded);
    if (hasPicture) this.report('picture');
    if (words.length === 0) return;
    const all = [...new Set([...(this.notices.get('pageHeader')?.words ?? []), ...words])];
    this.notices.set('pageHeader', {
      kind: 'pageHeader',
      count: all.length,
      places: [],
      words: all,
    });
  }

  /** The one way for a reader to tell of something that it met and cannot draw. */
  report(kind: NoticeKind, place?: CellRange): void {
    const notice = this.notices.get(kind) ?? { kind, count: 0, places: [] };
    notice.count++;
    if (place) notice.places.push(place);
    this.notices.set(kind, notice);
  }

  finish(): Sheet {
    const { name, notices, printArea, printTitles } = this;
    const grid = trimGrid(this.rows, this.columns, this.merges, (area) => {
      this.budget.area += area;
      if (this.budget.area <= SHEET_LIMITS.area) return;
      throw new SheetError(`表格范围（行数×列数）超过 ${grouped(SHEET_LIMITS.area)} 格的上限`);
    });
    applyConditionalFormats(this.conditionalFormats, grid.rows, this.report.bind(this));
    for (const row of grid.rows) {
      const isInFilter = ({ top, bottom }: CellRange) => row.index > top && row.index <= bottom;
      if (row.hidden && this.filters.some(isInFilter)) row.filtered = true;
    }
    return {
      name,
      ...grid,
      notes: this.notes.sort((a, b) => a.row - b.row || a.column - b.column),
      notices: [...notices.values()],
      printArea,
      printTitles,
      hasPictures: DRAWINGS.some((kind) => notices.has(kind)),
      formulasWithoutValue: notices.get('formulaWithoutValue')?.count ?? 0,
    };
  }

  private replaceSymbols(row: number, cell: Cell): void {
    const { value, style } = cell;
    const runs = cell.runs ?? [{ text: cell.text }];
    if (!runs.some(({ text, font = style.font }) => mayHoldSymbols(text, font))) return;
    const onDoubt = () => this.report('symbolFont', cellRange(row, cell.column));
    const replaced = runs.map(({ text, font }) => ({
      text: translateSymbols(text, font ?? style.font, onDoubt),
      font: textFont(font),
    }));
    cell.text = replaced.map(({ text }) => text).join('');
    // A number that its format turns into a tick still needs its font when it is written.
    if (typeof value !== 'string') return;
    cell.value = cell.text;
    cell.style = this.inTextFont(style);
    cell.runs &&= replaced;
  }

  private row(index: number): Row {
    let row = this.rows.get(index);
    if (!row) this.rows.set(index, (row = { index, cells: [] }));
    return row;
  }
}

/** What a reader found, before empty sheets are dropped. */
export interface ReadSheets {
  sheets: Sheet[];
  hiddenSheetNames?: string[];
  hasStyles?: boolean;
}

/** Many exports draw no borders, and a print-out of theirs reads better with plain ones. */
export const hasBorders = (sheets: Sheet[]): boolean =>
  sheets[0]?.rows.some(({ cells }) =>
    cells.some(({ style: { borders } }) => borders?.left ?? borders?.bottom),
  ) ?? false;
