import { cellAddress, cellRange } from '../addresses';
import { displayColor, displayText } from '../format/display';
import { isFilled, NO_STYLE } from '../model';
import type { Cell, CellRange, CellValue, Column, Row, Sheet, Style, TextRun } from '../model';
import type { Note, Notice, NoticeKind } from '../model';
import { grouped, REFUSALS, SHEET_LIMITS, SheetError } from '../refusals';
import { trimGrid } from './trim-grid';

/** Shown where a formula has no stored result, so that nobody takes the gap for "nothing". */
const NO_RESULT = '#未计算';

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
  printArea?: Sheet['printArea'];
  printTitles?: Sheet['printTitles'];
  private readonly notes: Note[] = [];
  private readonly notices = new Map<NoticeKind, Notice>();
  private readonly rows = new Map<number, Row>();

  constructor(
    private readonly name: string,
    private readonly budget: Budget,
  ) {}

  describeRow(index: number, look: Pick<Row, 'height' | 'hidden'>): void {
    if (index < SHEET_LIMITS.rows) Object.assign(this.row(index), look);
  }

  describeColumns(first: number, last: number, look: Column): void {
    for (let index = first; index <= Math.min(last, SHEET_LIMITS.columns - 1); index++) {
      this.columns[index] = look;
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
    cell.text = displayText(value ?? '', style.format);
    const color = displayColor(value, style.format);
    if (color) cell.color = color;
    if (runs) cell.runs = runs;
    this.row(row).cells.push(cell);
  }

  putFormulaWithoutValue(row: number, column: number, style: Style): void {
    this.report('formulaWithoutValue', cellRange(row, column));
    this.put(row, column, NO_RESULT, style);
  }

  addNote(note: Note): void {
    const text = note.text.replace(/\r\n?/g, '\n').trim();
    if (text !== '') this.notes.push({ ...note, text });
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
