import { isFilled } from '../model';
import type { CellRange, Column, Grid, Row } from '../model';

/** A title merged across all 16,384 columns must not make the table that wide. */
const MERGE_OVERHANG = 50;

function usedRange(rows: Map<number, Row>, merges: CellRange[]): CellRange | undefined {
  const values = { top: Infinity, left: Infinity, bottom: -1, right: -1 };
  for (const { index, cells } of rows.values()) {
    for (const { column } of cells.filter(isFilled)) {
      values.top = Math.min(values.top, index);
      values.bottom = Math.max(values.bottom, index);
      values.left = Math.min(values.left, column);
      values.right = Math.max(values.right, column);
    }
  }
  if (values.bottom < 0) return undefined;

  const used = { ...values };
  for (const merge of merges) {
    if (!isFilled(rows.get(merge.top)?.cells.find((cell) => cell.column === merge.left))) continue;
    for (const edge of ['bottom', 'right'] as const) {
      if (merge[edge] <= values[edge] + MERGE_OVERHANG) {
        used[edge] = Math.max(used[edge], merge[edge]);
      }
    }
  }
  return used;
}

/** Cuts merges to the used range, drops overlapping ones, and marks the cells that they cover. */
function placeMerges(merges: CellRange[], used: CellRange) {
  const [ANCHOR, COVERED] = [1, 2];
  const width = used.right + 1;
  const marks = new Uint8Array((used.bottom - used.top + 1) * width);
  const at = (row: number, column: number) => (row - used.top) * width + column;
  const placed: CellRange[] = [];

  for (const { top, left, ...ends } of merges) {
    const bottom = Math.min(ends.bottom, used.bottom);
    const right = Math.min(ends.right, used.right);
    if (top < used.top || left < used.left || bottom < top || right < left) continue;
    if (bottom === top && right === left) continue;
    const strips = Array.from({ length: bottom - top + 1 }, (_, offset) =>
      marks.subarray(at(top + offset, left), at(top + offset, right) + 1),
    );
    if (strips.some((strip) => strip.some(Boolean))) continue;
    for (const strip of strips) strip.fill(COVERED);
    marks[at(top, left)] = ANCHOR;
    placed.push({ top, left, bottom, right });
  }
  return { placed, isCovered: (row: number, column: number) => marks[at(row, column)] === COVERED };
}

/** Drops empty outer rows and columns, judging by the cells and never by the declared size. */
export function trimGrid(
  rows: Map<number, Row>,
  columns: Column[],
  merges: CellRange[],
  claimArea: (area: number) => void,
): Grid & { firstColumn: number } {
  const used = usedRange(rows, merges);
  if (!used) return { rows: [], columns: [], merges: [], firstColumn: 0 };
  const height = used.bottom - used.top + 1;
  claimArea(height * (used.right + 1));
  const { placed, isCovered } = placeMerges(merges, used);

  const trimRow = (index: number): Row => {
    const row = rows.get(index) ?? { index, cells: [] };
    const cells = row.cells
      .filter(({ column }) => column >= used.left && column <= used.right)
      .sort((a, b) => a.column - b.column)
      .filter((cell, position, all) => cell.column !== all[position + 1]?.column)
      .map((cell) =>
        isCovered(index, cell.column) ? { column: cell.column, text: '', style: cell.style } : cell,
      );
    return { ...row, cells };
  };

  return {
    rows: Array.from({ length: height }, (_, offset) => trimRow(used.top + offset)),
    columns: Array.from({ length: used.right + 1 }, (_, index) => columns[index] ?? {}),
    merges: placed,
    firstColumn: used.left,
  };
}
