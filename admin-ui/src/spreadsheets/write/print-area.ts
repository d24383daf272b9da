/** What lies outside a source's print area, such as costs, is kept in the merge but not printed. */
import { cellsOutsidePrintArea } from '../marks';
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

/** For cells whose row and column must show, for the sake of other cells or other orders. */
export function blankUnprintedCells(sheet: Sheet, columns: Column[]): Sheet {
  const outside = cellsOutsidePrintArea({ ...sheet, columns });
  if (outside.length === 0) return sheet;
  const places = new Set(outside.map(({ top, left }) => `${top}:${left}`));
  const rows = sheet.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) =>
      places.has(`${row.index}:${cell.column}`)
        ? { column: cell.column, value: cell.value, text: '', style: UNSEEN }
        : cell,
    ),
  }));
  return { ...sheet, rows };
}
