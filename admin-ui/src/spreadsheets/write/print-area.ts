/** What a source hides or leaves outside its print area, such as costs, is kept but not printed. */
import { isPrinted } from '../marks';
import { mergeFinder } from '../measure';
import { isFilled } from '../model';
import type { Column, Sheet, Style } from '../model';

/** A number format that shows nothing. */
const UNSEEN: Style = { format: ';;;' };

export function hideUnprintedLines(sheet: Sheet): Sheet {
  const { printArea, printTitles } = sheet;
  if (!printArea) return sheet;
  const printedRows = printTitles ? [...printArea, printTitles] : printArea;
  return {
    ...sheet,
    rows: sheet.rows.map((row) =>
      printedRows.some(({ top, bottom }) => row.index >= top && row.index <= bottom)
        ? row
        : { ...row, hidden: true },
    ),
    columns: sheet.columns.map((column, index) =>
      printArea.some(({ left, right }) => index >= left && index <= right)
        ? column
        : { ...column, hidden: true },
    ),
  };
}

/** Returns whether the source prints a cell. A merged cell prints if any part of it shows. */
export function printTest(sheet: Sheet) {
  const { rows, columns, merges } = sheet;
  const mergeAt = mergeFinder(merges);
  const hiddenRows = new Set(rows.flatMap(({ index, hidden }) => (hidden ? index : [])));
  const anyFrom = (first: number, last: number, test: (index: number) => boolean) =>
    test(first) || Array.from({ length: last - first }, (_, at) => first + at + 1).some(test);
  return (row: number, column: number): boolean => {
    const { bottom = row, right = column } = mergeAt(row, column) ?? {};
    return (
      anyFrom(row, bottom, (index) => !hiddenRows.has(index)) &&
      anyFrom(column, right, (index) => !columns[index]?.hidden) &&
      isPrinted(sheet, row, column)
    );
  };
}

/** For cells whose row and column must show, for the sake of other cells or other orders. */
export function blankUnprintedCells(sheet: Sheet, shared: Column[]): Sheet {
  const isRevealed = sheet.columns.some(({ hidden }, at) => hidden && !shared[at]?.hidden);
  if (!sheet.printArea && !isRevealed) return sheet;
  const prints = printTest(sheet);
  const rows = sheet.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) =>
      row.hidden || shared[cell.column]?.hidden || !isFilled(cell) || prints(row.index, cell.column)
        ? cell
        : { column: cell.column, value: cell.value, text: '', style: UNSEEN },
    ),
  }));
  return { ...sheet, rows };
}
