import type { PlainCell, PlainSheet } from '../index';

export interface LineCell extends PlainCell {
  /** The last column of its merged range. */
  reaches?: number;
}

export interface Line {
  row: number;
  hidden: boolean;
  /** By column. A cell merged down is in each of its lines, and keeps the `row` it starts in. */
  cells: Map<number, LineCell>;
}

const INVISIBLE = /[\u200b\u2060\ufeff\u200e\u200f\u202a-\u202e]/g;

const tidy = (cell: PlainCell): LineCell => ({
  ...cell,
  text: cell.text.replace(INVISIBLE, '').trim(),
});

/** The rows of a sheet as a person reads them. */
export function linesOf({ rows, merges }: PlainSheet): Line[] {
  const lines = new Map<number, Line>();
  for (const { row, hidden, cells } of rows) {
    const filled = cells.map(tidy).filter((cell) => cell.text || cell.number !== undefined);
    lines.set(row, { row, hidden, cells: new Map(filled.map((cell) => [cell.column, cell])) });
  }
  const lastRow = rows.at(-1)?.row ?? 0;
  for (const { top, left, bottom, right } of merges) {
    const cell = lines.get(top)?.cells.get(left);
    if (!cell) continue;
    for (let row = top; row <= Math.min(bottom, lastRow); row++) {
      lines.get(row)?.cells.set(left, { ...cell, reaches: right });
    }
  }
  return [...lines.values()];
}
