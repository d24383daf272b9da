import { isDateFormat } from '../format/display';
import { isoFromSerial } from '../format/serial-dates';
import { strikeOf } from '../marks';
import { isFilled } from '../model';
import type { Cell, CellRange, Note, Notice, Sheet } from '../model';

/** Rows and columns count from 1 here, as the user sees them in Excel. */
export interface PlainCell {
  row: number;
  column: number;
  /** As displayed. */
  text: string;
  /** The stored value of a number cell, which its format may have rounded for display. */
  number?: number;
  /** Of a date cell, as on the wall clock: `2026-03-01T00:00:00`. */
  date?: string;
  /** Struck through. `text` still holds the struck characters. */
  struck?: 'whole' | 'part';
  /** Its fill and font colours, as one key to compare. Absent for black on white. */
  colors?: string;
}

export interface PlainSheet {
  name: string;
  /** Only the rows and cells that hold something. */
  rows: { row: number; hidden: boolean; cells: PlainCell[] }[];
  /** A merged range has its value in the top-left cell. */
  merges: CellRange[];
  hiddenColumns: number[];
  printArea?: CellRange[];
  notes: Note[];
  notices: Notice[];
}

function colorsOf({ style: { fill, font }, runs = [{ text: '', font }] }: Cell): string {
  const inks = runs.map((run) => (run.font ?? font)?.color).filter((ink) => ink !== '000000');
  const paper = fill?.pattern === 'none' || fill?.color === 'FFFFFF' ? undefined : fill?.color;
  return [paper && `on ${paper}`, ...new Set(inks)].filter(Boolean).join(' ');
}

function plainCell(row: number, source: Cell): PlainCell {
  const { column, text, value, style } = source;
  const struck = strikeOf(source);
  const colors = colorsOf(source);
  const cell = {
    row,
    column: column + 1,
    text,
    ...(struck && { struck }),
    ...(colors && { colors }),
  };
  if (typeof value !== 'number') return cell;
  const date = isDateFormat(style.format) ? isoFromSerial(value) : undefined;
  return date ? { ...cell, date } : { ...cell, number: value };
}

const fromOne = ({ top, left, bottom, right }: CellRange): CellRange => ({
  top: top + 1,
  left: left + 1,
  bottom: bottom + 1,
  right: right + 1,
});

export const plainSheet = ({
  name,
  rows,
  merges,
  columns,
  notes,
  notices,
  printArea,
}: Sheet): PlainSheet => ({
  name,
  rows: rows
    .map(({ index, hidden = false, cells }) => ({
      row: index + 1,
      hidden,
      cells: cells.filter(isFilled).map((cell) => plainCell(index + 1, cell)),
    }))
    .filter(({ cells }) => cells.length > 0),
  merges: merges.map(fromOne),
  printArea: printArea?.map(fromOne),
  notes: notes.map((note) => ({ ...note, row: note.row + 1, column: note.column + 1 })),
  notices: notices.map((notice) => ({ ...notice, places: notice.places.map(fromOne) })),
  hiddenColumns: columns.flatMap(({ hidden }, index) => (hidden ? [index + 1] : [])),
});
