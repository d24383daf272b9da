/** Paper has no pop-ups and no cell addresses, so a note is flagged at its cell and spelled out below. */
import { cutText } from '@contract';
import { cellAddress } from '../addresses';
import { describeNote } from '../marks';
import { covers, isFilled, NO_STYLE } from '../model';
import type { Cell, Note, Row, Sheet } from '../model';
import { withCell } from './paginate';
import { printTest } from './print-area';

const NOTE_FLAG = '※';
const LONGEST_QUOTE = 16;
const CELLS_NAMING_A_ROW = 2;
const FORMAT_SECTION = /(?:"[^"]*"|\\.|[^;])+/g;

/** The cell that shows where a note is: under a merge, that is the merge's corner. */
function placeOf({ rows, merges }: Sheet, note: Note) {
  const merge = merges.find((each) => covers(each, note.row, note.column));
  const position = (merge?.top ?? note.row) - (rows[0]?.index ?? 0);
  const column = merge?.left ?? note.column;
  const row: Row | undefined = rows[position];
  return { position, row, column, cell: row?.cells.find((each) => each.column === column) };
}

/**
 * A note on a hidden price would give the price away. One that merely floats beside the print area
 * is on no value, and is printed.
 */
export function printedNotes(sheet: Sheet): Note[] {
  const [prints, shows] = [printTest(sheet), printTest({ ...sheet, printArea: undefined })];
  return sheet.notes.filter((note) => {
    const { row, column, cell } = placeOf(sheet, note);
    return (isFilled(cell) ? prints : shows)(row?.index ?? note.row, column);
  });
}

function flagged(cell: Cell): Cell {
  const { value, style, runs } = cell;
  const text = cell.text + NOTE_FLAG;
  if (typeof value !== 'number') {
    return { ...cell, value: text, text, runs: runs && [...runs, { text: NOTE_FLAG }] };
  }
  // In the format, so that the number stays one. General would shorten a long code.
  const plain = Number.isInteger(value) ? '0' : 'General';
  const own = style.format && !['General', '@'].includes(style.format) ? style.format : plain;
  return {
    ...cell,
    text,
    style: { ...style, format: own.replace(FORMAT_SECTION, `$&"${NOTE_FLAG}"`) },
  };
}

/** A tick box over an empty cell is written into it. Any other note flags its cell. */
export function withNoteFlags(sheet: Sheet): Sheet {
  if (sheet.notes.length === 0) return sheet;
  const marked = { ...sheet, rows: [...sheet.rows] };
  for (const note of printedNotes(sheet)) {
    const {
      position,
      row,
      column,
      cell = { column, text: '', style: NO_STYLE },
    } = placeOf(marked, note);
    if (!row || column >= sheet.columns.length || cell.text.endsWith(NOTE_FLAG)) continue;
    const ticks = `${cell.text} ${note.text}`.trim();
    const fits = note.kind === 'tickBox' && !isFilled(placeOf(sheet, note).cell);
    marked.rows[position] = withCell(
      row,
      fits ? { ...cell, value: ticks, text: ticks } : flagged(cell),
    );
  }
  return marked;
}

const shortened = ({ text }: Cell) => cutText(text.trim().replace(/\s+/g, ' '), LONGEST_QUOTE);

/** `※ 原表 C3（2 FM2 一行的“900”） 批注：宽改为 950` */
export function noteLines(sheet: Sheet): string[] {
  const prints = printTest(sheet);
  return printedNotes(sheet).map((note) => {
    const { row, column, cell } = placeOf(sheet, note);
    const rowName = (row?.cells ?? [])
      .filter(
        (each) =>
          each.column < column && isFilled(each) && prints(row?.index ?? note.row, each.column),
      )
      .slice(0, CELLS_NAMING_A_ROW)
      .map(shortened)
      .join(' ');
    const hint = [rowName && `${rowName} 一行`, cell && isFilled(cell) && `“${shortened(cell)}”`]
      .filter(Boolean)
      .join('的');
    const address = cellAddress(note.row, note.column) + (hint && `（${hint}）`);
    return `${NOTE_FLAG} ${describeNote(note, `原表 ${address}`)}`;
  });
}
