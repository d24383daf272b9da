import { canSpill, fitWidths } from '../measure';
import { isFilled } from '../model';
import type { Cell, CellRange, Row, Sheet } from '../model';

const PIXELS_PER_CHARACTER = 8;
const CELL_PADDING = 6;
const BAND = { cells: 600, fewestRows: 5, mostRows: 40, stretch: 4 };

/** Rows that are drawn together, and only while near the visible part of the sheet. */
export interface Band {
  rowsAbove: number;
  rows: Row[];
  merges: (CellRange & { cell?: Cell })[];
}

export interface SheetLayout {
  columns: { index: number; pixels: number }[];
  bands: Band[];
}

export interface PlacedCell {
  column: number;
  cell?: Cell;
  rowSpan: number;
  colSpan: number;
  /** In pixels, where text may run on over the empty cells to its right. */
  spillWidth?: number;
}

/** A band ends where it cuts no merge. A very tall merge is cut, and repeats in the next band. */
function cutIntoBands(sheet: Sheet, rows: Row[], columnCount: number): Band[] {
  const wanted = Math.max(BAND.fewestRows, Math.min(BAND.mostRows, BAND.cells / columnCount));
  const firstRow = sheet.rows[0]?.index ?? 0;
  const waiting = sheet.merges
    .map((merge) => {
      const cells = sheet.rows[merge.top - firstRow]?.cells;
      return { ...merge, cell: cells?.find(({ column }) => column === merge.left) };
    })
    .sort((a, b) => b.top - a.top);

  const bands: Band[] = [];
  let mergedUntil = -1;
  for (const [rowsAbove, row] of rows.entries()) {
    let band = bands.at(-1);
    if (!band || band.rows.length >= wanted * (row.index <= mergedUntil ? BAND.stretch : 1)) {
      const merges = band?.merges.filter(({ bottom }) => bottom >= row.index) ?? [];
      band = { rowsAbove, rows: [], merges };
      bands.push(band);
    }
    band.rows.push(row);
    for (let merge = waiting.at(-1); merge && merge.top <= row.index; merge = waiting.at(-1)) {
      band.merges.push(merge);
      mergedUntil = Math.max(mergedUntil, merge.bottom);
      waiting.pop();
    }
  }
  return bands;
}

/** Columns at the right that only a merge reaches are dropped, and lend their width to the last. */
function shownColumns(sheet: Sheet, showHidden: boolean): SheetLayout['columns'] {
  const lastFilled = sheet.rows.reduce(
    (last, { cells }) => Math.max(last, cells.findLast(isFilled)?.column ?? 0),
    0,
  );
  const columns: SheetLayout['columns'] = [];
  fitWidths(sheet).forEach((width, index) => {
    if (index < sheet.firstColumn || (!showHidden && sheet.columns[index]?.hidden)) return;
    const pixels = Math.ceil(width * PIXELS_PER_CHARACTER) + CELL_PADDING;
    const previous = columns.at(-1);
    if (previous && index > lastFilled) previous.pixels += pixels;
    else columns.push({ index, pixels });
  });
  return columns;
}

export function layOutSheet(sheet: Sheet, showHidden: boolean): SheetLayout {
  const columns = shownColumns(sheet, showHidden);
  const rows = sheet.rows.filter((row) => showHidden || !row.hidden);
  return { columns, bands: cutIntoBands(sheet, rows, columns.length) };
}

/** The table cells of each row. A merge spans its shown rows and columns, even if its first is hidden. */
export function placeCells({ rows, merges }: Band, columns: SheetLayout['columns']) {
  return rows.map((row, position) => {
    const cells = new Map(row.cells.map((cell) => [cell.column, cell]));
    const merged = new Set<number>();
    const line: PlacedCell[] = [];
    for (const { top, left, bottom, right, cell } of merges) {
      if (top > row.index || bottom < row.index) continue;
      const across = columns.filter(({ index }) => index >= left && index <= right);
      for (const { index } of across) merged.add(index);
      if (!across[0] || (rows[position - 1]?.index ?? -1) >= top) continue;
      const rowSpan = rows.filter(({ index }) => index >= top && index <= bottom).length;
      line.push({ column: across[0].index, cell, rowSpan, colSpan: across.length });
    }
    let emptyToTheRight = 0;
    for (const { index: column, pixels } of [...columns].reverse()) {
      const cell = cells.get(column);
      const spills = cell && emptyToTheRight > 0 && canSpill(cell);
      const spillWidth = spills ? pixels + emptyToTheRight : undefined;
      if (!merged.has(column)) line.push({ column, cell, rowSpan: 1, colSpan: 1, spillWidth });
      emptyToTheRight = merged.has(column) || isFilled(cell) ? 0 : emptyToTheRight + pixels;
    }
    return { row, cells: line.sort((a, b) => a.column - b.column) };
  });
}
